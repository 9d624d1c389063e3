"""Blocks in the air, on their way from a buddy's hand to the board."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from panda3d.core import NodePath, PandaNode

from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed
from blockbuddies.render.mesh import circle
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Point

FLIGHT_SECONDS = 0.22
MOST_IN_THE_AIR = 8
ARC = 0.28  # its height, as a share of its length
SPIN = 3.0  # radians in a flight
TRAIL = ((0, 0.36), (0.14, 0.26), (0.28, 0.14), (0.42, 0))  # how far behind, and half its width there
FACE_SHADES = ((WHITE, 0.35), (WHITE, 0), (BLACK, 0.18))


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
        self._sketch = Sketch(parent, hard=True)  # far cheaper than smooth shapes, and too quick to tell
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
        with self._sketch.redraw() as pen:
            for toss in self.flying:
                _draw_trail(pen, toss)
                _draw_block(pen, toss)


def _draw_trail(pen: Pen, toss: _Toss) -> None:
    done, color, edges = toss.age / FLIGHT_SECONDS, mixed(toss.color, WHITE, 0.65), []
    for behind, half_width in TRAIL:
        then = max(0, done - behind)
        (x, y), (next_x, next_y) = toss.at(then), toss.at(then + 0.01)
        way, far = math.atan2(next_y - y, next_x - x), half_width * toss.size
        dx, dy = -far * math.sin(way), far * math.cos(way)
        edges.append(((x + dx, y + dy), (x - dx, y - dy)))
    for front, back in pairwise(edges):
        pen.facet((*front, *back[::-1]), color)


def _draw_block(pen: Pen, toss: _Toss) -> None:
    """A cube seen from its corner is a hexagon of three faces."""
    done = toss.age / FLIGHT_SECONDS
    middle, turn = toss.at(done), math.copysign(SPIN * done, toss.start[0] - toss.end[0])
    inked, corners = (circle(*middle, toss.size * radius, 6, turn) for radius in (0.84, 0.72))
    for half in (inked[:4], [*inked[3:], inked[0]]):
        pen.facet(half, INK)
    for face, shade in enumerate(FACE_SHADES):
        pen.facet((middle, *(corners[2 * face - step] for step in range(3))), mixed(toss.color, *shade))
