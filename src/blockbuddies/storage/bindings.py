"""Which key, and which button of a pad, does what.

A key is a physical position, named as a US keyboard prints it.
"""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from typing import NamedTuple

from blockbuddies.core.controls import NO_KEY, PARTY_KEYS, action_name
from blockbuddies.core.library import Library
from blockbuddies.island.controls import KEY_SET

Bindings = Mapping[str, tuple[Mapping[str, str], ...]]  # by game, then seat, then action

RESERVED = {"escape": "pausing and going back", "m": "muting", "f11": "full screen"}

# By the button that usually has a job, the one that has it now. All are named as on an Xbox pad.
PadLayout = Mapping[str, str]
USUAL_PAD = {button: button for button in ("a", "b", "x", "y", "lb", "rb", "lt", "rt")}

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


def default_bindings(games: Library) -> Bindings:
    """A seat may have no keys until someone binds them."""
    own = (game for game in games.values() if game.key_table == game.id)
    return {
        **{game.id: game.controls.key_sets[: game.most_seats] for game in own},
        PARTY_KEYS: KEY_SET.key_sets,
        **{table.id: table.key_sets for table in games.more_keys.values()},
    }


def label_of(games: Library, table: str, action: str) -> str:
    return games.more_keys[table].labels[action] if table in games.more_keys else action_name(action)


class KeyJob(NamedTuple):
    """Something that a key can be bound to. Seats count from 1."""

    game: str
    seat: int
    action: str

    def __str__(self) -> str:
        return f"P{self.seat}'s {self.action}"


def key_jobs(bindings: Bindings) -> dict[KeyJob, str]:
    return {
        KeyJob(game, seat, action): key
        for game, key_sets in bindings.items()
        for seat, key_set in enumerate(key_sets, start=1)
        for action, key in key_set.items()
    }


def rebound(bindings: Bindings, changes: Mapping[KeyJob, str]) -> Bindings:
    return {
        game: tuple(
            {action: changes.get(KeyJob(game, seat, action), key) for action, key in key_set.items()}
            for seat, key_set in enumerate(key_sets, start=1)
        )
        for game, key_sets in bindings.items()
    }


def rival(bindings: Bindings, job: KeyJob, key: str) -> KeyJob | None:
    """What else in the same game has that key."""
    holders = (other for other, bound in key_jobs(bindings).items() if bound == key != NO_KEY)
    return next((other for other in holders if other.game == job.game and other != job), None)


def moved_job(layout: PadLayout, job: str, button: str) -> PadLayout:
    """The job that the button had takes the button that is left, so none is ever without one."""
    return {**layout, job_of(layout, button): layout[job], job: button}


def job_of(layout: PadLayout, control: str) -> str:
    """The sticks, the D-pad, Start and Select always have their own."""
    return next((job for job, button in layout.items() if button == control), control)


def objection(key: str) -> str | None:
    """Why nothing can be bound to a key, as the end of a sentence about it."""
    if key in RESERVED:
        return f"is kept for {RESERVED[key]}"
    return None if key in KEY_NAMES or key == NO_KEY else "is not one that the game knows"
