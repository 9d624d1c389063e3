"""The keys that cannot be rebound. A key is a physical position, named as a US keyboard prints it."""

from collections.abc import Iterator, Mapping, Sequence

from blockbuddies.controls.menu import Move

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


def bound_to(key: str, key_sets: Sequence[Mapping[str, str]]) -> Iterator[tuple[int, str]]:
    """Each seat and action that a key is bound to."""
    for seat, key_set in enumerate(key_sets, start=1):
        yield from ((seat, action) for action, bound in key_set.items() if bound == key)
