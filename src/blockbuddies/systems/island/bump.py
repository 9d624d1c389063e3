from itertools import combinations
from math import isqrt

from blockbuddies.components.island import CELL, Body, Position, Swimming, Terrain, scaled
from blockbuddies.core.system import System, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.collision import push


class Bump(System):
    """Pushes overlapping bodies apart. All pushes are worked out first, so no seat gains by its turn."""

    def process(self, tick: Tick) -> None:
        pushes = []
        for (a, a_body), (b, b_body) in combinations(query(Position, Body, without=Swimming), 2):
            reach, dx, dz = a_body.radius + b_body.radius, b.x - a.x, b.z - a.z
            if dx * dx + dz * dz < reach * reach and abs(a.y - b.y) < CELL:
                overlap, both = reach - isqrt(dx * dx + dz * dz), a_body.weight + b_body.weight
                dx = dx if dx or dz else 1
                pushes.append((a, a_body, scaled(-dx, -dz, overlap * b_body.weight // both)))
                pushes.append((b, b_body, scaled(dx, dz, overlap * a_body.weight // both)))
        for at, body, (dx, dz) in pushes:
            push(the(Terrain), at, body, dx, dz)
