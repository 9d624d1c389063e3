"""The keys that cannot be rebound. A key is a physical position, named as a US keyboard prints it."""

from collections.abc import Iterator, Mapping, Sequence

from blockbuddies.controls.menu import Move

ESCAPE, MUTE, FULL_SCREEN = "escape", "m", "f11"

BACKSPACE = "backspace"

# With one of these down, a key is meant for the desktop, or is another way to say F11, which macOS keeps.
MODIFIERS = {side + name: name for side in "lr" for name in ("alt", "control", "meta")}
FULL_SCREEN_CHORDS = (({"alt"}, "enter"), ({"control", "meta"}, "f"))

# Panda3D gives these the same name on the keypad as elsewhere.
ON_THE_KEYPAD_TOO = frozenset([*"0123456789-./", "enter"])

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
