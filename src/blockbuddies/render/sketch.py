"""Smooth flat shapes, any number of them in one draw call."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise

from panda3d.core import (
    BoundingBox,
    BoundingVolume,
    Geom,
    GeomNode,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    TransparencyAttrib,
)

from blockbuddies.core.color import CLEAR, Color, mixed
from blockbuddies.render.quads import quad_geom, vertex_format
from blockbuddies.render.resources import shader
from blockbuddies.render.viewport import Point, Rect

_FORMAT = vertex_format(
    ("vertex", 3, Geom.C_point),
    ("place", 3, Geom.C_other),
    ("form", 4, Geom.C_other),
    ("fill", 4, Geom.C_other),
    ("edge", 4, Geom.C_other),
)
_pack_place = struct.Struct("6f").pack
_pack_look = struct.Struct("12f").pack

_HUGE = 4096.0  # half the size of a box whose edge is never near
_RIM_SIDES = 24
_RIM_TURNS = [math.tau * side / _RIM_SIDES for side in range(_RIM_SIDES)]


@lru_cache(maxsize=256)
def _hard_look(color: Color) -> bytes:
    return _pack_look(_HUGE, _HUGE, 0, 0, *color, *CLEAR)


class Pen:
    """Collects shapes. Later ones cover earlier ones."""

    def __init__(self, fringe: float = 1.5) -> None:
        self._fringe = fringe  # room round each shape for its smooth edge: about a pixel or more
        self._parts: list[bytes] = []

    def vertices(self) -> bytes:
        return b"".join(self._parts)

    def stamp(self, vertices: bytes) -> None:
        """What another pen drew, which is far quicker than drawing it again."""
        self._parts.append(vertices)

    def box(
        self,
        center: Point,
        size: Point,
        fill: Color,
        *,
        radius: float = 0,
        angle: float = 0,
        border: float = 0,
        edge: Color = CLEAR,
        blur: float = 0,
        fade_to: Color | None = None,
    ) -> None:
        """The angle is clockwise, in radians. The border lies inside. `fade_to` colours the bottom."""
        x, y = center
        half_width, half_height = size[0] / 2, size[1] / 2
        radius = min(radius, half_width, half_height)
        top = _pack_look(half_width, half_height, radius, blur, *fill, *edge)
        bottom = _pack_look(half_width, half_height, radius, blur, *fade_to, *edge) if fade_to else top
        margin = self._fringe + blur / 2
        u, v = half_width + margin, half_height + margin
        cos, sin = math.cos(angle), math.sin(angle)
        ux, uy, vx, vy = u * cos, u * sin, -v * sin, v * cos
        self._parts += (
            *(_pack_place(x - ux - vx, y - uy - vy, 0, -u, -v, border), top),
            *(_pack_place(x - ux + vx, y - uy + vy, 0, -u, v, border), bottom),
            *(_pack_place(x + ux + vx, y + uy + vy, 0, u, v, border), bottom),
            *(_pack_place(x + ux - vx, y + uy - vy, 0, u, -v, border), top),
        )

    def disc(
        self,
        center: Point,
        radius: float,
        fill: Color,
        *,
        border: float = 0,
        edge: Color = CLEAR,
        blur: float = 0,
    ) -> None:
        self.box(center, (2 * radius, 2 * radius), fill, radius=radius, border=border, edge=edge, blur=blur)

    def rim(self, center: Point, inner: float, radius: float, color: Color) -> None:
        """A disc less its middle. Unlike a ring's, the pixels in the middle cost nothing."""
        look, (x, y) = _pack_look(radius, radius, radius, 0, *color, *CLEAR), center
        outer = (radius + self._fringe) / math.cos(math.pi / _RIM_SIDES)
        ways = [(math.cos(turn), math.sin(turn)) for turn in _RIM_TURNS]
        for start, end in pairwise([*ways, ways[0]]):
            for (cos, sin), far in ((start, inner), (start, outer), (end, outer), (end, inner)):
                self._parts += (_pack_place(x + far * cos, y + far * sin, 0, far * cos, far * sin, 0), look)

    def ring(self, center: Point, radius: float, width: float, color: Color) -> None:
        self.disc(center, radius + width / 2, (*color[:3], 0), border=width, edge=color)

    def line(
        self,
        start: Point,
        end: Point,
        width: float,
        color: Color,
        *,
        blur: float = 0,
        border: float = 0,
        edge: Color = CLEAR,
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        middle = (start[0] + dx / 2, start[1] + dy / 2)
        size = (math.hypot(dx, dy) + width, width)
        self.box(
            middle, size, color, radius=width, angle=math.atan2(dy, dx), blur=blur, border=border, edge=edge
        )

    def path(self, points: Sequence[Point], width: float, color: Color) -> None:
        for start, end in pairwise(points):
            self.line(start, end, width, color)

    def arc(
        self, center: Point, radius: float, turns: tuple[float, float], width: float, color: Color
    ) -> None:
        """`turns` are its two ends, as shares of a circle, clockwise from the top."""
        steps = max(2, round(abs(turns[1] - turns[0]) * 36))
        angles = [math.tau * (turns[0] + (turns[1] - turns[0]) * step / steps) for step in range(steps + 1)]
        x, y = center
        self.path([(x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles], width, color)

    def gradient(self, area: Rect, top: Color, bottom: Color) -> None:
        """A hard-edged rectangle."""
        left, upper, right, lower = area
        above, below = _hard_look(top), _hard_look(bottom)
        self._parts += (
            *(_pack_place(left, upper, 0, 0, 0, 0), above, _pack_place(right, upper, 0, 0, 0, 0), above),
            *(_pack_place(right, lower, 0, 0, 0, 0), below, _pack_place(left, lower, 0, 0, 0, 0), below),
        )

    def facet(self, corners: Sequence[Point], color: Color, *, fade_to: Color | None = None) -> None:
        """A hard-edged shape with four corners, of which `fade_to` colours the last two.

        Unlike smooth shapes, facets meet with no seam.
        """
        first, last = _hard_look(color), _hard_look(fade_to or color)
        for (x, y), look in zip(corners, (first, first, last, last), strict=True):
            self._parts += (_pack_place(x, y, 0, 0, 0, 0), look)

    def polygon(self, points: Sequence[Point], color: Color, *, fade_to: Color | None = None) -> None:
        """A shape whose corners can all be seen from its middle, such as a triangle or a star."""
        count = len(points)
        if count < 3:
            return
        xs, ys = zip(*points, strict=True)
        mx, my = sum(xs) / count, sum(ys) / count
        tints = dict.fromkeys((my, *ys), color)
        if fade_to:
            top, bottom = min(ys), max(ys)
            tints = {y: mixed(color, fade_to, (y - top) / (bottom - top)) for y in tints}

        hub = _pack_place(mx, my, 0, 0, 0, 0)
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            # Each side is a wedge from the middle. To the shader it is part of a box that ends at that side.
            reach = abs((ax - mx) * (by - my) - (ay - my) * (bx - mx)) / (math.hypot(bx - ax, by - ay) or 1)
            if reach < 1e-6:
                continue
            hub_look = a_look = b_look = _pack_look(reach, _HUGE, 0, 0, *tints[my], *CLEAR)
            if fade_to:
                a_look, b_look = (_pack_look(reach, _HUGE, 0, 0, *tints[y], *CLEAR) for y in (ay, by))
            rim = reach + min(self._fringe, reach)
            grow = rim / reach
            self._parts += (
                *(hub, hub_look),
                *(_pack_place(mx + (ax - mx) * grow, my + (ay - my) * grow, 0, rim, 0, 0), a_look),
                *(_pack_place(mx + (bx - mx) * grow, my + (by - my) * grow, 0, rim, 0, 0), b_look),
                *(hub, hub_look),
            )


class Sketch:
    """A scene node that shows what a pen last drew on it."""

    def __init__(self, parent: NodePath[PandaNode], fringe: float = 1.5, *, hard: bool = False) -> None:
        """A `hard` sketch is cheaper, and holds only gradients and facets. It starts opaque."""
        self._fringe = fringe
        self._geoms = GeomNode("sketch")
        # The shader turns y downwards, so Panda3D's own idea of the bounds would be wrong.
        self._geoms.set_bounds(OmniBoundingVolume())
        self._geoms.set_final(True)
        self.node = parent.attach_new_node(self._geoms)
        self.node.set_shader(shader("shape", "facet" if hard else "shape"))
        self.node.set_transparency(TransparencyAttrib.M_none if hard else TransparencyAttrib.M_alpha)

    def confine(self, area: Rect) -> None:
        """Promise that all of it lies there, so that it is skipped when only another part is drawn."""
        self._geoms.set_bounds(BoundingBox((area.left, -1, -area.bottom), (area.right, 1, -area.top)))
        self._geoms.set_bounds_type(BoundingVolume.BT_box)

    @contextmanager
    def redraw(self) -> Iterator[Pen]:
        pen = Pen(self._fringe)
        yield pen
        self._geoms.remove_all_geoms()
        if vertices := pen.vertices():
            self._geoms.add_geom(quad_geom(_FORMAT, vertices))
