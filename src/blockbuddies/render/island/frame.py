"""What the parts of the island's scene collect for one frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from blockbuddies.components.island import CELL, WATER, Position
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color
from blockbuddies.core.match import Match
from blockbuddies.core.paints import PAINTS
from blockbuddies.render.island.camera import IslandCamera
from blockbuddies.render.labels import Words
from blockbuddies.render.sketch import Pen
from blockbuddies.render.solids import Model
from blockbuddies.render.viewport import Point, Rect


@dataclass
class Frame:
    match: Match
    camera: IslandCamera
    sides: Sequence[Side]
    time: float
    between_ticks: float
    below: Pen  # what lies flat on the floor
    above: Pen  # and what lies over everything
    models: list[tuple[float, Model, Point, float, float]] = field(default_factory=list)  # nearest last
    labels: list[tuple[Words, Point]] = field(default_factory=list)
    floor_labels: list[tuple[Words, Point]] = field(default_factory=list)  # which hide nobody
    screens: list[tuple[int, Rect]] = field(
        default_factory=list
    )  # the z and outline of what may hide a buddy

    def color_of(self, seat: int, paint: str) -> Color:
        return self.sides[seat - 1].color if seat else PAINTS[paint or "white"][0]

    def places(self, at: Position) -> tuple[Point, Point]:
        """Where something is in the window, and where its shadow is."""
        (x, z, y), share = at.was or (at.x, at.z, at.y), self.between_ticks
        ground = self.camera.project((x + (at.x - x) * share) / CELL, (z + (at.z - z) * share) / CELL)
        return (ground[0], ground[1] - (y + (at.y - y) * share) / CELL * self.camera.rise), ground

    def unit_at(self, at: Position) -> float:
        """What falls shrinks, since the floor in front cannot hide it."""
        return self.camera.unit * (1 if at.y >= 0 else 1 - 0.5 * at.y / WATER)
