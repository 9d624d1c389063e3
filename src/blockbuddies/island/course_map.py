"""Finds the way to a course's goal from everywhere on it, springs and belts included."""

import heapq
from collections.abc import Iterator
from itertools import count, product

from blockbuddies.components.island import CELL, Cell, Marker, Terrain, Tuning
from blockbuddies.components.island.courses import CourseMap, Foothold
from blockbuddies.core.pieces import FRONTS
from blockbuddies.core.steps import Steps, finished
from blockbuddies.core.world import Bundle, Static
from blockbuddies.island.routes import SIDES, STRAIGHT_COST, Routes, Spot
from blockbuddies.island.survey import SPOTS_A_STEP, VISITS_A_STEP
from blockbuddies.island.toys import TOYS

# The most that a spring lifts a buddy, by how many cells away they land. Off its aim, it is less far.
SPRING_RISES = {1: 3 * CELL, 2: 3 * CELL, 3: 2 * CELL, 4: 0}
BELT_GAIN, BELT_LOSS = 3, 9  # tenths of a cell, for a step along one and against it

_latest: list[tuple[Terrain, CourseMap]] = []  # which a window may have found ahead of the match, in steps


def map_course(terrain: Terrain) -> Bundle:
    """The entity with the `CourseMap` of a terrain, whose toys have been set."""
    return [Static(), finished(mapping(terrain))]


def mapping(terrain: Terrain) -> Steps[CourseMap]:
    if _latest and _latest[0][0] == terrain:
        return _latest[0][1]
    routes, done = Routes(terrain, Tuning(), Tuning().run_speed), count(1)
    toys = {marker.cell: marker for marker in terrain.markers if marker.kind in TOYS}
    arriving: dict[Spot, list[tuple[Spot, int]]] = {}
    for cell in sorted(routes.solids):
        for spot in routes.spots(cell):
            for end, cost in _legs(routes, spot, toys.get(cell)):
                arriving.setdefault(end, []).append((spot, cost))
            if next(done) % SPOTS_A_STEP == 0:
                yield
    goals = [spot for marker in terrain.marked("goal") for spot in routes.spots(marker.cell)[-1:]]
    frontier, found, onward = [(0, goal, goal) for goal in goals], dict[Spot, Foothold](), {}
    while frontier:
        left, spot, following = heapq.heappop(frontier)
        if spot not in found:
            found[spot] = Foothold(left, *spot)
            if left:
                onward[found[spot]] = found[following]
            for start, cost in arriving.get(spot, ()):
                if start not in found:
                    heapq.heappush(frontier, (left + cost, start, spot))
        if next(done) % (3 * VISITS_A_STEP) == 0:
            yield
    footholds: dict[Cell, tuple[Foothold, ...]] = {}
    for each in found.values():
        footholds[each.cell] = (*footholds.get(each.cell, ()), each)
    course = CourseMap(footholds, onward, {cell: marker.kind for cell, marker in toys.items()})
    _latest[:] = [
        (Terrain(terrain.walls, dict(terrain.tiles), dict(terrain.columns), terrain.markers), course)
    ]
    return course


def _legs(routes: Routes, spot: Spot, toy: Marker | None) -> Iterator[tuple[Spot, int]]:
    (x, z), kind = spot.cell, toy.kind if toy and toy.y == spot.y else ""
    aim_x, _, aim_z = FRONTS[toy.turn if toy else 0]
    if kind == "spring":
        for (dx, dz), cells in product(SIDES, SPRING_RISES):
            rise = SPRING_RISES.get(cells + 1 - (dx * aim_x + dz * aim_z))
            for end in routes.spots((x + dx * cells, z + dz * cells))[-1:]:
                if rise is not None and end.y - spot.y <= rise:
                    yield end, STRAIGHT_COST * 4
        return
    for leg, cost in routes.legs_from(spot):
        along = (leg.end.cell[0] - x) * aim_x + (leg.end.cell[1] - z) * aim_z if kind == "belt" else 0
        if along:
            cost += -BELT_GAIN if along > 0 else BELT_LOSS
        yield leg.end, cost
