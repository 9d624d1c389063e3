"""Takes a bot along a route over terrain, with a person's buttons."""

from blockbuddies.components import Boost, Seat
from blockbuddies.components.island import (
    CELL,
    Carrying,
    Cell,
    Position,
    Terrain,
    Tuning,
    Velocity,
    cell_at,
    middle_of,
)
from blockbuddies.core.match import Match
from blockbuddies.core.system import maybe
from blockbuddies.core.tick import ticks
from blockbuddies.island.bot_buttons import stick_towards, with_hops
from blockbuddies.island.routes import Leg, Routes, Search, Spot, routes_for
from blockbuddies.systems.island.collision import BUDDY, STEP
from blockbuddies.systems.island.steer import run_speed

ARRIVED, IN_LINE = CELL * 5 // 16, CELL // 9  # how near the middle of a cell counts as each
TAKE_OFF = CELL * 3 // 8  # past the middle of the cell before a gap
PATIENCE = ticks(1.5)  # for one leg
CHECK_TICKS = ticks(0.25)  # between looks at whether the terrain has changed


class Pathfinder:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._routes: Routes | None = None
        self._goal: tuple[Cell, int | None] | None = None  # that the route was planned for
        self._search: Search | None = None
        self._legs: list[Leg] = []
        self._end: Spot | None = None  # of the route so far
        self._ticks = self._leg_began = 0
        self._looked: tuple[Cell, Cell] | None = None  # the last start and goal that were checked
        self._open = False  # whether the way between those needs no route
        self._jumped = False

    def buttons(self, match: Match, x: int, z: int, y: int | None = None) -> set[str]:
        """The buttons to hold in this tick, on the way to a place."""
        bodies = match.query(Seat, Position, Velocity, maybe(Boost), maybe(Carrying))
        mine = next((each for each in bodies if each[0].number == self._seat), None)
        if not mine:
            return set()
        (_, at, velocity, boost, carrying), tuning, goal = mine, match.the(Tuning), cell_at(x, z)
        # All bots look in the same tick, so that only the first has any work to do.
        if not self._routes or match.ticks % CHECK_TICKS == 0:
            was = self._routes
            routes = routes_for(match.the(Terrain), tuning, run_speed(tuning, boost, carrying))
            if not was or (was.speed, was.solids) != (routes.speed, routes.solids):
                self._goal = self._looked = None
            self._routes = routes
        self._ticks += 1
        if not velocity.airborne:  # in the air it keeps to its leg, or it would drop into the gap
            if self._looked != (at.cell, goal):
                self._looked, self._open = (at.cell, goal), self._routes.is_open(at.cell, goal)
            if self._open:
                self._forget_route()
            else:
                self._note_progress(at)
                self._plan(self._routes, at, (goal, y))
        if self._open:
            return with_hops(match, at, velocity, stick_towards(at, x, z))
        if self._legs:
            return self._follow(self._legs[0], at, velocity, tuning)
        there = self._end and self._end.cell == goal
        return stick_towards(at, x, z) if there else set()

    def finish_leg(self, match: Match) -> set[str]:
        """The buttons for a bot with nowhere to go, which must not stop halfway over a gap."""
        return self.buttons(match, *middle_of(self._legs[0].end.cell)) if self._legs else set()

    def _note_progress(self, at: Position) -> None:
        if not self._end:
            return
        leg = self._legs[0] if self._legs else Leg(self._end, self._end)
        away = _distance(at, leg.end)
        if self._legs and away <= ARRIVED and abs(at.y - leg.end.y) <= STEP:
            self._legs, self._leg_began = self._legs[1:], self._ticks
        elif (
            away > _length(leg) + CELL
            or at.y < min(leg.start.y, leg.end.y) - STEP
            or (self._legs and self._ticks - self._leg_began > PATIENCE)
        ):  # it has been shoved off its route, or is stuck
            self._forget_route()

    def _forget_route(self) -> None:
        self._legs, self._end, self._goal, self._search = [], None, None, None

    def _plan(self, routes: Routes, at: Position, goal: tuple[Cell, int | None]) -> None:
        """A search is finished before another begins, or a goal that moves would never be found."""
        if not self._search and goal != self._goal:
            self._legs = self._legs[:1]
            self._end = self._legs[0].end if self._legs else routes.spot_of(at)
            if self._end:
                self._goal, self._search = goal, routes.search(self._end, *goal)
        if not self._search:
            return
        try:
            next(self._search)
        except StopIteration as finished:
            legs: list[Leg] = finished.value
            if not self._legs:
                self._leg_began = self._ticks
                if legs and legs[0].jump:  # it lines up in the middle of its cell first
                    legs.insert(0, Leg(legs[0].start, legs[0].start))
            self._legs, self._search = self._legs + legs, None
            self._end = legs[-1].end if legs else self._end

    def _follow(self, leg: Leg, at: Position, velocity: Velocity, tuning: Tuning) -> set[str]:
        x, z = middle_of(leg.end.cell)
        grip = tuning.air_grip if velocity.airborne else tuning.grip
        # From where it would come to rest if it let go now.
        dx, dz = (
            way - speed * abs(speed) // (2 * grip)
            for way, speed in ((x - at.x, velocity.x), (z - at.z, velocity.z))
        )
        ways = {"right": dx, "left": -dx, "back": dz, "forward": -dz}
        stick = {way for way, distance in ways.items() if distance > IN_LINE}
        if _length(leg) > CELL:
            due = CELL // 2 + BUDDY.half < _distance(at, leg.end) <= _length(leg) - TAKE_OFF
        else:
            due = at.y < leg.end.y - ARRIVED
        self._jumped = leg.jump and due and not (velocity.airborne or self._jumped)
        return stick | {"jump"} if self._jumped else stick


def _distance(at: Position, spot: Spot) -> int:
    x, z = middle_of(spot.cell)
    return max(abs(x - at.x), abs(z - at.z))


def _length(leg: Leg) -> int:
    return _distance(Position(*middle_of(leg.start.cell)), leg.end)
