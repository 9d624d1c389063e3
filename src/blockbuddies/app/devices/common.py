"""What pads and phones have in common: joining, leaving and moving round menus."""

from __future__ import annotations

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.table import Table
from blockbuddies.controls.seating import Device
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui


def match_screen(ui: Ui) -> MatchScreen | None:
    """The game that people are playing or about to play, if any."""
    lowest = next((screen for screen in ui.screens if not isinstance(screen, Table)), None)
    return lowest if isinstance(lowest, MatchScreen) and lowest.takes_commands else None


def table(ui: Ui) -> Table | None:
    return next((screen for screen in ui.screens if isinstance(screen, Table)), None)


def host(ui: Ui) -> MatchScreen | Table | None:
    """Where seats can now be held and taken. A game that any device may play has none."""
    screen = match_screen(ui)
    return None if screen and screen.solo else screen or table(ui)


def seats_held(ui: Ui, device: Device) -> list[int]:
    return _seats_at(host(ui), device)


def seat_to_join(ui: Ui, device: Device) -> int | None:
    """The one that a press takes. A device whose player is only sitting a match out takes none."""
    screen = host(ui)
    if not screen or _seats_at(table(ui) or screen, device):
        return None
    # Two pads of one model look alike, and one with a flat battery is swapped for another.
    for seat, away in sorted(ui.seating.kept.items()):
        if away.kind == device.kind == "Gamepad" and seat <= len(screen.seats):
            return seat
    # On a menu that shows no seats, a press is meant for the menu.
    return next(iter(screen.free_seats()), None) if seats_shown(ui) or ui.top is screen else None


def seats_shown(ui: Ui) -> bool:
    return any(isinstance(top, Menu) and top.shows_devices for top in ui.screens[-1:])


def seat(ui: Ui, number: int, device: Device | None) -> None:
    place = table(ui) or host(ui)
    ui.seating.sit(number, device, len(place.seats) if place else None)
    let_go(ui, [number])
    if device and not seats_shown(ui):
        ui.notify(f"A {device.kind.lower()} now plays {_owner(ui, number)}.")
    show_changes(ui)


def arrive(ui: Ui, device: Device, identity: str) -> None:
    if seats := ui.seating.arrive(device, identity):
        ui.notify(f"{_owner(ui, seats[0])}'s {device.kind.lower()} is back.")
    show_changes(ui)


def leave(ui: Ui, device: Device, played: list[int]) -> None:
    """`played` are the seats that it was playing, which in a one-player game needs no seating."""
    ui.seating.leave(device)
    let_go(ui, played)
    if played and not host(ui):  # where there are seats, a card says so
        ui.notify(f"The {device.kind.lower()} is gone. Reconnect it, or use the keys.")
    if ui.screens and (played or ui.screens[-1].captures_keys):
        ui.screens[-1].interrupt()
    show_changes(ui)


def let_go(ui: Ui, seats: list[int]) -> None:
    if screen := match_screen(ui):
        for number in seats:
            screen.let_go(number)


def show_changes(ui: Ui) -> None:
    for screen in ui.screens:
        if isinstance(screen, Menu) and screen.shows_devices:
            screen.layout()


def _seats_at(screen: MatchScreen | Table | None, device: Device) -> list[int]:
    return (
        [seat for seat in screen.ui.seating.seats_of(device) if seat <= len(screen.seats)] if screen else []
    )


def _owner(ui: Ui, seat: int) -> str:
    named = table(ui) or host(ui)
    return named.players[seat - 1][0] if named and seat <= len(named.players) else f"P{seat}"
