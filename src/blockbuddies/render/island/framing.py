"""What the camera should show of a match on the island."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from itertools import product

from blockbuddies.components.island import SIDE, Plate
from blockbuddies.core.shapes import Point3
from blockbuddies.render.buddy import HAT_HEIGHT, HEIGHT
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.director import Pose, pose_for
from blockbuddies.render.world.ground import SEA

WHOLE_UP_TO = 24  # cells across; on a larger terrain the camera follows the players
ROUND_THE_PLAYERS = 6  # cells that it shows there on every side of them
SMALLEST = 9  # cells across
HOLD_SECONDS = 3  # before it closes in, so that it does not pump as tiles come and go
HEADROOM = HEIGHT + HAT_HEIGHT
SLACK = 2  # cells that a followed player can run before the camera follows
WIDE_PITCH, WIDE_TURN, FACE_PITCH = 24, -22, 24


class Framing:
    def __init__(self) -> None:
        self._land, self._whole = Rect(-1, -1, 1, 1), True
        self._needed: dict[tuple[Rect, int], float] = {}  # each box and height, with when it was last needed

    def follow_land(self, terrain: Plate) -> None:
        """Call it when the ground has changed shape."""
        solid = [cell for cell, tile in terrain.tiles.items() if not tile.hole]
        if solid:
            corners = Rect.around(solid)
            rim = 0.7 * terrain.walls
            self._land = Rect(
                *(each - SIDE / 2 for each in (*corners[:2], corners.right + 1, corners.bottom + 1))
            ).inset(-rim)
            self._whole = max(self._land.width, self._land.height) <= WHOLE_UP_TO

    def play(self, players: Sequence[Point3], area: Rect, time: float) -> Pose:
        """The land and everyone on it, in whole cells, so that it seldom changes and the camera rests."""
        reach, step = (0.6, 1) if self._whole else (ROUND_THE_PLAYERS, SLACK)
        corners = [*self._land.corners] if self._whole or not players else []
        for x, _, z in players:
            if not (self._whole and self._land.inset(0.3).overlaps(Rect(x, z, x, z))):
                corners.append((step * math.floor((x - reach) / step), step * math.floor((z - reach) / step)))
                corners.append((step * math.ceil((x + reach) / step), step * math.ceil((z + reach) / step)))
        height = 0 if self._whole else SLACK * round(max((y for _, y, _ in players), default=0) / SLACK)
        self._needed[Rect.around(corners), height] = time
        hold = HOLD_SECONDS if self._whole else 0.5
        self._needed = {need: when for need, when in self._needed.items() if time - when < hold}
        box = Rect.around(corner for each, _ in self._needed for corner in each.corners)
        box = box.inset(min(0, (max(box.width, box.height) - SMALLEST) / 2))
        top = max(height for _, height in self._needed) + HEADROOM
        return pose_for(tuple((x, y, z) for x, z in box.corners for y in (SEA - 0.4, top)), area)

    def wide(self, area: Rect) -> Pose:
        """The island in its setting, from low down and to one side."""
        return pose_for(
            tuple((x, y, z) for x, z in self._land.inset(-1.5).corners for y in (SEA, 5)),
            area,
            WIDE_PITCH,
            WIDE_TURN,
        )


def faces(winners: Collection[Point3], area: Rect) -> Pose:
    around = list(product((-3, 3), (-2.6, HEADROOM + 1), (0, 1)))
    return pose_for(
        tuple((x + dx, y + dy, z + dz) for x, y, z in winners for dx, dy, dz in around), area, FACE_PITCH
    )


def outlines(players: Sequence[Point3]) -> list[Point3]:
    """The points that must be in view for the whole of each buddy to be."""
    return [(x + dx, y + dy, z) for x, y, z in players for dx, dy in product((-0.55, 0.55), (0, HEIGHT))]
