"""A small picture of a course, quick enough for a page of them."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.core.color import BLACK, WHITE, mixed
from blockbuddies.games.blocks.course.courses import Course
from blockbuddies.games.blocks.course.plot import DEPTH, WIDTH
from blockbuddies.games.blocks.course.toy_looks import look_of
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.render.sketch import Pen
from blockbuddies.render.solids import BRIGHT, Solids, shape_model
from blockbuddies.render.viewport import Point
from blockbuddies.render.world.settings import SETTINGS
from blockbuddies.ui.widgets import Drawing, Widget

ROW, LAYER = 0.62, 0.5  # of a cell's width, on the page
MOST_TOYS = 60
CUT_FROM = (32, 72)  # the lengths, in cells, that get a second strip and a third
SOLID = ("cube", "slab", "slope", "window", "door", "arch")  # the rest are too thin to show


def picture_of(course: Course, width: float, height: float) -> Widget:
    """From the front and above. A long one is cut into strips, which lie one below another."""
    tops = {(x, z): (y + 1, color) for x, y, z, color, piece, _ in course.pieces if piece in SOLID}
    setting = SETTINGS[course.setting]
    colors = BLOCK_COLORS | {"grass": setting.ground[0]}
    place, unit = _layout(tops, width, height)

    def draw(pen: Pen, at: Point) -> None:
        pen.box(at, (width, height), setting.shallow, radius=10, fade_to=setting.deep)
        for (x, z), (top, name) in sorted(tops.items(), key=lambda each: each[0][::-1]):
            (left, back), color = place(x, top, z), colors[name]
            front, foot = back + ROW * unit, place(x, tops.get((x, z + 1), (0, ""))[0], z + 1)[1]
            light = mixed(color, WHITE if (x + z) % 2 else BLACK, 0.05)
            for upper, lower, shade in ((back, front, light), (front, foot, mixed(color, BLACK, 0.3))):
                if lower > upper:
                    pen.facet(
                        [(left, upper), (left + unit, upper), (left + unit, lower), (left, lower)], shade
                    )

    picture = Drawing(width, height, draw)
    with Solids(picture.gui, light=BRIGHT).redraw() as batch:
        shown = sorted(
            (toy for toy in course.toys if toy[:2] in tops), key=lambda toy: toy.mark not in ("start", "goal")
        )
        for x, z, mark, _ in sorted(shown[:MOST_TOYS], key=lambda toy: toy.z):
            (shape, color, _), (top, floor) = look_of(mark), tops[x, z]
            left, back = place(x, top, z)
            model = shape_model(shape, color or colors[floor], 0, 35)
            batch.add(model, (left + unit / 2, back + ROW * unit / 2), unit)
    return picture


def _layout(
    tops: dict[tuple[int, int], tuple[int, str]], width: float, height: float
) -> tuple[Callable[[int, int, int], Point], float]:
    """Where a cell's back left corner is, and how wide a cell is."""
    first, last = min((x for x, _ in tops), default=0), max((x for x, _ in tops), default=WIDTH - 1)
    strips = 1 + sum(last - first >= each for each in CUT_FROM)
    length = -(-(last - first + 1) // strips)
    highest = min((ROW * z - LAYER * top for (_, z), (top, _) in tops.items()), default=0) - 2
    tall = ROW * max((z + 1 for _, z in tops), default=DEPTH) - highest + 0.5
    unit = min(width / (length + 2), height / (strips * tall + 1))

    def place(x: int, y: int, z: int) -> Point:
        strip, along = divmod(x - first, length)
        down = (strip - strips / 2) * tall + ROW * z - LAYER * y - highest
        return width / 2 + (along - length / 2) * unit, height / 2 + down * unit

    return place, unit
