"""Ways to deal things out, so that no seat always has the best."""

import math
from collections.abc import Sequence
from typing import TypeVar

from blockbuddies.components import Dice
from blockbuddies.components.island import CELL, Marker, middle_of

T = TypeVar("T")


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    left = list(things)
    return [left.pop(dice.pick(range(len(left)))) for _ in things]


def ring(seats: int, radius: int, dice: Dice) -> list[tuple[int, int]]:
    """The x and z of a place for each seat, evenly round the middle of the plate."""
    angles = (math.tau * (seat / seats + 1 / 16) for seat in range(seats))
    # Coarse, since the last digits of a sine differ between systems.
    places = [
        (round(64 * math.cos(angle)) * radius // 64, round(64 * math.sin(angle)) * radius // 64)
        for angle in angles
    ]
    return shuffled(places, dice)


def spread(markers: Sequence[Marker], seats: int, dice: Dice) -> list[tuple[int, int, int]]:
    """The x, z and y of one of the markers for each seat, as evenly round the middle as they allow."""
    around, first = sorted(markers, key=_bearing), dice.pick(range(len(markers)))
    chosen = (
        around[(first + (seat * len(around) + seats // 2) // seats) % len(around)] for seat in range(seats)
    )
    return shuffled([marker.place for marker in chosen], dice)


def _bearing(marker: Marker) -> tuple[bool, float]:
    """A key that grows round the middle, and unlike an angle is the same on every system."""
    x, z = middle_of(marker.cell)
    return z > 0, x / (abs(x) + abs(z)) * (-1 if z > 0 else 1)


def in_a_row(markers: Sequence[Marker], seats: int, dice: Dice) -> list[tuple[int, int, int]]:
    """The x, z and y of a place for each seat, evenly along a row of markers."""
    (left, z, y), (right, _, _) = (end(each.place for each in markers) for end in (min, max))
    gap = min(2 * CELL, (right - left) // (seats - 1))
    return shuffled([((left + right + gap * (2 * n + 1 - seats)) // 2, z, y) for n in range(seats)], dice)
