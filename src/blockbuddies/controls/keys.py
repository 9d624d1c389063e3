"""Which key does what. A key is a physical position, named as a US keyboard prints it."""

from collections.abc import Iterator, Mapping

from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.controls.menu import Move
from blockbuddies.core.commands import Command

KeySet = Mapping[str, str]  # action to key

ESCAPE, MUTE, FULL_SCREEN = "escape", "m", "f11"

MENU_KEYS = {
    "arrow_up": Move.UP,
    "arrow_down": Move.DOWN,
    "arrow_left": Move.LEFT,
    "arrow_right": Move.RIGHT,
    "tab": Move.NEXT,
    "enter": Move.ACCEPT,
    "space": Move.START,
}


PUZZLE_KEYS = {"Undo": "z", "Restart": "r", "Hint": "h", "Show a move": "g", "Skip": "k"}  # by button


def _key_sets(actions: str, *seats: str) -> list[KeySet]:
    return [dict(zip(actions.split(), keys.split(), strict=True)) for keys in seats]


PLAY_KEYS = {
    "blocks": _key_sets(
        "forward back left right lower raise place remove sky mint sun berry",
        "w       s    a    d     q     e     r     f      1   2    3   4",
        "i       k    j    l     u     o     p     ;      7   8    9   0",
    ),
    "tag": _key_sets(
        "left       right       jump     drop",
        "a          d           w        s",
        "arrow_left arrow_right arrow_up arrow_down",
    ),
    "quicktag": _key_sets(
        "left       right       jump     dash",
        "a          d           w        s",
        "arrow_left arrow_right arrow_up arrow_down",
        "g          j           y        h",
        "k          ;           o        l",
    ),
}


def commands_for(setup: Setup, key: str, down: bool) -> Iterator[Command]:
    """A game's action is either a press, such as `place`, or a held button, such as `+left` and `-left`."""
    for seat, key_set in enumerate(PLAY_KEYS[setup.game.name], start=1):
        for button in (button for button, bound in key_set.items() if bound == key):
            # The arrow keys are P1's too, while no person needs them.
            lent = key.startswith("arrow_") and setup.seats[seat - 1] != HUMAN
            for action in setup.game.actions & ({button, "+" + button} if down else {"-" + button}):
                yield Command(1 if lent else seat, action)
