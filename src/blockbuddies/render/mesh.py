"""Solid shapes for simplepbr. Points are the board's (x, y up, z), and become Panda3D's here."""

from __future__ import annotations

import math
import struct
from array import array
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import Geom, GeomNode, LPoint3, LVector3

from blockbuddies.core.color import WHITE, Color, linear
from blockbuddies.core.shapes import Point3
from blockbuddies.render.quads import quad_geom, vertex_format
from blockbuddies.render.viewport import Point

FORMAT = vertex_format(
    ("vertex", 3, Geom.C_point),
    ("normal", 3, Geom.C_normal),
    ("tangent", 4, Geom.C_other),
    ("color", 4, Geom.C_color),
    ("texcoord", 2, Geom.C_texcoord),
)
_FLOATS = 16  # in a vertex
_pack = struct.Struct(f"{_FLOATS}f").pack


def to_panda(point: Point3) -> LPoint3:
    return LPoint3(point[0], -point[2], point[1])


def circle(x: float, z: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """An outline on the ground, anticlockwise from above."""
    angles = (turn + math.tau * side / sides for side in range(sides))
    return [(x + radius * math.cos(angle), z - radius * math.sin(angle)) for angle in angles]


def level(outline: Sequence[Point], y: float) -> list[Point3]:
    return [(x, y, z) for x, z in outline]


class Mesh:
    def __init__(self) -> None:
        self._vertices: list[bytes] = []

    def vertices(self) -> bytes:
        return b"".join(self._vertices)

    def moved(self, to: Point3) -> Mesh:
        """A copy somewhere else, which is far quicker than making it again."""
        numbers, copy = array("f", self.vertices()), Mesh()
        for axis, step in enumerate(to_panda(to)):
            numbers[axis::_FLOATS] = array("f", [at + step for at in numbers[axis::_FLOATS]])
        copy._vertices = [numbers.tobytes()]
        return copy

    def node(self, name: str) -> GeomNode:
        node = GeomNode(name)
        node.add_geom(quad_geom(FORMAT, self.vertices()))
        return node

    def quad(
        self,
        corners: Sequence[Point3],
        color: Color = WHITE,
        *,
        far_color: Color | None = None,
        uvs: Sequence[Point] = ((0, 0),) * 4,
    ) -> None:
        """A flat face, anticlockwise from outside. `far_color` is that of its last two corners."""
        a, b, c, d = points = [to_panda(corner) for corner in corners]
        normal = LVector3(c - a).cross(d - b).normalized()
        tangent = LVector3(b - a).normalized()
        near, far = linear(color), linear(far_color or color)
        for point, tint, uv in zip(points, (near, near, far, far), uvs, strict=True):
            self._vertices.append(_pack(*point, *normal, *tangent, 1, *tint, *uv))

    def band(
        self,
        lower: Sequence[Point3],
        upper: Sequence[Point3],
        color: Color = WHITE,
        *,
        upper_color: Color | None = None,
        uv: Point = (0, 0),
    ) -> None:
        """The wall between two closed loops of equal length."""
        for a, b in pairwise([*range(len(lower)), 0]):
            self.quad((lower[a], lower[b], upper[b], upper[a]), color, far_color=upper_color, uvs=(uv,) * 4)

    def cap(self, loop: Sequence[Point3], color: Color = WHITE, *, uv: Point = (0, 0)) -> None:
        """Fill a flat, convex loop with an even number of corners."""
        for a in range(len(loop) // 2 - 1):
            self.quad((loop[a], loop[a + 1], loop[-a - 2], loop[-a - 1]), color, uvs=(uv,) * 4)
