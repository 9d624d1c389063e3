"""The label beside each coin that gives its height, as the gauge words it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from blockbuddies.components.blocks import GOLD
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import INK
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.overlay import Canvas
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, SHINE
from blockbuddies.render.composite import Mark, Marks
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Point, Rect

LEAST_WIDTH, HEIGHT, TEXT_SIZE = 70, 21, 14
CURSOR_REACH = 3  # cells, to the far side of its name tag and key hints
OVER_COINS = 2  # in the order of marks


class Heights:
    def __init__(self, canvas: Canvas, unit: float) -> None:
        self._canvas, self._unit = canvas, unit
        self._over_cursors = canvas.labels.attach_new_node("heights")
        self._width = max(LEAST_WIDTH, TEXT_SIZE * width_of(N_("Height {layer}", layer=0)) + 12)
        self._labels = Marks(self._make)
        self._cursors: Sequence[Cell] = ()

    def show(self, coins: Mapping[Cell, bool]) -> None:
        """Each coin whose value is true gets a label, on the side that has more room."""
        places = {cell: self._canvas.camera.project(middle_of(cell)) for cell in coins}
        taken, reach = list(places.values()), self._unit * 0.95 + self._width / 2
        labels = []
        for cell in filter(coins.get, coins):
            x, y = places[cell]
            others = [place for place in taken if place != (x, y)]
            at = max(
                ((x + reach, y), (x - reach, y)),
                key=lambda place: min([reach, *(math.dist(place, other) for other in others)]),
            )
            taken.append(at)
            labels.append((cell[1], at))
        self._labels.show(labels)
        self._cursors = ()

    def keep_over(self, cursors: Sequence[Cell]) -> None:
        """A label that a cursor might cover is drawn a second time, on top of it."""
        if cursors != self._cursors:
            self._cursors = cursors
            self._over_cursors.get_children().detach()
            middles = (self._canvas.camera.project(middle_of(cell)) for cell in cursors)
            reached = [Rect(*middle, *middle).inset(-CURSOR_REACH * self._unit) for middle in middles]
            for label in self._labels.shown.values():
                if any(map(label.area.overlaps, reached)):
                    label.node.instance_to(self._over_cursors)

    def _make(self, look: tuple[int, Point]) -> Mark:
        layer, at = look
        (x, y), half = at, self._width / 2
        area = Rect(x - half, y - HEIGHT / 2, x + half, y + HEIGHT / 2)
        label = Mark(self._canvas.composite, area, self._canvas.fringe, OVER_COINS)
        with label.sketch.redraw() as pen:
            pen.box(at, (self._width, HEIGHT), INK, radius=10, border=1.5, edge=BLOCK_COLORS[GOLD])
        caption(label.node, N_("Height {layer}", layer=layer), at, TEXT_SIZE, SHINE)
        return label
