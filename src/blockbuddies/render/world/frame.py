"""All that moves in one frame of the world: models, what they leave on the floor, and words."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from blockbuddies.core.color import Color
from blockbuddies.core.shapes import Point3, Shape
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.labels import Words
from blockbuddies.render.sketch import Pen
from blockbuddies.render.solids import Model, shape_model
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.render.world import decals
from blockbuddies.render.world.director import PITCH
from blockbuddies.render.world.settings.base import Setting

FACING_PITCH = 26  # degrees; what has a face leans back so as to be seen from no higher than this
SOLID, WHERE_LAND_HIDES_IT, OVER_EVERYTHING = range(3)  # the last two show only its outline
_pack_place = struct.Struct("8f").pack


@dataclass
class Frame:
    camera: PerspectiveCamera
    setting: Setting
    time: float
    floor_below: Callable[[Point3], float]  # the height of the land, or else the water, beneath a point
    pen: Pen  # for flat things over the world
    leaning_back: float  # degrees
    window: Rect
    decals: list[bytes] = field(default_factory=list)
    labels: list[tuple[Words, Point]] = field(default_factory=list)
    keep_clear: Sequence[Point3] = ()  # a model or a shadow that would crowd one of these is left out
    _models: list[tuple[float, bytes]] = field(default_factory=list)

    def model(
        self,
        model: Model,
        at: Point3,
        scale: float = 1,
        stretch: float = 1,
        *,
        facing: bool = False,
        depth: float | None = None,
        shown: int = SOLID,
        lean: float = 0,
    ) -> None:
        """Adds a model that was made for `PITCH`, or for `FACING_PITCH` if it is `facing`.

        A greater `depth` covers a lesser. `lean` is how far its top goes sideways for each cell of height.
        """
        pitch = FACING_PITCH + self.leaning_back if facing else PITCH
        place = _pack_place(*at, scale, stretch, math.radians(pitch), shown, lean)
        if model and not (self.keep_clear and self._crowds(at)):
            self._models.append((depth_of(at) if depth is None else depth, place.join(model) + place))

    def shape(
        self, shape: Shape, color: Color, at: Point3, scale: float = 1, turn: Point3 = (0, 0, 0)
    ) -> None:
        """`turn` is in degrees about x, y and z. Each different one is cached, so keep to a few."""
        self.model(shape_model(shape, color, turn[1], PITCH, turn[0], turn[2]), at, scale)

    def shadow(self, at: Point3, radius: float, height: float, floor: float | None = None) -> None:
        """Adds the shadow of something that stands or flies there."""
        if self.keep_clear and self._crowds(at):
            return
        floor = self.floor_below(at) if floor is None else floor
        lowest, setting = at[1] - floor, self.setting
        self.decals.append(
            decals.shadow((at[0], floor, at[2]), lowest, lowest + height, radius, setting.to_sun, 0.27)
        )

    def shows(self, at: Point3, reach: float = 3) -> bool:
        """Whether anything within `reach` cells of there might be seen. On a long course, most is not."""
        (x, y), (left, top, right, bottom) = self.camera.project(at), self.window
        if left < x < right and top < y < bottom:
            return True
        return max(left - x, x - right, top - y, y - bottom) < reach * self.camera.unit_at(at)

    def text_size(self, usual: float) -> float:
        """Words shrink with a world that is small in the window, but stay large enough to read."""
        return usual * max(0.75, min(1, round(self.camera.unit / 8) / 4))

    def label(self, words: Words, at: Point3) -> None:
        self.labels.append((words, self.camera.project(at)))

    def models(self) -> bytes:
        """The packed rows of all the models, from back to front."""
        return b"".join(rows for _, rows in sorted(self._models, key=itemgetter(0)))

    def _crowds(self, at: Point3) -> bool:
        return any(abs(at[0] - x) < 1.5 and at[2] > z - 2 for x, _, z in self.keep_clear)


def depth_of(at: Point3) -> float:
    return at[2] + at[1] / 3
