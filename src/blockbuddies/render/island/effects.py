"""Dust, stars, splashes and things that tumble. They are decoration, with no effect on a match."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from blockbuddies.components.island import CELL
from blockbuddies.components.island.events import (
    Crashed,
    Dashed,
    Exploded,
    Froze,
    IslandEvent,
    Jumped,
    Landed,
    Shoved,
    Sparkled,
    Splashed,
)
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE, Color, faded, rgb
from blockbuddies.core.shapes import Box, Point3, Shape
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.world import decals
from blockbuddies.render.world.frame import Frame
from blockbuddies.render.world.ground import SEA

# For each event: how many specks, their speed and height in cells, their gravity, and their colour.
_BURSTS: dict[type, tuple[int, float, float, float, Color | None]] = {
    Landed: (6, 2.4, 0, 0, WHITE),
    Jumped: (3, 1.5, 0, 0, WHITE),
    Dashed: (6, 2.2, 0.2, 0, WHITE),
    Shoved: (10, 6, 1, 0, rgb(0xFFE81F)),
    Splashed: (12, 3.4, 0, 22, rgb(0xE3FAFF)),
    Exploded: (22, 9, 0.6, 5, rgb(0xFF9124)),
    Crashed: (5, 3.2, 0.2, 2, WHITE),
    Froze: (10, 4, 1, 8, rgb(0xBDF1FF)),
    IslandEvent: (3, 2, 0.4, 4, WHITE),
    Sparkled: (10, 4.6, 1, 6, None),
}
TILE = Shape((Box((0, -0.16, 0), (0.94, 0.32, 0.94), None, 0.06, outline=0.02),))
MOST_TUMBLING = 20  # a whole floor that falls at once must not slow the frame
GRAVITY = 16  # cells a second, each second
RIPPLE_SECONDS, FLASH_SECONDS = 0.7, 0.35
FIRE = rgb(0xFFD42E)


@dataclass(slots=True)
class _Tumbler:
    shape: Shape
    color: Color
    start: Point3
    velocity: Point3
    spin: float  # degrees a second
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self._particles, self._random = Particles(), Random(0)
        self._tumblers: list[_Tumbler] = []
        self._ripples: list[tuple[Point3, float]] = []  # each with its age
        self._flashes: list[tuple[Point3, float, float]] = []  # each with its radius and its age

    def burst(self, event: IslandEvent, camera: PerspectiveCamera, sides: Sequence[Side]) -> None:
        """A game's own kind of event looks like the kind that it is based on."""
        kind = next(kind for kind in type(event).__mro__ if kind in _BURSTS)
        if kind is Splashed:
            self._splash((event.x / CELL, SEA, event.z / CELL), camera, _BURSTS[kind][0])
            return
        if isinstance(event, Exploded):
            self._flashes.append(((event.x / CELL, event.y / CELL, event.z / CELL), event.radius / CELL, 0))
        count, speed, height, gravity, color = _BURSTS[kind]
        color = color or (sides[event.seat - 1].color if event.seat else WHITE)
        at = (event.x / CELL, event.y / CELL + height, event.z / CELL)
        self._spray(at, camera, count if event.seat or kind is not Landed else 2, speed, gravity, color)

    def drop_tiles(self, fallen: Sequence[tuple[Point3, Color]]) -> None:
        """They tip into the sea, or break on the floor beneath."""
        room = max(0, MOST_TUMBLING - len(self._tumblers))
        for at, color in self._random.sample(fallen, min(room, len(fallen))):
            spin = self._random.choice((-1, 1)) * self._random.uniform(120, 220)
            self._tumblers.append(_Tumbler(TILE, color, at, (0, 0, 0), spin))

    def scatter(self, shape: Shape, color: Color, at: Point3) -> None:
        """One thing flies off, and is gone when it lands."""
        if len(self._tumblers) < MOST_TUMBLING:
            angle = self._random.uniform(0, math.tau)
            velocity = (3 * math.cos(angle), self._random.uniform(3, 5), 3 * math.sin(angle))
            self._tumblers.append(_Tumbler(shape, color, at, velocity, 500))

    def draw(self, frame: Frame, seconds: float) -> None:
        flying = []
        for each in self._tumblers:
            x, y, z = (at + speed * each.age for at, speed in zip(each.start, each.velocity, strict=True))
            at = (x, y - GRAVITY * each.age**2 / 2, z)
            floor = frame.floor_below((x, each.start[1], z))
            if at[1] >= floor:
                frame.shape(
                    each.shape, each.color, at, 1, (round(each.spin * each.age / 15) * 15 % 360, 0, 0)
                )
                each.age += seconds
                flying.append(each)
            elif floor == SEA:
                self._splash((x, SEA, z), frame.camera, 4)
            else:
                self._spray((x, floor, z), frame.camera, 4, 2.4, 6, each.color)
        self._tumblers = flying
        for at, age in self._ripples:
            share = age / RIPPLE_SECONDS
            frame.decals.append(
                decals.ring(at, 0.4 + 1.1 * share**0.6, 0.16, faded(frame.setting.foam, 1 - share))
            )
        self._ripples = [(at, age + seconds) for at, age in self._ripples if age + seconds < RIPPLE_SECONDS]
        for at, radius, age in self._flashes:
            share = age / FLASH_SECONDS
            fire, size = faded(FIRE, 0.9 * (1 - share)), radius * share**0.35
            frame.decals.append(decals.ring(at, size + 0.1, 0.3, faded(WHITE, 1 - share), fire))
        self._flashes = [
            (at, size, age + seconds) for at, size, age in self._flashes if age + seconds < FLASH_SECONDS
        ]
        self._particles.draw(frame.pen, seconds)

    def _splash(self, at: Point3, camera: PerspectiveCamera, drops: int) -> None:
        _, speed, _, gravity, color = _BURSTS[Splashed]
        self._spray(at, camera, drops, speed, gravity, color or WHITE)
        self._ripples.append((at, 0))

    def _spray(
        self, at: Point3, camera: PerspectiveCamera, count: int, speed: float, gravity: float, color: Color
    ) -> None:
        origin, unit, random = camera.project(at), camera.unit_at(at), self._random
        for number in range(count):
            angle = math.tau * (number + random.random()) / count
            velocity = (speed * unit * math.cos(angle), (0.6 * speed * math.sin(angle) - gravity / 4) * unit)
            size, life = random.uniform(0.18, 0.32) * unit, random.uniform(0.25, 0.42)
            roundness = 0.5 if color == WHITE else 0.2
            self._particles.add(Speck(origin, velocity, size, color, life, gravity * unit, 8, roundness))
