"""What pads and phones have in common: joining, leaving and letting go."""

from __future__ import annotations

from blockbuddies.app.shell import Shell
from blockbuddies.controls.party import Device, Party
from blockbuddies.core.language import N_
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.waiting import WaitingCard, press_request


def shared_controls(shell: Shell) -> bool:
    """Whether the live game is one that any device may play, without a seat."""
    return bool(shell.live and shell.live.session.setup.game.controls.shared)


def seat_to_join(shell: Shell, device: Device) -> int | None:
    """The one that a press takes. A device whose player is only sitting a match out takes none."""
    party, seating = shell.party, shell.party.seating
    if any(number <= len(party.players) for number in party.players_of(device)):
        return None
    if shell.guests and shell.guests.open:
        return None  # it is welcomed instead
    # On a menu that shows no seats, a press is meant for the menu.
    return (
        next(iter(seating.free()), None)
        if seats_shown(shell.ui) or shell.ui.screens.top is shell.live
        else None
    )


def welcome(shell: Shell, device: Device) -> bool:
    """Whether a device with no player has just got one, at a party."""
    return bool(shell.guests and not shell.party.players_of(device) and shell.guests.welcome(device))


def seats_shown(ui: Ui) -> bool:
    return isinstance(ui.screens.top, Menu) and ui.screens.top.shows_devices


def seat(shell: Shell, seat: int, device: Device | None) -> None:
    give(shell, shell.party.seating.numbers[seat], device)


def give(shell: Shell, number: int, device: Device | None) -> None:
    """Hand a player to a device, or with none back to their keys."""
    shell.party.assign(number, device)
    let_go(shell, [seat for seat, seated in shell.party.seating.numbers.items() if seated == number])
    if shell.guests:
        shell.guests.version += 1
    if device and not seats_shown(shell.ui):
        name = _name(shell.party, number)
        news = {
            "Gamepad": N_("A gamepad now plays {name}.", name=name),
            "Phone": N_("A phone now plays {name}.", name=name),
            "Keys": N_("A key set now plays {name}.", name=name),
        }
        shell.ui.tell(news.get(device.kind))
    _ask_for_a_press(shell)
    _show_changes(shell.ui)


def arrive(shell: Shell, device: Device, identity: str) -> None:
    if numbers := shell.party.arrive(device, identity):
        name = _name(shell.party, numbers[0])
        shell.ui.notify(
            N_("{name}'s phone is back.", name=name)
            if device.kind == "Phone"
            else N_("{name}'s gamepad is back.", name=name)
        )
    _ask_for_a_press(shell)
    _show_changes(shell.ui)


def leave(shell: Shell, device: Device, played: list[int]) -> None:
    """`played` are the seats that it was playing, which with shared controls needs no seating."""
    ui = shell.ui
    shell.party.leave(device)
    let_go(shell, played)
    if played and shared_controls(shell):  # where there are seats, a card says so
        ui.notify(
            N_("The phone is gone. Reconnect it, or use the keys.")
            if device.kind == "Phone"
            else N_("The gamepad is gone. Reconnect it, or use the keys.")
        )
    # Where there are seats, the match itself decides whether to wait.
    if ui.screens and ((played and shared_controls(shell)) or ui.screens[-1].captures_keys):
        ui.screens[-1].interrupt()
    _show_changes(ui)


def let_go(shell: Shell, seats: list[int]) -> None:
    for seat in seats:
        if shell.live:
            shell.live.input.let_go(seat)


def _ask_for_a_press(shell: Shell) -> None:
    if (number := shell.party.asked_to_press) and not isinstance(shell.ui.screens.top, WaitingCard):
        shell.ui.notify(press_request(_name(shell.party, number)))


def _show_changes(ui: Ui) -> None:
    for screen in ui.screens:
        if isinstance(screen, Menu) and screen.shows_devices:
            screen.layout()


def _name(party: Party, number: int) -> str:
    return party.players[number - 1].name if number <= len(party.players) else f"P{number}"
