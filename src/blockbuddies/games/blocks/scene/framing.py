"""Where the camera stands, and what it must have in view."""

from collections.abc import Iterable
from itertools import product

from blockbuddies.components.blocks import LAYERS, WIDTH
from blockbuddies.components.blocks.events import Cell
from blockbuddies.games.blocks.scene.chunks import STUD_HEIGHT
from blockbuddies.games.blocks.scene.park import plate_corners
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.mesh import Point3

CLOSE_UP_ROOM = 2.5  # cells


def board_camera() -> FixedCamera:
    return FixedCamera(target=(WIDTH / 2, 2, WIDTH / 2), distance=58, turn_degrees=30, pitch_degrees=43)


def board_extent() -> list[Point3]:
    """The points that must be in view: the plate, and the top of the highest layer."""
    return [*plate_corners(), *((x, LAYERS + STUD_HEIGHT, z) for x, z in product((0, WIDTH), repeat=2))]


def around(cells: Iterable[Cell]) -> list[Point3]:
    """Points for a close-up of some blocks, with room to spare and the ground beneath them."""
    xs, ys, zs = zip(*cells, strict=True)
    across, deep = ((min(each) - CLOSE_UP_ROOM, max(each) + 1 + CLOSE_UP_ROOM) for each in (xs, zs))
    return list(product(across, (0, max(ys) + 1), deep))
