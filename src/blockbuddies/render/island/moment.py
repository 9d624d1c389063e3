"""A match as it is at the instant that is drawn, which may be between two ticks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blockbuddies.components.island import CELL, Position
from blockbuddies.components.island.twists import Lantern
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color
from blockbuddies.core.match import Match
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Point3


class Moment(NamedTuple):
    match: Match
    sides: Sequence[Side]
    between_ticks: float

    def color_of(self, seat: int, paint: str) -> Color:
        return self.sides[seat - 1].color if seat else PAINTS[paint or "white"][0]

    def is_lit(self, at: Position) -> bool:
        """Whether a place can be seen. In the dark, only what is near a lantern can."""
        lanterns = self.match.query(Lantern, Position)
        return not lanterns or any(at.distance_to(there) < lantern.reach for lantern, there in lanterns)

    def place(self, at: Position) -> Point3:
        """Where to draw a position, in cells, between where it was and where it is."""
        (x, z, y), share = at.was or (at.x, at.z, at.y), self.between_ticks
        return (
            (x + (at.x - x) * share) / CELL,
            (y + (at.y - y) * share) / CELL,
            (z + (at.z - z) * share) / CELL,
        )
