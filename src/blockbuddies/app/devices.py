"""What pads and phones have in common: joining, leaving and moving round menus."""

from __future__ import annotations

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.controls.menu import Move
from blockbuddies.controls.seating import Device
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui


def match_screen(ui: Ui) -> MatchScreen | None:
    """The game that people are playing or about to play, if any."""
    bottom = ui.screens[0] if ui.screens else None
    return bottom if isinstance(bottom, MatchScreen) and bottom.takes_commands else None


def seats_held(ui: Ui, device: Device) -> list[int]:
    """Its seats in the present game. One that any device may play has none."""
    screen = match_screen(ui)
    seats = len(screen.seats) if screen and not screen.solo else 0
    return [seat for seat in ui.seating.seats_of(device) if seat <= seats]


def make_move(ui: Ui, device: Device, move: Move) -> None:
    if ui.screens:
        ui.acting = device
        ui.screens[-1].move(move)
        ui.acting = None


def seat(ui: Ui, number: int, device: Device | None) -> None:
    ui.seating.sit(number, device)
    if screen := match_screen(ui):
        screen.let_go(number)
    show_changes(ui)


def arrive(ui: Ui, device: Device, identity: str) -> None:
    if seats := ui.seating.arrive(device, identity):
        ui.notify(f"P{seats[0]}'s {device.kind.lower()} is back.")
    show_changes(ui)


def leave(ui: Ui, device: Device, played: list[int]) -> None:
    """`played` are the seats that it was playing, which in a one-player game needs no seating."""
    ui.seating.leave(device)
    if screen := match_screen(ui):
        for number in played:
            screen.let_go(number)
    if played:
        ui.notify(f"P{played[0]}'s {device.kind.lower()} is gone. Reconnect it, or use the keys.")
    if ui.screens and (played or ui.screens[-1].captures_keys):
        ui.screens[-1].interrupt()
    show_changes(ui)


def show_changes(ui: Ui) -> None:
    for screen in ui.screens:
        if isinstance(screen, Menu) and screen.shows_devices:
            screen.layout()
