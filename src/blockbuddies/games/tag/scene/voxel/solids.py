"""Boxes and pixel pictures as flat facets.

The camera is fixed and boxes are convex, so projecting them here and drawing from back to front needs no
depth buffer. Points are (x, y up, z away), in tiles.
"""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import groupby, product

from blockbuddies.core.color import BLACK, WHITE, Color, mixed
from blockbuddies.core.shapes import Point3
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

Projection = Callable[[Point3], Point]

# The corners of each face, anticlockwise from outside, and how it is lit. Corner bits are x, y and z.
_FACES = (
    ((0, 4, 6, 2), (BLACK, 0.0)),  # front
    ((2, 6, 7, 3), (WHITE, 0.25)),  # top
    ((1, 0, 2, 3), (BLACK, 0.24)),  # left
    ((4, 5, 7, 6), (BLACK, 0.2)),  # right
    ((1, 5, 4, 0), (BLACK, 0.4)),  # bottom
    ((5, 1, 3, 7), (BLACK, 0.1)),  # back
)


def solid(pen: Pen, project: Projection, low: Point3, high: Point3, color: Color, lit: bool = True) -> None:
    corners = [project(corner) for corner in product(*zip(low, high, strict=True))]  # type: ignore[arg-type]
    for numbers, shade in _FACES:
        a, b, c, d = points = [corners[number] for number in numbers]
        if (c[0] - a[0]) * (d[1] - b[1]) < (c[1] - a[1]) * (d[0] - b[0]):
            pen.facet(points, mixed(color, *shade) if lit else color)


def pixels(pen: Pen, drawing: str, foot: Point, size: float, colors: Mapping[str, Color]) -> None:
    """A picture drawn in letters, standing on a point. Each run of one letter is one facet."""
    x, y = foot
    for (left, top, right, bottom), letter in _runs(drawing):
        run = Rect(x + left * size, y + top * size, x + right * size, y + bottom * size)
        pen.gradient(run, colors[letter], colors[letter])


@cache
def _runs(drawing: str) -> list[tuple[Rect, str]]:
    """In letters, from the middle of the drawing's foot."""
    rows, runs = drawing.split(), []
    for y, row in enumerate(rows, start=-len(rows)):
        x = -len(row) / 2
        for letter, run in groupby(row):
            width = len(list(run))
            if letter != ".":
                runs.append((Rect(x, y, x + width, y + 1), letter))
            x += width
    return runs
