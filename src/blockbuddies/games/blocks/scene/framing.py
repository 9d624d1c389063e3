"""Where the camera stands, and what it must have in view."""

from collections.abc import Iterable
from itertools import product

from blockbuddies.components.blocks import LAYERS, WIDTH
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.park import PLATE_BORDER
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.pieces import STUD_HEIGHT

MIDDLE, TURN, PITCH = (WIDTH / 2, 2, WIDTH / 2), 30, 37  # the usual view; the angles are in degrees
CLOSE_UP_ROOM = 2.5  # cells


def board_camera() -> PerspectiveCamera:
    return PerspectiveCamera(MIDDLE, distance=58, turn_degrees=TURN, pitch_degrees=PITCH)


def board_extent() -> list[Point3]:
    """The points that must be in view: every cell, and the plate."""
    edges = (-PLATE_BORDER, WIDTH + PLATE_BORDER)
    return [*product(edges, (0,), edges), *product((0, WIDTH), (0, LAYERS + STUD_HEIGHT), (0, WIDTH))]


def every_cell() -> list[Point3]:
    """The corners of a box round them, with room for a cursor."""
    return around([(0, 0, 0), (WIDTH - 1, LAYERS, WIDTH - 1)], room=0.15)


def around(cells: Iterable[Cell], room: float = CLOSE_UP_ROOM) -> list[Point3]:
    """Points for a close-up of some blocks, with room to spare and the ground beneath them."""
    xs, ys, zs = zip(*cells, strict=True)
    across, deep = ((min(each) - room, max(each) + 1 + room) for each in (xs, zs))
    return list(product(across, (0, max(ys) + 1), deep))
