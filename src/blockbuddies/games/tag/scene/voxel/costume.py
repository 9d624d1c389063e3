"""What a player of Quick Tag keeps even as a ghost: a colour, a hat and a number."""

import math
from collections.abc import Sequence

from blockbuddies.core.color import WHITE, Color, mixed
from blockbuddies.games.tag.game import QUICK_TAG
from blockbuddies.games.tag.scene.voxel.solids import Projection, solid
from blockbuddies.render.mesh import Point3
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point

Box = tuple[Projection, Point3, Point3, Color]

OUTLINE = 0.05
TILT = 0.3  # how far up the screen a tile of depth leads
TURN = math.radians(38)  # away from the camera, towards where they run
COLORS = {seat: side.color for seat, side in enumerate(QUICK_TAG.sides, start=1)}

# Half the width, bottom, top, front and back of each box, and how far towards white its colour is.
HATS = {
    1: ((0.4, 1.36, 1.6, -0.36, 0.36, 0), (0.34, 1.36, 1.44, -0.66, -0.36, 0.75)),
    2: (
        (0.52, 1.38, 1.47, -0.48, 0.48, 0),
        (0.3, 1.47, 1.58, -0.28, 0.28, 0.8),
        (0.3, 1.58, 1.9, -0.28, 0.28, 0),
    ),
    3: tuple(
        (half, 1.38 + tier / 7, 1.53 + tier / 7, -half, half, 0)
        for tier, half in enumerate((0.5, 0.31, 0.2, 0.1))
    ),
    4: (
        (0.41, 1.34, 1.46, -0.37, 0.37, 0.85),
        (0.34, 1.46, 1.66, -0.3, 0.3, 0),
        (0.12, 1.66, 1.86, -0.12, 0.12, 0.9),
    ),
}  # a cap, a top hat, a wizard's hat and a bobble hat

_DIGITS = {
    1: ".#. ##. .#. .#. ###",
    2: "### ..# ### #.. ###",
    3: "### ..# .## ..# ###",
    4: "#.# #.# ### ..# ..#",
}


def turned(facing: int) -> Projection:
    cos, sin = math.cos(TURN), math.sin(TURN) * facing

    def project(point: Point3) -> Point:
        x, y, z = point
        return x * cos - z * sin, -y - TILT * (x * sin + z * cos)

    return project


def hat_of(seat: int, project: Projection) -> list[Box]:
    return [
        (project, (-half, bottom, front), (half, top, back), mixed(COLORS[seat], WHITE, pale))
        for half, bottom, top, front, back, pale in HATS[seat]
    ]


def draw_outlined(pen: Pen, boxes: Sequence[Box], outline: Color) -> None:
    """The boxes are in order from back to front."""
    for at, low, high, _ in boxes:  # a dark, slightly larger copy keeps them clear of the scenery
        (x0, y0, z0), (x1, y1, z1), by = low, high, OUTLINE
        solid(pen, at, (x0 - by, y0 - by, z0 - by), (x1 + by, y1 + by, z1 + by), outline, lit=False)
    for box in boxes:
        solid(pen, *box)


def draw_mark(
    pen: Pen, project: Projection, x: float, y: float, width: float, height: float, z: float, color: Color
) -> None:
    """A patch on a figure's front."""
    corners = ((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    pen.facet([project((across, up, z)) for across, up in corners], color)


def draw_number(pen: Pen, project: Projection, seat: int, z: float, color: Color) -> None:
    for row, cells in enumerate(_DIGITS[seat].split()):
        for column in (column for column, cell in enumerate(cells) if cell == "#"):
            draw_mark(pen, project, -0.15 + column * 0.1, 0.71 - row * 0.085, 0.1, 0.085, z, color)
