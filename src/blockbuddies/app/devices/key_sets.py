"""At a party each key set is a device, like a small gamepad, so that its keys stay with its player."""

from __future__ import annotations

from blockbuddies.app.devices import common
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.app.shell import Shell
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.keys import bound_to
from blockbuddies.controls.menu import Move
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
        joining = (
            down
            and top
            and not top.takes_text
            and (action == JOIN or (top is live and not live.flow.for_real))
        )
        if joining and common.join_party(shell, device):
            continue
        if down and action == JOIN and isinstance(top, Menu | HighlightScreen) and not top.takes_text:
            # It takes a card's obvious way on, wherever another player's arrows have left the focus.
            shell.ui.screens.make_move(device, Move.START)
        elif live and (seats := shell.controllers.seats_of(device)):
            pad = live.session.setup.game.controls.pad
            if meant := pad.get(button) or pad.get(SPARE_WAYS.get(button, "")):
                live.input.button(seats[0], meant, down)
