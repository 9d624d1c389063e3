"""A graph of runs, jumps and drops, found by trying each from every spot with the real physics.

So an arena needs no waypoints, and a new obstacle needs no code here.
"""

import heapq
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import add
from typing import NamedTuple

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.components.tag.layout import Layout
from blockbuddies.games.tag.bots.moves import DROPS, JUMPS, Flown, Maneuver, fly, runs_off
from blockbuddies.systems.tag.physics import FLOOR, Pad, Physics, step

FLIGHT_COST = 4  # ticks added to each flight, or bots would hop everywhere
TICKS_FOR_LINKS, TICKS_FOR_TIMES = 110, 20  # the two halves of a survey, which together fit in a count-in
UNREACHABLE = 10_000.0
PATH_STRIDE = 5  # ticks between the kept points of a flight


class Edge(NamedTuple):
    to: int  # a spot
    ticks: float
    move: Maneuver | None = None  # none for a step along a platform
    path: tuple[tuple[int, int], ...] = ()


class Routes:
    """A spot is a tile that can be stood on. Links and times are whole after the last `survey`."""

    def __init__(self, terrain: Layout, physics: Physics) -> None:
        self.terrain, self.physics = terrain, physics
        self.spots = [
            tile
            for tile, kind in terrain.tops.items()
            if kind != "spring" and terrain.media.get(tile, "water") == "water"
        ]
        self.links: list[list[Edge]] = []
        self.ticks: list[list[float]] = []  # the quickest time from each spot to each
        self.remoteness: list[float] = []  # a spot's mean time to all others; high in a corner
        self._numbers = {tile: number for number, tile in enumerate(self.spots)}
        self._spots_at: dict[tuple[tuple[int, ...], int, bool], int] = {}

    def survey(self, ticks_left: int = 0) -> None:
        """The survey is too long for one frame. Do this tick's share of it, however many bots ask."""
        if len(self.ticks) == len(self.spots):
            return
        links_due = len(self.spots) * (1 - (ticks_left - TICKS_FOR_TIMES) / TICKS_FOR_LINKS)
        while len(self.links) < min(links_due, len(self.spots)):
            self.links.append(self.links_from(len(self.links)))
        while len(self.ticks) < len(self.spots) * (1 - ticks_left / TICKS_FOR_TIMES):
            self.ticks.append(self._quickest_from(len(self.ticks)))
            # Not sum(), which rounds differently from Python 3.12 on and so would change a seed's match.
            self.remoteness.append(reduce(add, self.ticks[-1]) / len(self.spots))

    def middle_of(self, spot: int) -> int:
        return self.spots[spot][0] * TILE + TILE // 2

    def standing_at(self, spot: int) -> Motion:
        tile, terrain = self.spots[spot], self.terrain
        x, y = self.middle_of(spot), tile[1] * TILE
        return Motion(x, y, ground=terrain.tops[tile], medium=terrain.media.get(tile, ""))

    def spot_of(self, body: Motion) -> int:
        """The spot on which a body stands or, in the air, the first that any of it would fall on."""
        half = self.physics.width // 2
        columns = (body.x // TILE, (body.x - half) // TILE, (body.x + half - 1) // TILE)
        place = (columns, body.y // TILE, not body.ground)
        if place not in self._spots_at:
            self._spots_at[place] = self._nearest_spot(*place)
        return self._spots_at[place]

    def floor_near(self, body: Motion) -> int:
        """The nearest of the lowest spots."""
        return self._numbers[min(self.spots, key=lambda tile: (tile[1], abs(tile[0] - body.x // TILE)))]

    def moves_from(self, spot: int) -> list[Maneuver]:
        column, row = self.spots[spot]
        moves = JUMPS + (DROPS if self.physics.can_drop and row * TILE > FLOOR else [])
        for side in (-1, 1):
            if (column + side, row) not in self._numbers and 0 <= column + side < self.terrain.size[0]:
                moves += runs_off(side)
        return moves

    def links_from(self, spot: int) -> list[Edge]:
        body, (column, row), speed = self.standing_at(spot), self.spots[spot], self.physics.run_speed
        links: dict[int, Edge] = {}
        for side in (-1, 1):
            if (beside := self._numbers.get((column + side, row))) is not None:
                pace = side * step(body, Pad(run=side), self.terrain, self.physics, speed).vx
                links[beside] = Edge(beside, TILE / pace if pace > 0 else UNREACHABLE)
        flown: Flown = {}
        for move in self.moves_from(spot):
            if path := fly(body, move, self.terrain, self.physics, speed, flown):
                to, ticks = self.spot_of(path[-1]), len(path) + FLIGHT_COST
                if to != spot and (to not in links or ticks < links[to].ticks):
                    points = tuple((each.x, each.y) for each in path[PATH_STRIDE - 1 :: PATH_STRIDE])
                    links[to] = Edge(to, ticks, move, points)
        return list(links.values())

    def _nearest_spot(self, columns: Sequence[int], row: int, in_the_air: bool) -> int:
        columns = [min(max(column, 0), self.terrain.size[0] - 1) for column in columns]
        column, row = columns[0], max(row, 1)
        if in_the_air:
            beneath = ((column, top) for top in range(row, 0, -1) for column in columns)
            column, row = next(tile for tile in beneath if tile in self.terrain.tops)
        if (column, row) in self._numbers:
            return self._numbers[column, row]
        return self._numbers[min(self.spots, key=lambda tile: abs(tile[0] - column) + 3 * abs(tile[1] - row))]

    def _quickest_from(self, start: int) -> list[float]:
        """Dijkstra's algorithm."""
        best = [UNREACHABLE] * len(self.spots)
        best[start] = 0
        frontier = [(0.0, start)]
        while frontier:
            ticks, spot = heapq.heappop(frontier)
            if ticks > best[spot]:
                continue
            for to, cost, _, _ in self.links[spot]:
                if (arrival := ticks + cost) < best[to]:
                    best[to] = arrival
                    heapq.heappush(frontier, (arrival, to))
        return best


@lru_cache(maxsize=16)
def routes_for(terrain: Layout, physics: Physics) -> Routes:
    return Routes(terrain, physics)
