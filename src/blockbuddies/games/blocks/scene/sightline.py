"""What a line through the board meets: what hides a point from the camera, and what a pointer is on."""

import math
from collections.abc import Container, Iterator
from typing import NamedTuple

from blockbuddies.components.blocks import LAYERS, Plot
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.shapes import Point3
from blockbuddies.render.camera import PerspectiveCamera

Ray = tuple[Point3, Point3]  # a start and a direction
STRIDE = 0.3  # layers between the points that `is_hidden` tries


class Hit(NamedTuple):
    cell: Cell  # under the floor, if that is what was hit
    side: Cell  # by which the ray came in

    @property
    def before(self) -> Cell:
        (x, y, z), (dx, dy, dz) = self
        return x + dx, y + dy, z + dz


def crossed(ray: Ray, plot: Plot) -> Iterator[Hit]:
    """Each cell of the board that it passes through, in order, and last any floor tile that it ends on."""
    start, way = ray[0], [part or 1e-9 for part in ray[1]]
    walls = [
        sorted(((0 - at) / step, (size - at) / step))
        for at, step, size in zip(start, way, plot.size, strict=True)
    ]
    entered, axis = max((wall[0], axis) for axis, wall in enumerate(walls))
    cell = [math.floor(at + step * (max(entered, 0) + 1e-6)) for at, step in zip(start, way, strict=True)]
    signs = [1 if step > 0 else -1 for step in way]
    while plot.holds(here := (cell[0], cell[1], cell[2])):
        yield Hit(here, (-signs[0] * (axis == 0), -signs[1] * (axis == 1), -signs[2] * (axis == 2)))
        _, axis = min(((cell[n] + (signs[n] > 0) - start[n]) / way[n], n) for n in range(3))
        cell[axis] += signs[axis]
        if cell[1] < 0:
            yield Hit((cell[0], -1, cell[2]), (0, 1, 0))


def first_hit(ray: Ray, solid: Container[Cell], plot: Plot) -> Hit | None:
    return next((hit for hit in crossed(ray, plot) if hit.cell in solid or hit.cell[1] < 0), None)


def in_plane(ray: Ray, hit: Hit, cell: Cell, plot: Plot) -> Cell:
    """Where a drag from `cell` has got to, in the plane of the face on which it began."""
    (start, way), axis = ray, [abs(part) for part in hit.side].index(1)
    far = (hit.cell[axis] + (hit.side[axis] > 0) - start[axis]) / (way[axis] or 1e-9)
    x, y, z = (
        cell[n]
        if n == axis or far < 0
        else min(max(math.floor(start[n] + way[n] * far), 0), plot.size[n] - 1)
        for n in range(3)
    )
    return x, y, z


def hiding(
    camera: PerspectiveCamera, point: Point3, blocks: Container[Cell], but: Cell, plot: Plot
) -> Iterator[Cell]:
    """The blocks between a point and the camera."""
    (x, y, z), (eye_x, minus_z, eye_y) = point, camera.position
    hits = crossed((point, (eye_x - x, eye_y - y, -minus_z - z)), plot)
    return (hit.cell for hit in hits if hit.cell in blocks and hit.cell != but)


def is_hidden(camera: PerspectiveCamera, point: Point3, blocks: Container[Cell], but: Cell) -> bool:
    """A rough answer, in a tenth of the time."""
    (x, y, z), (eye_x, minus_z, eye_y) = point, camera.position
    dx, dz = (eye_x - x) * STRIDE / (eye_y - y), (-minus_z - z) * STRIDE / (eye_y - y)
    while y < LAYERS:
        x, y, z = x + dx, y + STRIDE, z + dz
        if (cell := (math.floor(x), math.floor(y), math.floor(z))) in blocks and cell != but:
            return True
    return False
