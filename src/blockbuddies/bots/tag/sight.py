"""What a bot can see of a match on one tick."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from blockbuddies.bots.tag.tactics import ahead
from blockbuddies.components import Clock
from blockbuddies.components.tag import Motion, Runner
from blockbuddies.core.match import Match
from blockbuddies.games.tag.state import it_of, present_round, shields_of, soaked_of
from blockbuddies.systems.tag.movement import Movement
from blockbuddies.systems.tag.physics import Physics, run_speed
from blockbuddies.systems.tag.terrain import Terrain


class Sight(NamedTuple):
    bodies: dict[int, Motion]  # this and the next two are by seat
    speeds: dict[int, int]
    shields: dict[int, int]
    it: int
    running: bool
    count_in: int
    hit_stop: int
    terrain: Terrain
    physics: Physics

    def runners(self, ticks: float) -> list[tuple[int, Motion]]:
        """The seats of all but IT, each with where it will be if it keeps running."""
        return [(seat, ahead(body, ticks)) for seat, body in self.bodies.items() if seat != self.it]


_latest: WeakKeyDictionary[Match, tuple[int, Sight]] = WeakKeyDictionary()  # with its tick


def look(match: Match) -> Sight:
    """Every bot sees the same on one tick, so only the first reads the world."""
    latest = _latest.get(match)
    if not latest or latest[0] != match.ticks:
        latest = _latest[match] = (match.ticks, _read(match))
    return latest[1]


def _read(match: Match) -> Sight:
    clock, movement = match.the(Clock), match.system(Movement)
    it, soaked = it_of(match).seat, soaked_of(match)
    bodies = {runner.seat: runner.now for runner in match.every(Runner)}
    return Sight(
        bodies,
        {seat: run_speed(movement.physics, seat == it, soaked.get(seat)) for seat in bodies},
        shields_of(match),
        it,
        clock.running,
        clock.count_in,
        present_round(match).hit_stop,
        movement.terrain,
        movement.physics,
    )
