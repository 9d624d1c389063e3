"""A block drawn flat over the picture, which costs next to nothing."""

from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import BLACK, WHITE, Color, mixed
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.chunks import FACES
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.pieces import UP
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

PANEL = 0.7  # the share of a face inside its rim
_SHADES = {UP: (WHITE, 0.15), (0, 0, 1): (WHITE, 0), (-1, 0, 0): (BLACK, 0.2)}
_SEEN_CORNERS = {corner for normal in _SHADES for corner in FACES[normal]}
_SILHOUETTE = ((0, 1, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1), (0, 0, 1), (0, 0, 0))


def middle_of(cell: Cell) -> Point3:
    return cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5


def column_of(camera: PerspectiveCamera, cell: Cell, room: float) -> Rect:
    """From a cell down to the floor, with some room all round."""
    x, y, z = middle_of(cell)
    return Rect.around((camera.project((x, y, z)), camera.project((x, 0, z)))).inset(-room)


def silhouette(camera: PerspectiveCamera, cell: Cell, size: float = 1) -> list[Point]:
    return [_corner(camera, cell, corner, size) for corner in _SILHOUETTE]


def draw_block(pen: Pen, camera: PerspectiveCamera, cell: Cell, paint: Color, rim: Color) -> None:
    seen = {corner: _corner(camera, cell, corner, 1) for corner in _SEEN_CORNERS}
    for normal, shade in _SHADES.items():
        face = [seen[corner] for corner in FACES[normal]]
        x, y = (face[0][0] + face[2][0]) / 2, (face[0][1] + face[2][1]) / 2
        pen.facet(face, mixed(rim, *shade))
        pen.facet([(x + (a - x) * PANEL, y + (b - y) * PANEL) for a, b in face], mixed(paint, *shade))


def _corner(camera: PerspectiveCamera, cell: Cell, corner: Point3, size: float) -> Point:
    """The corners are named as from the usual view, and mirrored for a camera that has turned."""
    (x, y, z), (dx, dy, dz), inset = cell, corner, (1 - size) / 2
    dx, dz = 1 - dx if camera.to_the_eye[0] > 0 else dx, 1 - dz if camera.to_the_eye[2] < 0 else dz
    return camera.project((x + inset + dx * size, y + inset + dy * size, z + inset + dz * size))
