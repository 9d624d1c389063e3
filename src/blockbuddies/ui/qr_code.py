"""The code that phones scan."""

import segno

from blockbuddies.core.color import BLACK, WHITE
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui.widgets import Drawing, Widget


def qr_code(text: str, size: float) -> Widget:
    def draw(pen: Pen, at: Point) -> None:
        rows = list(segno.make_qr(text).matrix_iter(border=3))
        pen.box(at, (size, size), WHITE, radius=size / 24)
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                pen.gradient(Rect(x, y, x + 1, y + 1).scaled(size / len(rows)), BLACK, BLACK)

    return Drawing(size, size, draw)
