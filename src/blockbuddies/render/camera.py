"""A perspective camera whose picture can be placed and sized freely in the window."""

from __future__ import annotations

import math
from collections.abc import Iterable

from panda3d.core import LMatrix4, LVector3, PerspectiveLens, TransformState

from blockbuddies.core.shapes import Point3
from blockbuddies.render.mesh import to_panda
from blockbuddies.render.viewport import Point, Rect

TO_PANDA = LMatrix4(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1)
FROM_PANDA = LMatrix4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1)


class PerspectiveCamera:
    """It keeps its distance from its target. Framing only zooms and shifts its film."""

    def __init__(self, target: Point3, distance: float, turn_degrees: float, pitch_degrees: float) -> None:
        self.distance = distance
        self.version = 0  # it grows with every change, for those who keep what they have projected
        self._focal_length = 1.0
        self._axis: Point = (0, 0)  # where the middle of the lens looks
        self.look_at(target, turn_degrees, pitch_degrees)

    def look_at(self, target: Point3, turn_degrees: float, pitch_degrees: float) -> None:
        turn, pitch = math.radians(turn_degrees), math.radians(pitch_degrees)
        flat = math.cos(pitch)
        self.to_the_eye: Point3 = (-flat * math.sin(turn), math.sin(pitch), flat * math.cos(turn))
        self.position = to_panda(target) + LVector3(to_panda(self.to_the_eye)) * self.distance
        self.transform = TransformState.make_pos_hpr(self.position, (-turn_degrees, -pitch_degrees, 0))
        self._to_view = LMatrix4(self.transform.get_inverse().get_mat())
        self.version += 1

    def center(self, at: Point, unit: float) -> None:
        """Show the target at a point of the window."""
        self._focal_length, self._axis = unit * self.distance, at
        self.version += 1

    @property
    def to_view(self) -> LMatrix4:
        """From the world's x, y and z to the camera's own: right, up and towards the eye."""
        return TO_PANDA * self._to_view * FROM_PANDA

    @property
    def optics(self) -> Point3:
        """Where in the window it looks, and its focal length."""
        return *self._axis, self._focal_length

    def unit_at(self, point: Point3) -> float:
        """The size on screen of one unit that is there."""
        return self._focal_length / max(1, self._to_view.xform_point(to_panda(point)).y)

    def ray(self, at: Point) -> tuple[Point3, Point3]:
        """The eye, and the direction in which it sees a point of the window."""
        seen = (at[0] - self._axis[0], self._focal_length, self._axis[1] - at[1])
        way, eye = self.transform.get_mat().xform_vec(seen).normalized(), self.position
        return (eye.x, eye.z, -eye.y), (way.x, way.z, -way.y)

    @property
    def unit(self) -> float:
        """The size on screen of one unit at the target."""
        return self._focal_length / self.distance

    def frame(self, points: Iterable[Point3], area: Rect) -> None:
        """Make the points as large as will fit in the middle of the area."""
        self._focal_length, self._axis = 1, (0, 0)
        seen = Rect.around(map(self.project, points))
        zoom = max(1, min(area.width / seen.width, area.height / seen.height))
        self._focal_length = zoom
        self._axis = (area.center[0] - seen.center[0] * zoom, area.center[1] - seen.center[1] * zoom)
        self.version += 1

    def project(self, point: Point3) -> Point:
        x, depth, up = self._to_view.xform_point((point[0], -point[2], point[1]))
        zoom = self._focal_length / depth
        return self._axis[0] + x * zoom, self._axis[1] - up * zoom

    def lens(self, part: Rect) -> PerspectiveLens:
        """An off-axis lens that sees just one part of the window, so that culling drops the rest."""
        lens = PerspectiveLens()
        lens.set_film_size(part.width, part.height)
        lens.set_focal_length(self._focal_length)
        lens.set_film_offset(part.center[0] - self._axis[0], self._axis[1] - part.center[1])
        lens.set_near_far(self.distance / 4, self.distance * 12)
        return lens
