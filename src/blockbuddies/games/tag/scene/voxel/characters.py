"""The players of Quick Tag. Each pose is built once from boxes and then only shown or hidden."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.core.color import BLACK, INK, WHITE, mixed, rgb
from blockbuddies.games.tag.game import QUICK_TAG
from blockbuddies.games.tag.scene.style import Mood, Style
from blockbuddies.games.tag.scene.voxel.costume import (
    COLORS,
    Box,
    draw_mark,
    draw_number,
    draw_outlined,
    hat_of,
    turned,
)
from blockbuddies.games.tag.scene.voxel.scenery import Outdoors
from blockbuddies.games.tag.scene.voxel.solids import Projection, swung
from blockbuddies.render.sketch import Pen, Sketch

SKINS = {1: rgb(0xFFD2A6), 2: rgb(0xB8794A), 3: rgb(0xFFE0C2), 4: rgb(0xE0A370)}
HIP, SHOULDER, NECK, CROWN = 0.36, 0.8, 0.86, 1.5
STRIDE_TILES, STRIDE_POSES = 2.8, 8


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
        project = turned(pose.facing)
        draw_outlined(pen, self._boxes(project, pose), INK)
        self._draw_front(pen, project, pose.mood)

    def _boxes(self, project: Projection, pose: Pose) -> list[Box]:
        """From back to front."""
        color, skin = COLORS[self._seat], SKINS[self._seat]
        far, near = pose.facing, -pose.facing

        def leg(side: int) -> Box:
            at, x = swung(project, HIP, side * pose.facing * pose.legs), side * 0.17
            return at, (x - 0.13, 0, -0.14), (x + 0.13, HIP, 0.14), mixed(color, BLACK, 0.45)

        def arm(side: int) -> Box:
            at, x = swung(project, SHOULDER, pose.arms[side > 0]), side * 0.43
            return at, (x - 0.09, 0.42, -0.1), (x + 0.09, SHOULDER, 0.1), skin

        body = (project, (-0.34, HIP - 0.04, -0.24), (0.34, NECK, 0.24), color)
        head = (project, (-0.37, NECK, -0.32), (0.37, CROWN - 0.1, 0.32), skin)
        return [arm(far), leg(far), leg(near), body, head, *hat_of(self._seat, project), arm(near)]

    def _draw_front(self, pen: Pen, project: Projection, mood: Mood) -> None:
        mark = partial(draw_mark, pen, project)
        for x in (-0.23, 0.11):
            mark(x, 1.08, 0.12, {Mood.DROOPING: 0.05, Mood.IT: 0.11}.get(mood, 0.19), -0.32, INK)
        wide, tall = {Mood.CHEERING: (0.24, 0.13), Mood.IT: (0.36, 0.07)}.get(mood, (0.16, 0.05))
        mark(-wide / 2, 0.92, wide, tall, -0.32, rgb(0xA3263A))
        draw_number(pen, project, self._seat, -0.24, INK if self._seat == 4 else WHITE)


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
    names={seat: side.name for seat, side in enumerate(QUICK_TAG.sides, start=1)},
    colors=COLORS,
    hat_height=0.45,
    shake=0.16,
    roundness=0,
    tune="quicktag",
)
