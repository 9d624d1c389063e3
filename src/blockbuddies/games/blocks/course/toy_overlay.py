"""The toys of a course that is being built, drawn over its picture."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping

from blockbuddies.components.blocks import TOY, Block
from blockbuddies.components.blocks.events import BlockEdited, Cell, Stroke
from blockbuddies.core.color import INK, WHITE
from blockbuddies.core.events import Event
from blockbuddies.core.pieces import FRONTS
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.course.plot import PLOT, TURNED
from blockbuddies.games.blocks.course.toy_looks import look_of
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.solids import BRIGHT, Solids, shape_model
from blockbuddies.render.viewport import Rect
from blockbuddies.systems.blocks.strokes import planned

PITCH = 42  # degrees, as the camera's
LARGEST = 1.5  # scale, or a boss would hide its whole room


class Toys(Overlay):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._arrows, self._solids = Sketch(self.root, self.fringe), Solids(self.root, light=BRIGHT)
        self.strokes: Mapping[int, Stroke] = {}  # by seat. What they would set down is shown too
        self.area: Rect | None = None  # outside which a toy would be drawn over the HUD
        self._shown: object = None
        self._edits = 0
        self._toys = [block for cell, block in blocks_of(self.match).items() if not PLOT.holds(cell)]

    def react(self, event: Event) -> None:
        if isinstance(event, BlockEdited):
            self._edits += 1
            if not PLOT.holds(event.cell):
                now = blocks_of(self.match).get(event.cell)
                self._toys = [each for each in self._toys if each.cell != event.cell] + ([now] if now else [])

    def draw(self, seconds: float) -> None:
        if (shown := (self.strokes, self._edits, self.camera.version)) == self._shown:
            return
        self._shown, blocks, toys = shown, blocks_of(self.match), {toy.cell: toy for toy in self._toys}
        for seat, stroke in self.strokes.items():
            if stroke.verb == "place" and stroke.piece in PLOT.toys:
                plan = {cell: new for cell, new in planned(stroke, seat, blocks, None, PLOT).items() if new}
                blocks = {**blocks, **plan}
                toys |= {cell: new for cell, new in plan.items() if not PLOT.holds(cell)}
        self._draw_all(toys.values(), blocks)

    def _draw_all(self, toys: Iterable[Block], blocks: Mapping[Cell, Block]) -> None:
        eye_x, _, eye_z = self.camera.to_the_eye
        aside = 5 * round(math.degrees(math.atan2(eye_x, eye_z)) / 5)
        with self._arrows.redraw() as pen, self._solids.redraw() as batch:
            for toy in sorted(toys, key=lambda each: (each.cell[2], _stands_up(each), -each.cell[0])):
                (x, _, z), mark = toy.cell, toy.piece.removeprefix(TOY)
                if not (height := PLOT.height(blocks, x, z)):
                    continue
                at, (shape, color, scale) = (x + 0.5, height, z + 0.5), look_of(mark)
                across, down = self.camera.project(at)
                if self.area and not (self.area.left < across < self.area.right and down > self.area.top):
                    continue
                heading = 90 * toy.turn * (mark in TURNED and mark != "crab") - aside
                model = shape_model(
                    shape, color or BLOCK_COLORS[blocks[x, height - 1, z].color], heading, PITCH
                )
                batch.add(model, (across, down), self.camera.unit_at(at) * min(scale, LARGEST))
                if mark in TURNED and _stands_up(toy):
                    self._draw_arrow(pen, at, toy.turn)

    def _draw_arrow(self, pen: Pen, at: Point3, turn: int) -> None:
        (x, y, z), (dx, _, dz) = at, FRONTS[turn]
        corners = ((0.75, -0.3), (1.1, 0), (0.75, 0.3))
        path = [self.camera.project((x + dx * on + dz * by, y, z + dz * on + dx * by)) for on, by in corners]
        for width, color in ((7, INK), (3.5, WHITE)):
            pen.path(path, width, color)


def _stands_up(toy: Block) -> bool:
    return not (toy.piece in PLOT.toys and PLOT.toys[toy.piece].flat)
