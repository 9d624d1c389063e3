"""Whether blocks stand between a point and the camera."""

import math
from collections.abc import Container

from blockbuddies.components.blocks import LAYERS
from blockbuddies.components.blocks.events import Cell
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.mesh import Point3

STRIDE = 0.3  # layers between the points that are tried


def is_hidden(camera: FixedCamera, point: Point3, blocks: Container[Cell], but: Cell) -> bool:
    (x, y, z), (eye_x, minus_z, eye_y) = point, camera.position
    dx, dz = (eye_x - x) * STRIDE / (eye_y - y), (-minus_z - z) * STRIDE / (eye_y - y)
    while y < LAYERS:
        x, y, z = x + dx, y + STRIDE, z + dz
        if (cell := (math.floor(x), math.floor(y), math.floor(z))) in blocks and cell != but:
            return True
    return False
