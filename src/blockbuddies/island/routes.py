"""Where a buddy can get to on a terrain, as a graph of the middles of its cells."""

import heapq
from collections.abc import Generator, Iterator
from itertools import count, product
from typing import NamedTuple

from blockbuddies.components.island import CELL, Cell, Position, Terrain, Tuning, cell_at, middle_of
from blockbuddies.components.island.tiles import Solid
from blockbuddies.systems.island.collision import BUDDY, NO_FLOOR, STEP, Room, room_at
from blockbuddies.systems.island.ledges import GRAB

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
LONGEST_JUMP = 3  # cells, so over a gap of two
SPARE = CELL // 8  # of height, by which a climb must be in reach
STRAIGHT_COST, DIAGONAL_COST, JUMP_COST = 10, 14, 8
MANY_CHANGES = 60  # cells
_AROUND = (*SIDES, *product((-1, 1), repeat=2))
_WITHIN_A_JUMP = {*_AROUND, *((dx * far, dz * far) for dx, dz in SIDES for far in range(LONGEST_JUMP + 1))}
SPOTS_A_TICK = 10  # that one search looks at, so that a long one never costs a frame


class Spot(NamedTuple):
    """Somewhere to stand."""

    cell: Cell
    y: int


class Leg(NamedTuple):
    start: Spot
    end: Spot
    jump: bool = False


Search = Generator[None, None, list[Leg]]


class Routes:
    """The legs from a spot are found when a search first needs them, by the bodies' own collision test."""

    def __init__(self, terrain: Terrain, tuning: Tuning, speed: int, earlier: "Routes | None" = None) -> None:
        """It keeps what an `earlier` one, of the same tuning and speed, has found away from any change."""
        self._terrain = Terrain(terrain.walls, terrain.tiles.copy(), terrain.columns.copy())
        self.tuning, self.speed, self.solids = tuning, speed, solids_by_cell(terrain)
        self._apex = sum(range(tuning.jump_speed - tuning.gravity, 0, -tuning.gravity))
        self._legs: dict[Spot, list[tuple[Leg, int]]] = {}
        # The heights of the cells that are one plain block, with nothing over it.
        self._plain = {
            cell: solids[0].top
            for cell, solids in self.solids.items()
            if len(solids) == 1 and solids[0].bottom < 0 and not solids[0].falls
        }
        if earlier:
            changed = [cell for cell, _ in self.solids.items() ^ earlier.solids.items()]
            if len(changed) < MANY_CHANGES:
                near = {(x + dx, z + dz) for x, z in changed for dx, dz in _WITHIN_A_JUMP}
                self._legs = {spot: legs for spot, legs in earlier._legs.items() if spot.cell not in near}

    def is_open(self, start: Cell, goal: Cell) -> bool:
        """Whether running straight there, and hopping up any step, is sure to arrive."""
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(start, goal, strict=True))
        heights = {self._plain.get(cell, NO_FLOOR) for cell in product(columns, rows)}
        in_reach = min(CELL, self._apex + GRAB - SPARE)
        return NO_FLOOR not in heights and max(heights) - min(heights) <= in_reach

    def reachable_from(self, cell: Cell) -> set[Cell]:
        frontier = self.spots(cell)[-1:]
        seen = set(frontier)
        while frontier:
            new = {leg.end for leg, _ in self.legs_from(frontier.pop())} - seen
            seen |= new
            frontier += new
        return {spot.cell for spot in seen}

    def spots(self, cell: Cell) -> list[Spot]:
        """The places to stand in one cell, the lowest first."""
        tops = (Spot(cell, solid.top_under(0, 0, BUDDY.half)) for solid in self._terrain.solids(cell))
        return [spot for spot in tops if self._room(spot, 0, 0, spot.y)]

    def spot_of(self, at: Position) -> Spot | None:
        """The spot that is nearest to someone who stands, perhaps with only a toe on it."""
        cells = {cell_at(at.x + dx, at.z + dz) for dx, dz in product((-BUDDY.half, BUDDY.half - 1), repeat=2)}
        return min(
            (spot for cell in sorted(cells) for spot in self.spots(cell)),
            key=lambda spot: at.distance_to(Position(*middle_of(spot.cell))) + abs(spot.y - at.y),
            default=None,
        )

    def search(self, start: Spot, goal: Cell, y: int | None) -> Search:
        """A*, which pauses after each tick's share. With no way to the goal, it leads as near as it can.

        The goal is the floor of that cell at or under `y`, or with none, whichever is the easiest to reach.
        """
        floors = [spot.y for spot in self.spots(goal) if y is not None and spot.y <= y + STEP]

        def estimate(spot: Spot) -> int:
            short, long = sorted((abs(spot.cell[0] - goal[0]), abs(spot.cell[1] - goal[1])))
            flat = DIAGONAL_COST * short + STRAIGHT_COST * (long - short)
            return flat + bool(floors and spot.y != floors[-1])

        costs, came_by, nearest = {start: 0}, dict[Spot, Leg](), (estimate(start), 0, start)
        frontier, looked_at = [(estimate(start), estimate(start), start)], count(1)
        while frontier and nearest[0]:
            total, left, spot = heapq.heappop(frontier)
            if total - left > costs[spot]:
                continue  # a cheaper way here has been found since
            nearest = min(nearest, (left, costs[spot], spot))
            for leg, cost in self.legs_from(spot):
                cost += costs[spot]
                if leg.end not in costs or cost < costs[leg.end]:
                    costs[leg.end], came_by[leg.end], left = cost, leg, estimate(leg.end)
                    heapq.heappush(frontier, (cost + left, left, leg.end))
            if next(looked_at) % SPOTS_A_TICK == 0:
                yield
        legs, spot = list[Leg](), nearest[2]
        while spot != start:
            legs.append(came_by[spot])
            spot = came_by[spot].start
        return legs[::-1]

    def legs_from(self, spot: Spot) -> list[tuple[Leg, int]]:
        """The walks and jumps that start at a spot, each with its cost."""
        if spot not in self._legs:
            self._legs[spot] = list(self._survey(spot))
        return self._legs[spot]

    def _survey(self, spot: Spot) -> Iterator[tuple[Leg, int]]:
        (x, z), level = spot.cell, set()
        if all(self._plain.get((x + dx, z + dz)) == spot.y for dx, dz in _AROUND):  # the usual case, quickly
            for dx, dz in _AROUND:
                yield Leg(spot, Spot((x + dx, z + dz), spot.y)), DIAGONAL_COST if dx and dz else STRAIGHT_COST
            return
        for dx, dz in SIDES:
            walked = self._walk(spot, dx, dz)
            if walked:
                yield Leg(spot, walked), STRAIGHT_COST
                if walked.y == spot.y:
                    level.add((dx, dz))
            gap = not walked or walked.y < spot.y - STEP
            for cells in range(1, LONGEST_JUMP + 1 if gap else 2):
                for end in self.spots((spot.cell[0] + dx * cells, spot.cell[1] + dz * cells)):
                    if end != walked and self._can_jump(spot, dx, dz, cells, end.y):
                        yield Leg(spot, end, jump=True), STRAIGHT_COST * cells + JUMP_COST
        for dx, dz in product((-1, 1), repeat=2):
            if {(dx, 0), (0, dz)} <= level and (walked := self._walk(spot, dx, dz)) and walked.y == spot.y:
                yield Leg(spot, walked), DIAGONAL_COST

    def _room(self, spot: Spot, dx: int, dz: int, y: int, step: int = 0) -> Room | None:
        """The room that a buddy has at so many half cells from a spot."""
        x, z = middle_of(spot.cell)
        return room_at(self._terrain, BUDDY, x + dx * CELL // 2, z + dz * CELL // 2, y, step)

    def _walk(self, spot: Spot, dx: int, dz: int) -> Spot | None:
        """Where walking into the next cell ends: up a step or a slope, or down any drop."""
        edge = self._room(spot, dx, dz, spot.y, STEP)
        middle = edge and self._room(spot, 2 * dx, 2 * dz, max(edge.floor, spot.y - STEP), STEP)
        if not middle or middle.floor == NO_FLOOR:
            return None
        return Spot((spot.cell[0] + dx, spot.cell[1] + dz), middle.floor)

    def _can_jump(self, spot: Spot, dx: int, dz: int, cells: int, y: int) -> bool:
        rise, top = y - spot.y, max(y, spot.y)
        if cells == 1:
            in_reach, head = 0 < rise <= self._apex + GRAB - SPARE, y + BUDDY.height
        else:
            in_reach = self._flight_ticks(rise) * self.speed >= (cells - 1) * CELL
            head = spot.y + self._apex + BUDDY.height
        if not in_reach:
            return False
        for halves in range(2 * cells + 1):
            arriving = halves >= 2 * cells - 1
            room = self._room(spot, dx * halves, dz * halves, top if arriving else spot.y)
            if not room or room.ceiling < head:
                return False
        return room is not None and room.floor == y

    def _flight_ticks(self, rise: int) -> int:
        """Until a jump comes down to a height, or 0 if it never gets there."""
        ticks, y, speed = 0, 0, self.tuning.jump_speed
        while speed > 0 or y > rise:
            speed -= self.tuning.gravity
            ticks, y = ticks + 1, y + speed
        return ticks if rise <= self._apex else 0


_surveyed = Terrain(tiles={})  # the terrain that was last asked about, with its solids
_solids: dict[Cell, tuple[Solid, ...]] = {}
_recent: list[Routes] = []  # the latest used first
MOST_KEPT = 16  # boosts and loads give bots different speeds


def solids_by_cell(terrain: Terrain) -> dict[Cell, tuple[Solid, ...]]:
    """A terrain's shape without its paint, which may change in every tick and never changes a route."""
    global _solids
    if (terrain.tiles, terrain.columns) != (_surveyed.tiles, _surveyed.columns):
        _surveyed.tiles, _surveyed.columns = terrain.tiles.copy(), terrain.columns.copy()
        cells = terrain.tiles.keys() | terrain.columns.keys()
        _solids = {cell: solids for cell in cells if (solids := terrain.solids(cell))}
    return _solids


def routes_for(terrain: Terrain, tuning: Tuning, speed: int) -> Routes:
    """Bots share what has been surveyed, for as long as the terrain keeps its shape."""
    solids, alike = solids_by_cell(terrain), [e for e in _recent if e.speed == speed and e.tuning == tuning]
    routes = next((each for each in alike if each.solids == solids), None)
    routes = routes or Routes(terrain, tuning, speed, alike[0] if alike else None)
    _recent[:] = [routes, *(each for each in _recent if each is not routes)][:MOST_KEPT]
    return routes
