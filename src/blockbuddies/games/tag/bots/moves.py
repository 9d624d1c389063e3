"""Scripted flights, and where the real physics takes them."""

from functools import lru_cache
from itertools import chain, islice, repeat
from typing import NamedTuple

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.components.tag.layout import Layout
from blockbuddies.systems.tag.physics import Pad, Physics, step

LONGEST_FLIGHT = 110  # ticks
DROP_TICKS = 2

Flown = dict[Pad, tuple[Motion, "Flown"]]  # a tree of where each pad led, and the pads tried from there


class Maneuver(NamedTuple):
    """Take off, run some tiles (left is negative), and from a later tick run some more.

    Runs are distances, not times, so that one plan serves IT's speed and everyone else's.
    """

    takeoff: str  # jump, drop or run
    first: float
    later: int = 0
    second: float = 0


@lru_cache(maxsize=512)
def pads_of(move: Maneuver, speed: int) -> tuple[Pad, ...]:
    """The buttons that perform a move, with one `Pad` for each tick."""

    def leg(tiles: float) -> list[int]:
        return [1 if tiles > 0 else -1] * round(abs(tiles) * TILE / speed)

    runs = leg(move.first)
    runs += [0] * (move.later - len(runs)) + leg(move.second)
    jump, drop = move.takeoff == "jump", move.takeoff == "drop"
    return tuple(
        Pad(run, jump, jump and tick == 0, drop and tick < DROP_TICKS)
        for tick, run in enumerate(islice(chain(runs, repeat(0)), LONGEST_FLIGHT))
    )


JUMPS = [Maneuver("jump", tiles) for tiles in (0, -2, 2, -4, 4, -9, 9)]
DROPS = [Maneuver("drop", tiles) for tiles in (0, -9, 9)]


def runs_off(side: int) -> list[Maneuver]:
    """For a spot beside a ledge, spring, updraft or portal: go on various distances, or turn back."""
    onwards = [Maneuver("run", side * tiles) for tiles in (1, 1.5, 3, 5, 12)]
    return onwards + [Maneuver("run", side * 1.5, later, turn) for later in (14, 34) for turn in (-4, 4)]


def has_landed(body: Motion, took_off: bool) -> bool:
    return took_off and bool(body.ground) and not body.medium.startswith("portal")


def is_off(body: Motion) -> bool:
    return not body.ground or "portal" in body.stunts


def fly(
    body: Motion, move: Maneuver, terrain: Layout, physics: Physics, speed: int, flown: Flown | None = None
) -> list[Motion]:
    """Each step of a flight up to its landing, or none if it never leaves the ground or never lands.

    Many flights begin alike, so those from one place may share a `flown`.
    """
    path, took_off, onward = [], False, {} if flown is None else flown
    for pad in pads_of(move, speed):
        if not (known := onward.get(pad)):
            known = onward[pad] = (step(body, pad, terrain, physics, speed), {})
        body, onward = known
        path.append(body)
        took_off = took_off or is_off(body)
        if body.ground and has_landed(body, took_off):
            return path
        if not took_off and not pad.run:
            break
    return []
