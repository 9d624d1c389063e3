"""A fixed perspective camera whose picture can be placed and sized freely in the window."""

from __future__ import annotations

import math
from collections.abc import Iterable

from panda3d.core import LMatrix4, LVector3, PerspectiveLens, TransformState

from blockbuddies.render.mesh import Point3, to_panda
from blockbuddies.render.viewport import Point, Rect


class FixedCamera:
    """It never moves: framing only zooms and shifts its film, so the same faces always show."""

    def __init__(self, target: Point3, distance: float, turn_degrees: float, pitch_degrees: float) -> None:
        turn, pitch = math.radians(turn_degrees), math.radians(pitch_degrees)
        flat = distance * math.cos(pitch)
        self.distance = distance
        self.position = to_panda(target) + LVector3(
            -flat * math.sin(turn), -flat * math.cos(turn), distance * math.sin(pitch)
        )
        self.transform = TransformState.make_pos_hpr(self.position, (-turn_degrees, -pitch_degrees, 0))
        self._to_view = LMatrix4(self.transform.get_inverse().get_mat())
        self._focal_length = 1.0
        self._axis: Point = (0, 0)  # where the middle of the lens looks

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
