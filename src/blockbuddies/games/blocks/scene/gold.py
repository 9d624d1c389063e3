"""Gold that is coming or lies waiting. Gold that has been taken is a block, drawn with the rest."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks import GOLD, Gold
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import INK, WHITE, Color, mixed, rgb
from blockbuddies.core.language import N_
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Point

SHINE, BODY, SHADE = rgb(0xFFF0A0), BLOCK_COLORS[GOLD], rgb(0xB86A00)
SMALLEST_UNIT = 22  # marks stay legible on a small board
LABEL_SIZE = (70, 21)
RAYS = 8
FADING_TICKS = 90  # the rays shrink away over these

_FACES = (  # the corners of a cell, and the colours at the top and bottom
    (((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)), WHITE, mixed(SHINE, BODY, 0.4)),
    (((0, 1, 1), (1, 1, 1), (1, 0, 1), (0, 0, 1)), SHINE, BODY),
    (((0, 1, 0), (0, 1, 1), (0, 0, 1), (0, 0, 0)), BODY, SHADE),
)
_OUTLINE = ((0, 1, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1), (0, 0, 1), (0, 0, 0), (0, 1, 0))


class GoldMarks(Overlay):
    """All marks are one sketch and one text, made again about once a second. Only the rays move."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._unit = max(self.camera.unit, SMALLEST_UNIT)
        self._behind = self.root.attach_new_node("rays")
        self._sketch = Sketch(self.root, self.fringe)
        self._words = self.root.attach_new_node("words")
        self._heights, self._height_words = (
            Sketch(self.labels, self.fringe),
            self.labels.attach_new_node("words"),
        )
        self._rays: list[tuple[Gold, NodePath[PandaNode]]] = []
        self._shown: list[tuple[Gold, int, int | None]] = []
        self._labelled: list[tuple[Cell, int | None]] = []

    def draw(self, seconds: float) -> None:
        now, blocks = self.match.ticks, blocks_of(self.match)
        marks = [
            (gold, _seconds_to_land(gold, now), blocks[gold.cell].owner if gold.cell in blocks else None)
            for gold in self.match.every(Gold)
        ]
        if marks != self._shown:
            self._shown = marks
            self._redraw()
        for gold, rays in self._rays:
            size = min(1, (gold.fades_at + 2 - now) / FADING_TICKS) * (1 + 0.1 * math.sin(now / 7))
            rays.set_hpr_scale((0, 0, now), (size,) * 3)

    def _redraw(self) -> None:
        self._behind.get_children().detach()
        self._words.get_children().detach()
        self._rays.clear()
        words = self._words.attach_new_node("merged")
        with self._sketch.redraw() as pen:
            for gold, countdown, staked_by in self._shown:
                middle = self.camera.project(middle_of(gold.cell))
                if not staked_by:
                    self._draw_footing(pen, gold.cell)
                if countdown:
                    self._draw_coin(pen, middle, self.sides[staked_by - 1].color if staked_by else INK)
                else:
                    self._draw_nugget(pen, gold.cell)
                    self._rays.append((gold, self._make_rays(middle)))
                # Translators: a countdown on a small coin, with the shortest sign for seconds.
                text = N_("{seconds}s", seconds=countdown) if countdown else f"+{gold.worth}"
                caption(words, text, middle, self._unit * 0.66, INK)
        words.flatten_strong()
        if (labelled := [(gold.cell, staked_by) for gold, _, staked_by in self._shown]) != self._labelled:
            self._labelled = labelled
            self._label_heights([cell for cell, staked_by in labelled if not staked_by])

    def _label_heights(self, cells: Sequence[Cell]) -> None:
        """Each goes to the side of its coin that has more room, as the gauge words it."""
        self._height_words.get_children().detach()
        words = self._height_words.attach_new_node("merged")
        coins = {gold.cell: self.camera.project(middle_of(gold.cell)) for gold, _, _ in self._shown}
        size = (max(LABEL_SIZE[0], 14 * width_of(N_("Height {layer}", layer=0)) + 12), LABEL_SIZE[1])
        taken, reach = list(coins.values()), self._unit * 0.95 + size[0] / 2
        with self._heights.redraw() as pen:
            for cell in cells:
                x, y = coins[cell]
                others = [place for place in taken if place != (x, y)]
                at = max(
                    ((x + reach, y), (x - reach, y)),
                    key=lambda place: min([reach, *(math.dist(place, other) for other in others)]),
                )
                taken.append(at)
                pen.box(at, size, INK, radius=10, border=1.5, edge=BODY)
                caption(words, N_("Height {layer}", layer=cell[1]), at, 14, SHINE)
        words.flatten_strong()

    def _draw_footing(self, pen: Pen, cell: Cell) -> None:
        """The tile to stand on, and a line up from it."""
        (x, y, z), project, unit = cell, self.camera.project, self._unit
        tile = [project((x + dx, 0, z + dz)) for dx, dz in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
        pen.facet(tile[:4], mixed(BODY, SHINE, 0.5))
        pen.path(tile, unit * 0.08, INK)
        foot, top = (project((x + 0.5, height, z + 0.5)) for height in (0, y))
        pen.line(foot, top, unit * 0.16, SHINE, border=unit * 0.045, edge=INK)

    def _draw_coin(self, pen: Pen, at: Point, rim: Color) -> None:
        """Its rim takes the colour of whoever has staked it."""
        size = self._unit * 1.14
        if rim != INK:
            pen.disc(at, size * 0.68, rim, border=size * 0.05, edge=INK)
        pen.box(at, (size, size), SHINE, radius=size, border=size * 0.07, edge=INK, fade_to=BODY)

    def _draw_nugget(self, pen: Pen, cell: Cell) -> None:
        def seen(corners: tuple[Cell, ...]) -> list[Point]:
            return [self.camera.project((cell[0] + x, cell[1] + y, cell[2] + z)) for x, y, z in corners]

        for corners, top, bottom in _FACES:
            pen.facet(seen(corners), top, fade_to=bottom)
        pen.path(seen(_OUTLINE), self._unit * 0.08, INK)

    def _make_rays(self, at: Point) -> NodePath[PandaNode]:
        node = self._behind.attach_new_node("gleam")
        node.set_pos(at[0], 0, -at[1])
        with Sketch(node, hard=True).redraw() as pen:  # they turn, so their edges pass unnoticed
            for ray in range(RAYS):
                angle, long = math.tau * ray / RAYS, ray % 2
                shape = ((0.5, -0.5), (1.5 + 0.5 * long, 0), (0.5, 0.5), (0.5, 0))
                points = [
                    (self._unit * reach * math.cos(angle + turn), self._unit * reach * math.sin(angle + turn))
                    for reach, turn in shape
                ]
                pen.facet(points, mixed(BODY, WHITE, 0.3 + 0.6 * long))
        return node


def _seconds_to_land(gold: Gold, now: int) -> int:
    """Rounded up, so that it is 0 only once the tick of landing has run."""
    return max(0, math.ceil((gold.lands_at + 1 - now) / TICKS_PER_SECOND))
