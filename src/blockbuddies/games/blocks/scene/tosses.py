"""Blocks in the air, on their way from a buddy's hand to the board."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.color import Color
from blockbuddies.core.shapes import Box, Shape
from blockbuddies.render.solids import Model, Solids, shape_model
from blockbuddies.render.viewport import Point

FLIGHT_SECONDS = 0.22
MOST_IN_THE_AIR = 8
ARC = 0.28  # its height, as a share of its length
SPIN_STEP, SPIN_STEPS = 30, 6  # degrees, and how many of them in a flight
TRAIL = ((0.27, 0.2), (0.18, 0.3), (0.09, 0.42))  # how far behind each speck is, and its size

_BLOCK = Shape((Box((0, 0, 0), (1, 1, 1), None, 0.16), Box((0, 0.55, 0), (0.5, 0.26, 0.5), None, 0.13)))
_SPECK = Shape((Box((0, 0, 0), (1, 1, 1), None, 0.5),))


def block_model(color: Color, roll: float = 0) -> Model:
    return shape_model(_BLOCK, color, 35, 28, roll)


@dataclass
class _Toss:
    start: Point
    end: Point
    color: Color
    size: float
    age: float = 0

    def at(self, done: float) -> Point:
        (x, y), (to_x, to_y) = self.start, self.end
        rise = 4 * ARC * math.dist(self.start, self.end) * done * (1 - done)
        return x + (to_x - x) * done, y + (to_y - y) * done - rise


class Tosses:
    def __init__(self, parent: NodePath[PandaNode]) -> None:
        self._solids = Solids(parent)
        self.flying: deque[_Toss] = deque(maxlen=MOST_IN_THE_AIR)

    def add(self, start: Point, end: Point, color: Color, size: float) -> None:
        self.flying.append(_Toss(start, end, color, size))

    def draw(self, seconds: float) -> None:
        if not self.flying:
            return
        for toss in self.flying:
            toss.age += seconds
        while self.flying and self.flying[0].age >= FLIGHT_SECONDS:
            self.flying.popleft()
        with self._solids.redraw() as batch:
            for toss in self.flying:
                done = toss.age / FLIGHT_SECONDS
                for behind, size in TRAIL:
                    if done > behind:
                        batch.add(
                            shape_model(_SPECK, toss.color, 0, 0), toss.at(done - behind), toss.size * size
                        )
                batch.add(
                    block_model(toss.color, SPIN_STEP * int(done * SPIN_STEPS)), toss.at(done), toss.size
                )
