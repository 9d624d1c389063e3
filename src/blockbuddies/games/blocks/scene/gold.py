"""Gold that is coming or lies waiting. Gold that has been taken is a block, drawn with the rest."""

from __future__ import annotations

import math
from typing import NamedTuple

from blockbuddies.components.blocks import GOLD, Block, Cursor, Gold
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import INK, WHITE, Color, mixed, rgb
from blockbuddies.core.language import N_
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.heights import Heights
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, SHINE
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.render.composite import Mark, Marks
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption
from blockbuddies.render.viewport import Point, Rect

BODY, SHADE = BLOCK_COLORS[GOLD], rgb(0xB86A00)
SMALLEST_UNIT = 22  # marks stay legible on a small board
RAYS, LONGEST_RAY = 8, 2
FADING_TICKS, FADING_STEPS = 90, 6  # the rays shrink away over these

_FACES = (  # the corners of a cell, and the colours at the top and bottom
    (((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)), WHITE, mixed(SHINE, BODY, 0.4)),
    (((0, 1, 1), (1, 1, 1), (1, 0, 1), (0, 0, 1)), SHINE, BODY),
    (((0, 1, 0), (0, 1, 1), (0, 0, 1), (0, 0, 0)), BODY, SHADE),
)
_OUTLINE = ((0, 1, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1), (0, 0, 1), (0, 0, 0), (0, 1, 0))


class _Look(NamedTuple):
    gold: Gold
    countdown: int  # seconds, and 0 once it has landed
    staked_by: int | None
    rays: float  # their size, from 0 to 1


class GoldMarks(Overlay):
    """Each mark is made again about once a second. Only the glint on a nugget moves."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._unit = max(self.camera.unit, SMALLEST_UNIT)
        self._glints = self.root.attach_new_node("glints")
        self._heights = Heights(canvas, self._unit)
        self._looks: list[_Look] = []
        self._footings, self._heads = Marks(self._make_footing), Marks(self._make_head)

    def draw(self, seconds: float) -> None:
        now, blocks = self.match.ticks, blocks_of(self.match)
        golds = () if self.match.over else self.match.every(Gold)
        looks = [_look(gold, now, blocks.get(gold.cell)) for gold in golds]
        if looks != self._looks:
            self._looks = looks
            self._footings.show(look.gold.cell for look in looks if not look.staked_by)
            self._heads.show(looks)
            self._heights.show({look.gold.cell: not look.staked_by for look in looks})
            self._glints.get_children().detach()
            for look in (look for look in looks if not look.countdown):
                self._make_glint(look.gold.cell)
        for glint in self._glints.get_children():
            glint.set_hpr_scale((0, 0, 2 * now), (0.75 + 0.25 * math.sin(now / 7),) * 3)
        self._heights.keep_over([cursor.cell for cursor in self.match.every(Cursor)])

    def _make_head(self, look: _Look) -> Mark:
        gold, countdown, staked_by, rays = look
        middle = self.camera.project(middle_of(gold.cell))
        area = Rect(*middle, *middle).inset(-self._unit * (1 if countdown else LONGEST_RAY))
        mark = Mark(self.composite, area, self.fringe, sort=bool(countdown))  # rays cover no coin
        with mark.sketch.redraw() as pen:
            if rays:
                self._draw_rays(pen, middle, rays)
            if countdown:
                self._draw_coin(pen, middle, self.sides[staked_by - 1].color if staked_by else INK)
            else:
                self._draw_nugget(pen, gold.cell)
        # Translators: a countdown on a small coin, with the shortest sign for seconds.
        text = N_("{seconds}s", seconds=countdown) if countdown else f"+{gold.worth}"
        caption(mark.node, text, middle, self._unit * 0.57, INK)
        return mark

    def _make_footing(self, cell: Cell) -> Mark:
        """The tile to stand on, and a line up from it."""
        (x, y, z), project, unit = cell, self.camera.project, self._unit
        tile = [project((x + dx, 0, z + dz)) for dx, dz in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
        foot, top = (project((x + 0.5, height, z + 0.5)) for height in (0, y))
        mark = Mark(self.composite, Rect.around((*tile, top)).inset(-unit * 0.1), self.fringe, sort=-1)
        with mark.sketch.redraw() as pen:
            pen.facet(tile[:4], mixed(BODY, SHINE, 0.5))
            pen.path(tile, unit * 0.08, INK)
            pen.line(foot, top, unit * 0.16, SHINE, border=unit * 0.045, edge=INK)
        return mark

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

    def _draw_rays(self, pen: Pen, at: Point, size: float) -> None:
        for ray in range(RAYS):
            angle, long = math.tau * (ray + 0.25) / RAYS, ray % 2
            shape = ((0.5, -0.5), (LONGEST_RAY - 0.5 * (1 - long), 0), (0.5, 0.5))
            points = [_from(at, self._unit * size * reach, angle + turn) for reach, turn in shape]
            pen.polygon(points, mixed(BODY, WHITE, 0.3 + 0.6 * long))

    def _make_glint(self, cell: Cell) -> None:
        x, y = self.camera.project((cell[0], cell[1] + 1, cell[2]))
        sketch = Sketch(self._glints, hard=True)  # it turns, so its edges pass unnoticed
        sketch.node.set_pos(x, 0, -y)
        with sketch.redraw() as pen:
            for color, long, wide in ((SHADE, 0.72, 0.17), (WHITE, 0.6, 0.11)):
                for angle in (0, math.tau / 4):
                    reaches = enumerate((long, wide) * 2)
                    pen.facet(
                        [_from((0, 0), self._unit * far, angle + n * math.tau / 4) for n, far in reaches],
                        color,
                    )


def _from(start: Point, far: float, angle: float) -> Point:
    return start[0] + far * math.cos(angle), start[1] + far * math.sin(angle)


def _look(gold: Gold, now: int, block: Block | None) -> _Look:
    # Rounded up, so that it is 0 only once the tick of landing has run.
    countdown = max(0, math.ceil((gold.lands_at + 1 - now) / TICKS_PER_SECOND))
    steps_left = min(FADING_STEPS, math.ceil((gold.fades_at + 2 - now) / FADING_TICKS * FADING_STEPS))
    return _Look(
        gold, countdown, block.owner if block else None, 0 if countdown else steps_left / FADING_STEPS
    )
