"""At a party each key set is a device, like a small gamepad, so that its keys stay with its player."""

from __future__ import annotations

from blockbuddies.app.devices import common
from blockbuddies.app.shell import Shell
from blockbuddies.controls.keys import bound_to
from blockbuddies.controls.menu import Move
from blockbuddies.controls.party import Device
from blockbuddies.core.controls import PARTY_KEYS
from blockbuddies.island.controls import KEY_SET
from blockbuddies.ui.menu import Menu

JOIN = "jump"
PAD_BUTTONS = {action: button for button, action in KEY_SET.pad.items()}
SPARE_WAYS = {"up": "a", "down": "x"}  # in a game with no use for them, they are its buttons too


def press(shell: Shell, key: str, down: bool) -> None:
    top, live = shell.ui.screens.top, shell.live
    for number, action in bound_to(key, shell.ui.settings.current.keys[PARTY_KEYS]):
        device, button = Device("Keys", number), PAD_BUTTONS[action]
        # In a menu the arrows are for the menu.
        joining = down and top and not top.takes_text and (action == JOIN or top is live)
        if joining and (free := common.seat_to_join(shell, device)):
            common.seat(shell, free, device)
        elif joining and common.welcome(shell, device):
            pass
        elif down and action == JOIN and isinstance(top, Menu) and not top.takes_text:
            shell.ui.screens.make_move(device, Move.ACCEPT)
        elif live and (seats := shell.party.seating.seats_of(device)):
            pad = live.session.setup.game.controls.pad
            if meant := pad.get(button) or pad.get(SPARE_WAYS.get(button, "")):
                live.input.button(seats[0], meant, down)
