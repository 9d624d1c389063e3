"""What a click or a drag is about to do, and the line of a mirror."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations, product

from blockbuddies.components.blocks import Toolkit
from blockbuddies.components.blocks.events import BlockEdited, Stroke
from blockbuddies.core.color import INK, WHITE, Color, faded
from blockbuddies.core.events import Event
from blockbuddies.games.blocks.scene.flat_block import silhouette
from blockbuddies.games.blocks.scene.miniature import draw_blocks
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import STRAY
from blockbuddies.games.blocks.state import blocks_of, plot_of, wanted_of
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption, width_of
from blockbuddies.systems.blocks.strokes import planned

MOST_SHOWN = 300  # cells; a larger box has only its edges
MOST_SMOOTH = 12


class Preview(Overlay):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._sketch, self._words = Sketch(self.root, self.fringe), self.root.attach_new_node("size")
        self.strokes: Mapping[int, Stroke] = {}  # by seat
        self._shown: object = None
        self._edits = 0

    def react(self, event: Event) -> None:
        if isinstance(event, BlockEdited):
            self._edits += 1

    def draw(self, seconds: float) -> None:
        mirrored = any(toolkit.mirror for toolkit in self.match.every(Toolkit))
        if (shown := (self.strokes, mirrored, self._edits, self.camera.version)) == self._shown:
            return
        self._shown = shown
        self._words.get_children().detach()
        with self._sketch.redraw() as pen:
            if mirrored:
                self._draw_mirror(pen)
            for seat, stroke in self.strokes.items():
                self._draw_stroke(pen, seat, stroke)

    def _draw_mirror(self, pen: Pen) -> None:
        plot = plot_of(self.match)
        for step in range(-1, plot.width + 1):
            ends = (step + 0.25, step + 0.75)
            long = plot.width > plot.depth
            a, b = (
                self.camera.project((at, 1, plot.depth / 2) if long else (plot.width / 2, 0, at))
                for at in ends
            )
            for width, color in ((5, INK), (2.5, WHITE)):
                pen.line(a, b, width, color)

    def _draw_stroke(self, pen: Pen, seat: int, stroke: Stroke) -> None:
        camera, plot = self.camera, plot_of(self.match)
        plan = planned(stroke, seat, blocks_of(self.match), wanted_of(self.match), plot)
        plan = {cell: block for cell, block in plan.items() if plot.holds(cell)}  # and not its toys
        if len(plan) <= MOST_SHOWN:
            made = {cell: block for cell, block in plan.items() if block}
            draw_blocks(pen, made, camera.project, camera.to_the_eye, len(made) <= MOST_SMOOTH, opacity=0.75)
            for cell in plan.keys() - made.keys():
                pen.polygon(silhouette(camera, cell), faded(STRAY, 0.45))
        color = STRAY if stroke.verb == "remove" else WHITE
        if stroke.start == stroke.end:
            outline = silhouette(camera, stroke.start, 1.04)
            for width, ink in ((4.5, INK), (2.2, color)):
                pen.path([*outline, outline[0]], width, ink)
        else:
            self._draw_box(pen, stroke, color)

    def _draw_box(self, pen: Pen, stroke: Stroke, color: Color) -> None:
        """Its edges, and its size."""
        xs, ys, zs = ((min(ends), max(ends) + 1) for ends in zip(stroke.start, stroke.end, strict=True))
        corners = {corner: self.camera.project(corner) for corner in product(xs, ys, zs)}
        for a, b in combinations(corners, 2):
            if sum(p != q for p, q in zip(a, b, strict=True)) == 1:
                pen.line(corners[a], corners[b], 2, faded(color, 0.9))
        sizes = [high - low for low, high in (xs, zs, ys)]
        words = " \N{MULTIPLICATION SIGN} ".join(str(size) for size in sizes if size > 1)
        x, y = self.camera.project((stroke.end[0] + 0.5, ys[1] + 1.2, stroke.end[2] + 0.5))
        pen.box((x, y), (17 * width_of(words) + 20, 26), INK, radius=13)
        caption(self._words, words, (x, y), 17, WHITE)
