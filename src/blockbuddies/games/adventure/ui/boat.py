"""The boat in which the buddies sail. It is decoration, so the rules know nothing of it."""

from __future__ import annotations

import math

from blockbuddies.components.island import CELL, Terrain, Tide
from blockbuddies.core.color import WHITE, faded, rgb
from blockbuddies.core.match import Match
from blockbuddies.core.shapes import Box, Point3, Shape, disc
from blockbuddies.core.tick import ticks
from blockbuddies.render.world import decals
from blockbuddies.render.world.frame import Frame
from blockbuddies.render.world.ground import SEA
from blockbuddies.render.world.land import middle

RED, WOOD, SUN = rgb(0xF0403C), rgb(0xA8683A), rgb(0xFFD42E)
BOAT = Shape(
    (
        Box((0, 0.2, 0), (2.6, 0.7, 1.2), RED, 0.3),
        Box((0, 0.58, 0), (2.7, 0.16, 1.3), WHITE, 0.08),
        *(disc((x, 0.72, 0), 0.42, 0.16, WHITE) for x in (-0.9, 0.9)),
        Box((0, 1.9, 0), (0.14, 2.6, 0.14), WOOD, 0.07),
        *(
            Box((-0.12 - width / 2, y, 0.1), (width, 0.44, 0.14), color, 0.06)
            for y, width, color in ((1.25, 1.3, WHITE), (1.7, 1.05, RED), (2.15, 0.8, WHITE), (2.6, 0.5, RED))
        ),
        Box((0.32, 3.05, 0), (0.55, 0.28, 0.08), SUN, 0.04),
    )
)
SAILING_TICKS, APPROACH = ticks(3), 6  # and the cells that it comes in that time
OFF_SHORE, SIZE, HEADING = 1.6, 0.8, -35


def mooring(terrain: Terrain) -> Point3:
    """Off the middle of the left shore, where it hides nothing."""
    land = sorted(filter(terrain.solid, terrain.tiles))
    shore = [cell for cell in land if cell[0] == land[0][0]]
    x, _, z = middle(shore[len(shore) // 2])
    return x - OFF_SHORE, SEA, z


def place_boat(frame: Frame, match: Match, moored: Point3) -> None:
    """It sails in as the level begins, and rises with any tide."""
    x, y, z = moored
    x -= APPROACH * max(0, 1 - match.ticks / SAILING_TICKS) ** 2
    y = next((tide.y / CELL for tide in match.every(Tide)), y)
    if frame.shows((x, y, z)):
        spread = frame.time / 2 % 1
        frame.decals.append(decals.ring((x, y, z), 0.9 + 0.5 * spread, 0.1, faded(WHITE, 0.6 * (1 - spread))))
        frame.shape(BOAT, RED, (x, y + 0.05 * math.sin(2.2 * frame.time), z), SIZE, (0, HEADING, 0))
