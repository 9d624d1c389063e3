"""Where the camera stands: as near as shows what matters, gliding there, and then at rest."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blockbuddies.core.shapes import Point3
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.viewport import Rect

PITCH = 42  # degrees down, in play
FOCAL_LENGTH = 1450  # in the viewport's units
NEAREST = 7  # cells
_ANYWHERE = Rect(0, 0, 1, 1)
_CRAWLS = (0.08, 0.08, 0.08, 0.3, 0.4, 0.4, 3, 3)  # the least speed of each part of a gliding pose


class CameraPose(NamedTuple):
    x: float  # of what it looks at
    y: float
    z: float
    distance: float
    pitch: float
    turn: float
    across: float  # where in the window that is
    down: float


@lru_cache(maxsize=8)
def pose_for(points: tuple[Point3, ...], area: Rect, pitch: float = PITCH, turn: float = 0) -> CameraPose:
    """The nearest pose from which all the points are seen within the area."""
    axes, (wide, tall) = _axes(pitch, turn), _slopes(area)
    seen = [[_dot(point, axis) for axis in axes] for point in points]
    # Each side of the area is a plane through the eye, which is pushed out until it touches a point.
    right, left = (max(way * x + wide * z for x, _, z in seen) for way in (1, -1))
    top, bottom = (max(way * y + tall * z for _, y, z in seen) for way in (1, -1))
    eye = max((right + left) / 2 / wide, (top + bottom) / 2 / tall)
    depth = sum(z for _, _, z in seen) / len(seen)
    x, y, z = (
        _dot(((right - left) / 2, (top - bottom) / 2, depth), column) for column in zip(*axes, strict=True)
    )
    return CameraPose(x, y, z, max(NEAREST, eye - depth), pitch, turn, *area.center)


def backed_off(pose: CameraPose, points: Sequence[Point3], area: Rect) -> CameraPose:
    """A pose, moved as much further back as keeps the points within an area."""
    (rx, _, rz), (ux, uy, uz), (bx, by, bz) = _axes(pose.pitch, pose.turn)
    rooms = (pose.across - area.left, area.right - pose.across, pose.down - area.top, area.bottom - pose.down)
    left, right, top, bottom = (FOCAL_LENGTH / max(room, 1) for room in rooms)
    distance = pose.distance
    for x, y, z in points:
        x, y, z = x - pose.x, y - pose.y, z - pose.z
        across, up = x * rx + z * rz, x * ux + y * uy + z * uz
        needed = x * bx + y * by + z * bz + max(-across * left, across * right, up * top, -up * bottom)
        distance = max(distance, needed)
    return pose._replace(distance=distance)


class Director:
    def __init__(self) -> None:
        self.camera = PerspectiveCamera((0, 0, 0), NEAREST, 0, PITCH)
        self.pose: CameraPose | None = None
        self._lead: CameraPose | None = None  # it follows this, and so starts gently

    def cut(self, pose: CameraPose) -> None:
        self._lead = pose
        self._take(pose)

    def glide(
        self,
        goal: CameraPose,
        seconds: float,
        rate: float,
        keep: Sequence[Point3] = (),
        within: Rect = _ANYWHERE,
    ) -> None:
        """A higher `rate` gets there sooner. All the way, the points to `keep` stay `within` an area."""
        if self.pose and self._lead and (self.pose, self._lead) != (goal, goal):
            self._lead = _towards(self._lead, goal, rate * seconds)
            goal = _towards(self.pose, self._lead, rate * seconds)
        self._take(backed_off(goal, keep, within))

    def _take(self, pose: CameraPose) -> None:
        if pose != self.pose:
            self.pose, self.camera.distance = pose, pose.distance
            self.camera.look_at(pose[:3], pose.turn, pose.pitch)
            self.camera.center((pose.across, pose.down), FOCAL_LENGTH / pose.distance)


def _towards(pose: CameraPose, goal: CameraPose, step: float) -> CameraPose:
    """One step of a glide. It slows only down to a crawl, so that it arrives and the picture can be kept."""
    left = math.exp(-step)
    return CameraPose(
        *(
            there + math.copysign(max(0, abs(here - there) * left - crawl * step), here - there)
            for here, there, crawl in zip(pose, goal, _CRAWLS, strict=True)
        )
    )


def _axes(pitch: float, turn: float) -> tuple[Point3, Point3, Point3]:
    """The camera's right, its up, and the way to its eye."""
    sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    up, flat = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
    return (cos, 0, sin), (up * sin, flat, -up * cos), (-flat * sin, up, flat * cos)


def _slopes(area: Rect) -> tuple[float, float]:
    return max(1, area.width) / 2 / FOCAL_LENGTH, max(1, area.height) / 2 / FOCAL_LENGTH


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
