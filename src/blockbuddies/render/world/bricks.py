"""Meshes of bricks. Each look is packed once, and then put anywhere by joining bytes."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import BoundingBox, Geom, GeomNode, LMatrix3, LVector3

from blockbuddies.core.color import INK, Color, mixed
from blockbuddies.core.pieces import CUBE, Step
from blockbuddies.core.shapes import Point3
from blockbuddies.render.pieces import Face, faces_of
from blockbuddies.render.quads import quad_geom, vertex_format
from blockbuddies.render.world.atlas import BLANK, SIDE, STUD, face_at

Mesh = tuple[bytes, ...]  # corners, four to a face, which lack only their origin

ROUND = ("round", "cone", "post")  # the pieces that are shaded as if they had no facets
_FORMAT = vertex_format(
    ("vertex", 3, Geom.C_point),
    ("normal", 3, Geom.C_normal),
    ("tint", 4, Geom.C_other),
    ("face", 2, Geom.C_other),
    ("origin", 3, Geom.C_other),
)
_pack_corner, _pack_origin = struct.Struct("12f").pack, struct.Struct("3f").pack
_AROUND = ((0, 1), (1, 1), (1, 0), (0, 0))  # a face's corners, anticlockwise from its lower left


class Brick(NamedTuple):
    """Its origin is the middle of its underside."""

    color: Color
    size: Point3 = (1, 1, 1)
    piece: str = CUBE
    turn: float = 0  # degrees, anticlockwise from above
    tilt: float = 0  # degrees, anticlockwise from the front, before it turns
    glow: float = 0  # at 1 it shows its full colour in any light
    mark: str = STUD  # on its top
    cracks: int = 0
    side_shade: float = 0  # how much darker its sides are, so that a step shows on a floor of one colour
    stud: bool = False  # a modelled one, which shows against the sky
    covered: frozenset[Step] = frozenset()  # the sides that need no face


def placed(mesh: Mesh, at: Point3) -> bytes:
    origin = _pack_origin(*at)
    return origin.join(mesh) + origin if mesh else b""


def node_of(faces: bytes, low: Point3, high: Point3) -> GeomNode:
    """The shader adds each origin, so Panda3D must be told the bounds."""
    node = GeomNode("bricks")
    if faces:
        node.add_geom(quad_geom(_FORMAT, faces))
    node.set_bounds_type(BoundingBox.BT_box)
    node.set_bounds(BoundingBox(low, high))
    node.set_final(True)
    return node


def quad(
    corners: Sequence[Point3], normal: Point3, colors: Sequence[Color], mark: str, cracks: int = 0
) -> Mesh:
    """The corners go anticlockwise from the lower left, each with a colour."""
    return tuple(
        _pack_corner(*corner, *normal, *color[:3], 1 - color[3], *face_at(mark, cracks, *place))
        for corner, color, place in zip(corners, colors, _AROUND, strict=True)
    )


@lru_cache(maxsize=4096)
def mesh_of(brick: Brick) -> Mesh:
    """A brick's faces, less those that look down or away, since the camera never goes round to them."""
    quarters, rest = (
        divmod(brick.turn, 90) if not brick.tilt and brick.size[0] == brick.size[2] else (0, brick.turn)
    )
    turning = LMatrix3.rotate_mat(brick.tilt, (0, 0, 1)) * LMatrix3.rotate_mat(rest, (0, 1, 0))
    shaping = LMatrix3.scale_mat(*brick.size) * turning
    bending = LMatrix3.scale_mat(*(1 / side for side in brick.size)) * turning  # what that does to normals
    corners = []
    for face in faces_of(brick.piece, int(quarters) % 4, brick.covered, brick.stud):
        flat = bending.xform(face.normal).normalized()
        if flat.y * 0.9 + flat.z * 0.45 < -0.25:
            continue
        color = mixed(face.color or brick.color, INK, brick.side_shade * (1 - max(0, flat.y)))
        paint = (*color[:3], max(brick.glow, brick.piece == "lamp" and not face.color))
        for (x, y, z), place in zip(face.corners, _atlas_places(face, brick), strict=True):
            normal = flat
            if face.stud or brick.piece in ROUND:
                outwards = LVector3(x - 0.5, 0, z - 0.5).normalized() * math.hypot(*face.normal[::2])
                normal = bending.xform((outwards.x, face.normal[1], outwards.z)).normalized()
            corners.append(_pack_corner(*shaping.xform((x - 0.5, y, z - 0.5)), *normal, *paint, *place))
    return tuple(corners)


def _atlas_places(face: Face, brick: Brick) -> list[tuple[float, float]]:
    """A rectangle gets a bevel, and on top the brick's mark too. Any other face is plain."""
    boxy = brick.piece in (CUBE, "slab") and not face.stud
    if not (boxy or face.whole) or face.color:
        return [face_at(BLANK, 0, 0.5, 0.5)] * 4
    if face.normal[1] > 0.99:
        return [face_at(SIDE if brick.stud else brick.mark, brick.cracks, x, z) for x, _, z in face.corners]
    top, sideways = max(y for _, y, _ in face.corners) or 1, abs(face.normal[0]) > 0.5
    return [face_at(SIDE, 0, z if sideways else x, 1 - y / top) for x, y, z in face.corners]
