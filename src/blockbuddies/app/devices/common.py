"""What pads and phones have in common: joining, leaving and letting go."""

from __future__ import annotations

from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Device
from blockbuddies.core.language import N_
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.waiting import WaitingCard, press_request


def shared_controls(shell: Shell) -> bool:
    """Whether the live game is one that any device may play, without a seat."""
    return bool(shell.live and shell.live.session.setup.game.controls.shared)


def seat_to_join(shell: Shell, device: Device) -> int | None:
    """The seat that a press on a device takes, outside a party."""
    if shell.controllers.seats_of(device):
        return None
    # On a menu that shows no seats, a press is meant for the menu.
    if seats_shown(shell.ui) or shell.ui.screens.top is shell.live:
        return next(iter(shell.controllers.free()), None)
    return None


def join_party(shell: Shell, device: Device) -> bool:
    """Whether a press was a device's first at a party, and has been used up in joining it."""
    if not (players := shell.players) or device in players.awake:
        return False
    shell.ui.tell(players.claim(device))
    player = players.awake.get(device)
    if player and player.own_buddy.name in players.records.by_name:
        shell.ui.notify(N_("Welcome back, {name}!", name=player.name))
    return bool(player)


def seats_shown(ui: Ui) -> bool:
    return isinstance(ui.screens.top, Menu) and ui.screens.top.shows_devices


def seat(shell: Shell, seat: int, device: Device | None) -> None:
    """Hand a seat to a device, or with none back to its keys."""
    shell.controllers.assign(seat, device)
    let_go(shell, [seat])
    if device and not seats_shown(shell.ui):
        name = _name(shell, seat)
        if device.kind == "Phone":
            shell.ui.notify(N_("A phone now plays {name}.", name=name))
        else:
            shell.ui.notify(N_("A gamepad now plays {name}.", name=name))
    _show_changes(shell)


def arrive(shell: Shell, device: Device, identity: str) -> None:
    if shell.players:
        shell.controllers.connected[device] = identity
        names = [player.name] if (player := shell.players.connect(device)) else []
    else:
        names = [_name(shell, seat) for seat in shell.controllers.arrive(device, identity)]
    if names:
        name = names[0]
        phone, pad = N_("{name}'s phone is back.", name=name), N_("{name}'s gamepad is back.", name=name)
        shell.ui.notify_while(
            phone if device.kind == "Phone" else pad, lambda: device in shell.controllers.connected
        )
    _show_changes(shell)


def leave(shell: Shell, device: Device, played: list[int]) -> None:
    """`played` are the seats that it was playing, which with shared controls needs no seating."""
    ui, connected = shell.ui, shell.controllers.connected
    if shell.players:
        shell.players.disconnect(device)
    shell.controllers.leave(device)
    let_go(shell, played)
    if played and shared_controls(shell):  # where there are seats, the match waits and a card says so
        phone = N_("The phone is gone. Reconnect it, or use the keys.")
        pad = N_("The gamepad is gone. Reconnect it, or use the keys.")
        left = len(connected)
        ui.notify_while(phone if device.kind == "Phone" else pad, lambda: len(connected) <= left)
    out = shell.live.session.setup.declaration.knockout.out(shell.live.session.match) if shell.live else ()
    if ui.screens and (set(played) - set(out) or ui.screens[-1].captures_keys):
        ui.screens[-1].interrupt()
    _show_changes(shell)


def let_go(shell: Shell, seats: list[int]) -> None:
    if shell.live:
        for seat in seats:
            shell.live.input.let_go(seat)


def _show_changes(shell: Shell) -> None:
    ui, controllers = shell.ui, shell.controllers
    asked = None if shell.players else controllers.asked_to_press
    if asked and not isinstance(ui.screens.top, WaitingCard):
        ui.notify_while(press_request(_name(shell, asked)), lambda: controllers.asked_to_press == asked)
    for screen in ui.screens:
        if isinstance(screen, Menu) and screen.shows_devices:
            screen.layout()


def _name(shell: Shell, seat: int) -> str:
    players = shell.controllers.players
    return players[seat - 1].name if seat <= len(players) else f"P{seat}"
