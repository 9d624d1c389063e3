"""Which key does what. A key is a physical position, named as a US keyboard prints it."""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from typing import NamedTuple

Bindings = Mapping[str, tuple[Mapping[str, str], ...]]  # by game, then seat, then action

RESERVED = {"escape": "pausing and going back", "m": "muting", "f11": "full screen"}

# Panda3D's names for raw keys.
KEY_NAMES = frozenset(
    [
        *ascii_lowercase,
        *digits,
        *"`-=[]\\;',./*+<",
        *(f"f{number}" for number in range(1, 17)),
        *(f"arrow_{way}" for way in ("up", "down", "left", "right")),
        *(side + key for side in "lr" for key in ("shift", "control", "alt", "meta")),
        *("space", "enter", "tab", "backspace", "escape", "menu", "pause", "print_screen"),
        *("insert", "delete", "home", "end", "page_up", "page_down"),
        *("caps_lock", "num_lock", "scroll_lock"),
    ]
)


def _key_sets(actions: str, *seats: str) -> tuple[Mapping[str, str], ...]:
    return tuple(dict(zip(actions.split(), keys.split(), strict=True)) for keys in seats)


DEFAULT_BINDINGS: Bindings = {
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
    "black": _key_sets(
        "up       down       left       right       press undo restart hint show skip",
        "arrow_up arrow_down arrow_left arrow_right space z    r       h    g    k",
    ),
}


class Slot(NamedTuple):
    """Something that a key can be bound to. Seats count from 1."""

    game: str
    seat: int
    action: str

    def __str__(self) -> str:
        return f"P{self.seat}'s {self.action}"


def slots(bindings: Bindings) -> dict[Slot, str]:
    return {
        Slot(game, seat, action): key
        for game, key_sets in bindings.items()
        for seat, key_set in enumerate(key_sets, start=1)
        for action, key in key_set.items()
    }


def rebound(bindings: Bindings, changes: Mapping[Slot, str]) -> Bindings:
    return {
        game: tuple(
            {action: changes.get(Slot(game, seat, action), key) for action, key in key_set.items()}
            for seat, key_set in enumerate(key_sets, start=1)
        )
        for game, key_sets in bindings.items()
    }


def rival(bindings: Bindings, slot: Slot, key: str) -> Slot | None:
    """What else in the same game has that key."""
    holders = (other for other, bound in slots(bindings).items() if bound == key)
    return next((other for other in holders if other.game == slot.game and other != slot), None)


def objection(key: str) -> str | None:
    """Why nothing can be bound to a key, as the end of a sentence about it."""
    if key in RESERVED:
        return f"is kept for {RESERVED[key]}"
    return None if key in KEY_NAMES else "is not one that the game knows"
