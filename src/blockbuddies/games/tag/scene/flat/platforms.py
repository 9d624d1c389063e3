"""The floor and the platforms of 2 Player Tag."""

from collections.abc import Iterator
from itertools import groupby

from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.color import Color
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Rect

THICKNESS = 0.7


def slabs(terrain: Layout) -> Iterator[Rect]:
    """All but the floor. Neighbouring platforms of different kinds are one slab."""
    tiles = sorted((top, x) for x, top in terrain.tops if top > 1)
    for (top, _), run in groupby(enumerate(tiles), key=lambda each: (each[1][0], each[1][1] - each[0])):
        xs = [x for _, (_, x) in run]
        yield Rect(xs[0], -top, xs[-1] + 1, THICKNESS - top)


def draw_floor(pen: Pen, view: Rect, color: Color, trim: Color) -> None:
    pen.gradient(view._replace(top=-1, bottom=-0.8), trim, trim)
    pen.gradient(view._replace(top=-0.8), color, color)


def draw_slab(pen: Pen, slab: Rect, color: Color, trim: Color) -> None:
    pen.box(slab.center, (slab.width, slab.height), color, radius=0.22)
    pen.box((slab.center[0], slab.top + 0.16), (slab.width - 0.16, 0.2), trim, radius=0.1)
