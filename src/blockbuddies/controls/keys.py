"""Which key does what. A key is a physical position, named as a US keyboard prints it."""

from collections.abc import Iterator, Mapping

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


def _key_sets(actions: str, *seats: str) -> list[KeySet]:
    return [dict(zip(actions.split(), keys.split(), strict=True)) for keys in seats]


PLAY_KEYS = {
    "blocks": _key_sets(
        "forward back left right lower raise place remove sky mint sun berry",
        "w       s    a    d     q     e     r     f      1   2    3   4",
        "i       k    j    l     u     o     p     ;      7   8    9   0",
    ),
}


def commands_for(game: str, key: str, down: bool) -> Iterator[Command]:
    for seat, key_set in enumerate(PLAY_KEYS[game], start=1):
        for action, bound in key_set.items():
            if bound == key and down:
                yield Command(seat, action)
