"""Blocks drawn flat, from the back: small pictures of builds and pieces, and the pointer's preview."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import BLACK, WHITE, Color, faded, mixed
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.looks import look_of
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.render.pieces import Face, Look, faces_of
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

LARGEST_BLOCK = 0.22  # of the picture's height
PANEL = 0.84  # the share of a cube's face inside its darker rim
MOST_SMOOTH = 260  # blocks; more are too small for rims and studs to show, and smooth shapes would be slow
_TO_THE_EYE = (-0.33, 0.43, 0.84)


def _seen(point: Point3) -> Point:
    x, y, z = point
    return 0.93 * x + 0.37 * z, -0.16 * x + 0.4 * z - 0.9 * y


def draw_miniature(
    pen: Pen, blocks: Mapping[Cell, Block], area: Rect, largest: float = LARGEST_BLOCK
) -> None:
    """As the board's camera would first see them, in the middle of an area."""
    origins = Rect.around(map(_seen, blocks))
    cube = Rect.around(map(_seen, product((0, 1), (0, 1), (0, 1))))
    whole = Rect(*(a + b for a, b in zip(origins, cube, strict=True)))
    zoom = min(area.width / whole.width, area.height / whole.height, area.height * largest)
    left, top = (to - at * zoom for to, at in zip(area.center, whole.center, strict=True))

    def project(point: Point3) -> Point:
        across, down = _seen(point)
        return left + across * zoom, top + down * zoom

    draw_blocks(pen, blocks, project, _TO_THE_EYE, smooth=len(blocks) <= MOST_SMOOTH)


def draw_blocks(
    pen: Pen,
    blocks: Mapping[Cell, Block],
    project: Callable[[Point3], Point],
    to_the_eye: Point3,
    smooth: bool,
    opacity: float = 1,
) -> None:
    way = (round(to_the_eye[0], 1), round(to_the_eye[1], 1), round(to_the_eye[2], 1))
    for x, y, z in sorted(blocks, key=lambda cell: _dot(cell, to_the_eye)):
        block = blocks[x, y, z]
        piece, turn, covered, stud = look_of(block, blocks)
        for face, shade, square in _seen_faces((piece, turn, covered, stud and smooth), way):
            corners = [project((x + dx, y + dy, z + dz)) for dx, dy, dz in face.corners]
            color = faded(mixed(face.color or BLOCK_COLORS[block.color], *shade), opacity)
            if smooth and square:
                pen.polygon(_scaled(corners, 1.06), mixed(color, BLACK, 0.2))
                pen.polygon(_scaled(corners, PANEL), color)
                continue
            pen.facet(corners, color)
            if smooth:  # over the facet, which closes the seams
                pen.polygon(list(dict.fromkeys(corners)), color)


@lru_cache(maxsize=1024)
def _seen_faces(look: Look, to_the_eye: Point3) -> list[tuple[Face, tuple[Color, float], bool]]:
    """Each with its shade, and whether it is a whole side of the cell."""

    def shaded(face: Face) -> tuple[Face, tuple[Color, float], bool]:
        light = _dot(face.normal, (0.22, 0.35, 0)) - 0.1 * face.stud * (1 - face.normal[1])
        return face, (WHITE if light > 0 else BLACK, abs(light)), face.whole

    def nearness(face: Face) -> tuple[bool, bool, float]:
        """What is marked on a panel lies on it, whichever's middle is nearer."""
        middle = sum(_dot(corner, to_the_eye) for corner in face.corners)
        return face.stud, bool(face.side), middle + 4 * face.mark

    facing = (face for face in faces_of(*look) if _dot(face.normal, to_the_eye) > 0)
    return [shaded(face) for face in sorted(facing, key=nearness)]


def _dot(a: Point3, b: Point3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _scaled(face: list[Point], by: float) -> list[Point]:
    middle_x, middle_y = Rect.around(face).center
    return [(middle_x + (x - middle_x) * by, middle_y + (y - middle_y) * by) for x, y in face]
