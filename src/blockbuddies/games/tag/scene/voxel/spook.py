"""A ghost of Quick Tag: a sheet that still wears its player's hat and number."""

from __future__ import annotations

import math
from functools import partial

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.color import INK, WHITE, mixed, rgb
from blockbuddies.games.tag.scene.voxel.costume import (
    COLORS,
    Box,
    draw_mark,
    draw_number,
    draw_outlined,
    hat_of,
    turned,
)
from blockbuddies.render.sketch import Pen, Sketch

FLUTTER_POSES, FLUTTERS_A_SECOND = 4, 1.8
HALF, FRONT, HEM, TOP = 0.5, -0.36, 0.3, 1.4
TATTERS = 5
CHEEK = rgb(0xFF9EBB)


class Spook:
    """Like a character, it builds each pose once and then only shows or hides it."""

    def __init__(self, parent: NodePath[PandaNode], seat: int) -> None:
        self._seat = seat
        self.node = parent.attach_new_node("spook")
        self._shown: tuple[int, int, bool] | None = None
        self._built: dict[tuple[int, int, bool], NodePath[PandaNode]] = {}

    def pose(self, facing: int, time: float, booing: bool) -> None:
        pose = (facing, int(time * FLUTTERS_A_SECOND * FLUTTER_POSES) % FLUTTER_POSES, booing)
        if pose == self._shown:
            return
        self._shown = pose
        self.node.get_children().detach()
        if pose not in self._built:
            sketch = Sketch(self.node, hard=True)
            with sketch.redraw() as pen:
                self._draw(pen, *pose)
            self._built[pose] = sketch.node
        self._built[pose].reparent_to(self.node)

    def _draw(self, pen: Pen, facing: int, flutter: int, booing: bool) -> None:
        project, color = turned(facing), COLORS[self._seat]
        sheet, width = mixed(WHITE, color, 0.06), 2 * HALF / TATTERS

        def tatter(number: int, front: float) -> Box:
            length = 0.16 + 0.14 * math.sin(math.tau * (flutter / FLUTTER_POSES + number / 2.5))
            left = number * width - HALF
            return project, (left, HEM - length, front), (left + width, HEM, front + 0.24), sheet

        def arm(side: int) -> Box:
            x, y = side * (HALF + 0.12), 1.02 if booing else 0.62
            return project, (x - 0.12, y, -0.42), (x + 0.12, y + 0.22, 0.04), sheet

        near_edge = 0 if facing > 0 else TATTERS - 1
        hem = [tatter(near_edge, 0.12), *(tatter(number, FRONT) for number in range(TATTERS)[::-facing])]
        body = (project, (-HALF, HEM, FRONT), (HALF, TOP - 0.12, -FRONT), sheet)
        dome = (project, (0.1 - HALF, TOP - 0.12, FRONT + 0.06), (HALF - 0.1, TOP, -FRONT - 0.06), sheet)
        boxes = [arm(facing), *hem, body, dome, *hat_of(self._seat, project), arm(-facing)]
        draw_outlined(pen, boxes, mixed(color, INK, 0.55))

        mark = partial(draw_mark, pen, project)
        for x in (-0.33, 0.13):
            mark(x, 0.97, 0.2, 0.09 if booing else 0.25, FRONT, INK)
            mark(x + 0.1, 1.12, 0.07, 0.07, FRONT, WHITE)
            mark(x * 1.5 + 0.07, 0.84, 0.16, 0.09, FRONT, CHEEK)
        wide = 0.2 if booing else 0.11
        mark(-wide / 2, 0.95 - wide, wide, wide, FRONT, INK)
        if not booing:
            draw_number(pen, project, self._seat, FRONT, mixed(color, INK, 0.25))
