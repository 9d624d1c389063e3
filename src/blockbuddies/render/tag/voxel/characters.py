"""The players of Quick Tag. Each pose is built once from boxes and then only shown or hidden."""

from __future__ import annotations

import math
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.render.color import BLACK, INK, WHITE, Color, mixed, rgb
from blockbuddies.render.mesh import Point3
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.tag.style import Mood, Style
from blockbuddies.render.tag.voxel.scenery import Outdoors
from blockbuddies.render.tag.voxel.solids import Projection, solid, swung
from blockbuddies.render.viewport import Point

COLORS = {1: rgb(0xFF4747), 2: rgb(0x22D65A), 3: rgb(0xB163FF), 4: rgb(0xFFD91F)}
SKINS = {1: rgb(0xFFD2A6), 2: rgb(0xB8794A), 3: rgb(0xFFE0C2), 4: rgb(0xE0A370)}
TURN = math.radians(38)  # away from the camera, towards where they run
TILT = 0.3  # how far up the screen a tile of depth leads
HIP, SHOULDER, NECK, CROWN = 0.36, 0.8, 0.86, 1.5
STRIDE_TILES, STRIDE_POSES = 2.8, 8
OUTLINE = 0.05

# Half the width, bottom, top, front and back of each box, and how far towards white its colour is.
HATS = {
    1: ((0.4, 1.36, 1.6, -0.36, 0.36, 0), (0.34, 1.36, 1.44, -0.66, -0.36, 0.75)),
    2: (
        (0.52, 1.38, 1.47, -0.48, 0.48, 0),
        (0.3, 1.47, 1.58, -0.28, 0.28, 0.8),
        (0.3, 1.58, 1.9, -0.28, 0.28, 0),
    ),
    3: tuple(
        (half, 1.38 + tier / 7, 1.53 + tier / 7, -half, half, 0)
        for tier, half in enumerate((0.5, 0.31, 0.2, 0.1))
    ),
    4: (
        (0.41, 1.34, 1.46, -0.37, 0.37, 0.85),
        (0.34, 1.46, 1.66, -0.3, 0.3, 0),
        (0.12, 1.66, 1.86, -0.12, 0.12, 0.9),
    ),
}  # a cap, a top hat, a wizard's hat and a bobble hat

_DIGITS = {
    1: ".#. ##. .#. .#. ###",
    2: "### ..# ### #.. ###",
    3: "### ..# .## ..# ###",
    4: "#.# #.# ### ..# ..#",
}


class Pose(NamedTuple):
    facing: int
    legs: float  # radians of swing
    arms: tuple[float, float]
    mood: Mood


class Character:
    def __init__(self, parent: NodePath[PandaNode], seat: int) -> None:
        self._seat = seat
        self._root = parent.attach_new_node("character")
        self._shown: Pose | None = None
        self._built: dict[Pose, NodePath[PandaNode]] = {}

    def pose(self, motion: Motion, mood: Mood) -> None:
        pose = _pose_of(motion, mood)
        if pose == self._shown:
            return
        self._shown = pose
        self._root.get_children().detach()
        if pose not in self._built:
            sketch = Sketch(self._root, hard=True)
            with sketch.redraw() as pen:
                self._draw(pen, pose)
            self._built[pose] = sketch.node
        self._built[pose].reparent_to(self._root)

    def _draw(self, pen: Pen, pose: Pose) -> None:
        cos, sin = math.cos(TURN), math.sin(TURN) * pose.facing

        def project(point: Point3) -> Point:
            x, y, z = point
            return x * cos - z * sin, -y - TILT * (x * sin + z * cos)

        boxes = self._boxes(project, pose)
        for at, low, high, _ in boxes:  # a dark, slightly larger copy keeps them clear of the scenery
            (x0, y0, z0), (x1, y1, z1), by = low, high, OUTLINE
            solid(pen, at, (x0 - by, y0 - by, z0 - by), (x1 + by, y1 + by, z1 + by), INK, lit=False)
        for box in boxes:
            solid(pen, *box)
        self._draw_front(pen, project, pose.mood)

    def _boxes(self, project: Projection, pose: Pose) -> list[tuple[Projection, Point3, Point3, Color]]:
        """From back to front."""
        color, skin = COLORS[self._seat], SKINS[self._seat]
        far, near = pose.facing, -pose.facing

        def leg(side: int) -> tuple[Projection, Point3, Point3, Color]:
            at, x = swung(project, HIP, side * pose.facing * pose.legs), side * 0.17
            return at, (x - 0.13, 0, -0.14), (x + 0.13, HIP, 0.14), mixed(color, BLACK, 0.45)

        def arm(side: int) -> tuple[Projection, Point3, Point3, Color]:
            at, x = swung(project, SHOULDER, pose.arms[side > 0]), side * 0.43
            return at, (x - 0.09, 0.42, -0.1), (x + 0.09, SHOULDER, 0.1), skin

        hat = [
            (project, (-half, bottom, front), (half, top, back), mixed(color, WHITE, pale))
            for half, bottom, top, front, back, pale in HATS[self._seat]
        ]
        body = (project, (-0.34, HIP - 0.04, -0.24), (0.34, NECK, 0.24), color)
        head = (project, (-0.37, NECK, -0.32), (0.37, CROWN - 0.1, 0.32), skin)
        return [arm(far), leg(far), leg(near), body, head, *hat, arm(near)]

    def _draw_front(self, pen: Pen, project: Projection, mood: Mood) -> None:
        def mark(x: float, y: float, width: float, height: float, z: float, color: Color) -> None:
            corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
            pen.facet([project((across, up, z)) for across, up in corners], color)

        for x in (-0.23, 0.11):
            mark(x, 1.08, 0.12, {Mood.DROOPING: 0.05, Mood.IT: 0.11}.get(mood, 0.19), -0.32, INK)
        wide, tall = {Mood.CHEERING: (0.24, 0.13), Mood.IT: (0.36, 0.07)}.get(mood, (0.16, 0.05))
        mark(-wide / 2, 0.92, wide, tall, -0.32, rgb(0xA3263A))
        ink = INK if self._seat == 4 else WHITE
        for row, cells in enumerate(_DIGITS[self._seat].split()):
            for column in (column for column, cell in enumerate(cells) if cell == "#"):
                mark(-0.15 + column * 0.1, 0.71 - row * 0.085, 0.1, 0.085, -0.24, ink)


def _pose_of(motion: Motion, mood: Mood) -> Pose:
    if mood is Mood.CHEERING:
        return Pose(motion.facing, 0.4, (2.7, 2.7), mood)
    if mood is Mood.DROOPING or (motion.ground and not motion.vx):
        return Pose(motion.facing, 0, (0, 0), mood)
    if not motion.ground:
        return Pose(motion.facing, 0.9, (-1.0, 2.2), mood)
    step = int(motion.x / TILE / STRIDE_TILES * STRIDE_POSES)
    swing = round(math.sin(math.tau * step / STRIDE_POSES), 2)
    # IT runs with both arms out.
    return Pose(motion.facing, swing, (1.5, 1.5) if mood is Mood.IT else (swing, -swing), mood)


VOXEL = Style(
    scenery=Outdoors,
    figure=Character,
    names={1: "Red", 2: "Green", 3: "Purple", 4: "Yellow"},
    colors=COLORS,
    hat_height=0.45,
    shake=0.16,
    roundness=0,
    tune="quicktag",
)
