"""A model drawn small and flat, as the board's camera would see it."""

from collections.abc import Mapping
from itertools import product

from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import BLACK, WHITE, mixed
from blockbuddies.games.blocks.scene.chunks import FACES, UP
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

LARGEST_BLOCK = 0.22  # of the picture's height
PANEL = 0.84  # the share of a face inside its darker rim
MOST_SMOOTH = 260  # blocks; more are too small for rims to show, and smooth shapes would be slow

_SHADES = {UP: (WHITE, 0.35), (0, 0, 1): (WHITE, 0), (-1, 0, 0): (BLACK, 0.22)}


def _seen(x: float, y: float, z: float) -> Point:
    return 0.93 * x + 0.37 * z, -0.16 * x + 0.4 * z - 0.9 * y


def draw_miniature(pen: Pen, colors: Mapping[Cell, str], area: Rect) -> None:
    origins = Rect.around(_seen(*cell) for cell in colors)
    cube = Rect.around(_seen(*corner) for corner in product((0, 1), repeat=3))
    whole = Rect(*(a + b for a, b in zip(origins, cube, strict=True)))
    zoom = min(area.width / whole.width, area.height / whole.height, area.height * LARGEST_BLOCK)
    left, top = (to - at * zoom for to, at in zip(area.center, whole.center, strict=True))
    for x, y, z in sorted(colors, key=lambda cell: (cell[2], cell[1], -cell[0])):  # from the back
        for (dx, dy, dz), shade in _SHADES.items():
            if (x + dx, y + dy, z + dz) in colors:
                continue
            corners = (_seen(x + cx, y + cy, z + cz) for cx, cy, cz in FACES[dx, dy, dz])
            face = [(left + across * zoom, top + down * zoom) for across, down in corners]
            color = mixed(BLOCK_COLORS[colors[x, y, z]], *shade)
            if len(colors) > MOST_SMOOTH:
                pen.facet(face, color)
            else:
                pen.polygon(_scaled(face, 1.06), mixed(color, BLACK, 0.2))
                pen.polygon(_scaled(face, PANEL), color)


def _scaled(face: list[Point], by: float) -> list[Point]:
    middle_x, middle_y = Rect.around(face).center
    return [(middle_x + (x - middle_x) * by, middle_y + (y - middle_y) * by) for x, y in face]
