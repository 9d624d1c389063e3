"""A pier in the world on which buddies stand on towers, each at a place that a menu has laid out for it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from blockbuddies.components.island import GRASS, HOLE, SIDE, Terrain
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE, mixed, rgb
from blockbuddies.core.shapes import Box, Point3, Shape, disc
from blockbuddies.render.buddy import buddy_model
from blockbuddies.render.poses import Stance
from blockbuddies.render.solids import shape_model
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect, Viewport
from blockbuddies.render.world.director import FOCAL_LENGTH, CameraPose, Director
from blockbuddies.render.world.frame import FACING_PITCH, Frame
from blockbuddies.render.world.piles import pile_model
from blockbuddies.render.world.settings.base import Setting
from blockbuddies.render.world.world import World

BRICK_HEIGHT = 0.36
ONE_ROW_PITCH, TWO_ROWS_PITCH = 21, 36
SWOOP_RATE = 5
LAGOON = 13  # cells of open water behind the pier, so that the buddies stand out
GOLD = rgb(0xFFC928)
TROPHY = Shape(
    (
        disc((0, 0.08, 0), 0.62, 0.2, mixed(GOLD, rgb(0xC25E00), 0.4)),
        Box((0, 0.32, 0), (0.16, 0.4, 0.16), None, 0.08),
        *(Box((x, 0.8, -0.05), (0.34, 0.36, 0.12), None, 0.17, sort_at=(0, 0.3, 0)) for x in (-0.42, 0.42)),
        Box((0, 0.78, 0), (0.74, 0.7, 0.74), None, 0.33),
        disc((0, 1.06, 0), 0.86, 0.16, mixed(GOLD, WHITE, 0.35)),
    )
)


class Stand(NamedTuple):
    side: Side
    bricks: int
    stance: Stance
    champion: bool


class Podium:
    def __init__(
        self,
        stage: Stage,
        viewport: Viewport,
        setting: Setting,
        feet: Sequence[Point],
        unit: float,
        swoop: bool,
    ) -> None:
        """`feet` has the foot of each tower in the window, and `unit` is the size there of a buddy's head."""
        spread = Rect.around(feet)
        cell = max(spread.width + 3 * unit, 0.7 * viewport.area.width) / SIDE
        pitch = TWO_ROWS_PITCH if spread.height > 1 else ONE_ROW_PITCH
        self._pose = CameraPose(0, 0, 0, FOCAL_LENGTH / cell, pitch, 0, spread.center[0], spread.top)
        surveyor = Director()
        surveyor.cut(self._pose)
        self._places = [_on_the_floor(*surveyor.camera.ray(at)) for at in feet]
        self._scales = [unit / surveyor.camera.unit_at(at) for at in self._places]
        front = max(z for _, _, z in self._places) + 1.2 * min(self._scales)
        rows = range(SIDE // 2 - math.ceil(1.5 * max(self._scales)), SIDE // 2 + math.ceil(front))
        lagoon = product(range(SIDE), range(rows.start - LAGOON, rows.stop))
        self._pier = Terrain(walls=False, tiles={cell: GRASS if cell[1] in rows else HOLE for cell in lagoon})
        self._world = World(stage, viewport, setting, self._pier)
        far = self._pose._replace(distance=1.35 * self._pose.distance, pitch=pitch + 8, turn=-10)
        self._world.director.cut(far if swoop else self._pose)

    def draw(self, stands: Sequence[Stand | None], seconds: float) -> None:
        self._world.show(self._pier, ())
        self._world.director.glide(self._pose, seconds, SWOOP_RATE)
        with self._world.frame(seconds) as frame:
            for stand, at, scale in zip(stands, self._places, self._scales, strict=True):
                if stand:
                    _place(frame, stand, at, scale)

    def settle(self) -> None:
        self._world.settle()

    def close(self) -> None:
        self._world.close()


def _on_the_floor(eye: Point3, way: Point3) -> Point3:
    return eye[0] - way[0] * eye[1] / way[1], 0, eye[2] - way[2] * eye[1] / way[1]


def _place(frame: Frame, stand: Stand, at: Point3, scale: float) -> None:
    (x, _, z), top, (pose, lift, stretch) = at, BRICK_HEIGHT * stand.bricks * scale, stand.stance
    frame.model(pile_model(stand.side.color, 1.55, 1.1, stand.bricks, BRICK_HEIGHT, stud=False), at, scale)
    frame.shadow(at, 0.65 * scale, top + 1.5 * scale, floor=0)
    model = buddy_model(stand.side, pose, 0, FACING_PITCH)
    frame.model(model, (x, top + lift * scale, z), scale, stretch, facing=True)
    if stand.champion:
        place = (x + 1.05 * scale, top + (1.25 + lift + 0.08 * math.sin(3 * frame.time)) * scale, z + 0.3)
        frame.model(shape_model(TROPHY, GOLD, 0, FACING_PITCH, 0, -12), place, scale, facing=True)
