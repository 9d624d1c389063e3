"""A small instanced 3D renderer: any number of glossy rounded boxes in one draw call.

A model is a list of boxes, packed once for one way of facing and sorted from back to front. A frame only says
where each model stands. Nothing needs a depth buffer, so models mix with flat shapes on any screen.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from operator import itemgetter

from panda3d.core import (
    LMatrix4,
    LVecBase3,
    NodePath,
    PandaNode,
)

from blockbuddies.core.color import WHITE, Color
from blockbuddies.core.shapes import Box, Joint, Point3, Shape
from blockbuddies.render.instances import Instances
from blockbuddies.render.resources import shader
from blockbuddies.render.viewport import Point

Model = tuple[bytes, ...]
Light = tuple[Point3, Point3]  # what the sun, and the shade, leave of a colour

DAY: Light = ((1.04, 1.03, 1.0), (0.6, 0.62, 0.8))
BRIGHT: Light = ((1.1, 1.09, 1.06), (0.86, 0.87, 0.96))  # for small things on a dark ground
SHARPEST = 0.01  # the least radius
BOX_ATTRIBUTES = ("row_x", "row_y", "row_z", "form", "coat", "cut")
_pack_box, _pack_place = struct.Struct("22f8x").pack, struct.Struct("4f").pack


@lru_cache(maxsize=1024)
def _turning(degrees: Point3, about: Point3 = (0, 0, 0)) -> LMatrix4:
    """A rotation about z, then x, then y."""
    matrix = LMatrix4.translate_mat(-LVecBase3(*about))
    for axis in (2, 0, 1):
        if degrees[axis]:
            matrix *= LMatrix4.rotate_mat(
                degrees[axis], LVecBase3(*(float(axis == each) for each in range(3)))
            )
    return matrix * LMatrix4.translate_mat(*about)


def model_of(
    boxes: Iterable[Box],
    color: Color = WHITE,
    heading: float = 0,
    pitch: float = 0,
    joint: Joint | None = None,
    course: float = 0,
) -> Model:
    """Packs boxes as seen from `pitch` degrees above. At `heading` 0 they face the eye, and at 90 the right.

    `color` is for boxes that have none, and `joint` turns them all. In the world, a `course` of some height
    stripes them like a pile of bricks.
    """
    view, packed = _turning((0, heading, 0)) * _turning((pitch, 0, 0)), []
    view = _turning(*joint) * view if joint else view
    for box in boxes:
        frame = view
        for each in reversed(box.joints):
            frame = _turning(*each) * frame
        own = LMatrix4.scale_mat(*box.squash) * _turning(box.turn) * LMatrix4.translate_mat(*box.at)
        x, y, z = map((own * frame).get_col, range(3))
        radius = max(SHARPEST, min(box.radius, min(box.size) / 2))
        inner = (max(side / 2 - radius, 1e-4) for side in box.size)
        data = _pack_box(*x, *y, *z, *inner, radius, *(box.color or color)[:3], box.outline, box.cut, course)
        packed.append((frame.xform_point(box.sort_at or box.at).z, data))
    return tuple(data for _, data in sorted(packed, key=itemgetter(0)))


@lru_cache(maxsize=2048)
def shape_model(
    shape: Shape, color: Color, heading: float, pitch: float, roll: float = 0, tilt: float = 0
) -> Model:
    """A shape's model, cached. It rolls forwards about its origin, and tilts sideways."""
    return model_of(shape.boxes, color, heading, pitch, ((roll, 0, tilt), (0, 0, 0)))


class Batch:
    """Collects models. Later ones cover earlier ones."""

    def __init__(self) -> None:
        self.parts: list[bytes] = []

    def add(self, model: Model, at: Point, unit: float, stretch: float = 1) -> None:
        """`unit` is the size of one of the model's units. A `stretch` makes it taller and thinner."""
        place = _pack_place(*at, unit / stretch**0.5, unit * stretch)
        if model:
            self.parts += (place.join(model), place)


class Solids:
    """A scene node that shows what a batch last held."""

    def __init__(self, parent: NodePath[PandaNode], fringe: float = 1.5, light: Light = DAY) -> None:
        """`fringe` is the room round each box for its smooth edge: a pixel or more, in the parent's units."""
        self._instances = Instances(parent, shader("solid", "solid"), (*BOX_ATTRIBUTES, "place"))
        self.node = self._instances.node
        self.node.set_shader_inputs(fringe=fringe, sunlight=light[0], skylight=light[1])

    @contextmanager
    def redraw(self) -> Iterator[Batch]:
        batch = Batch()
        yield batch
        self._instances.show(b"".join(batch.parts))
