"""Where the plate stands in the window. The view is orthographic, so each cell is a rectangle."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from blockbuddies.components.island import SIDE
from blockbuddies.render.viewport import Point, Rect, Viewport

PITCH = 46  # degrees
BUDDY_PITCH = 28  # they lean back a little, so that their faces show
SIDE_ROOM, ROOM_ABOVE, ROOM_BELOW = 0.6, 1.7, 0.8  # cells round the plate


@dataclass(frozen=True)
class IslandCamera:
    viewport: Viewport
    middle: Point  # of the plate
    unit: float  # a cell's width
    row: float  # and its height on screen

    @classmethod
    def fitted(cls, viewport: Viewport, area: Rect, headroom: float = ROOM_ABOVE) -> Self:
        """Cells begin and end on whole pixels, so that one can be painted without touching the next."""
        sine, scale = math.sin(math.radians(PITCH)), viewport.scale
        largest = min(
            area.width / (SIDE + 2 * SIDE_ROOM), area.height / (SIDE * sine + headroom + ROOM_BELOW)
        )
        unit = max(2, math.floor(largest * scale))
        x, y = area.center[0] * scale, area.center[1] * scale + unit * (headroom - ROOM_BELOW) / 2
        return cls(viewport, (round(x) / scale, round(y) / scale), unit / scale, round(unit * sine) / scale)

    @cached_property
    def rise(self) -> float:
        """How far up the screen a cell of height leads."""
        return self.unit * math.cos(math.radians(PITCH))

    @property
    def plate(self) -> Rect:
        return Rect(*self.project(-SIDE / 2, -SIDE / 2), *self.project(SIDE / 2, SIDE / 2))

    def project(self, x: float, z: float, y: float = 0) -> Point:
        """From cells, measured from the middle of the plate."""
        return self.middle[0] + x * self.unit, self.middle[1] + z * self.row - y * self.rise
