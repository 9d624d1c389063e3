"""What a bot can see of a match on one tick."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from blockbuddies.components import Boost, Clock, Seat
from blockbuddies.components.tag import Motion, Round
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.match import Match
from blockbuddies.games.tag.bots.tactics import ahead
from blockbuddies.games.tag.state import it_of, runners_of, shields_of, soaked_of
from blockbuddies.systems.tag.physics import Physics, run_speed


class Sight(NamedTuple):
    bodies: dict[int, Motion]  # this and the next two are by seat
    speeds: dict[int, int]
    shields: dict[int, int]
    it: int
    running: bool
    count_in: int
    hit_stop: int
    round: int
    terrain: Layout
    physics: Physics

    def runners(self, ticks: float) -> list[tuple[int, Motion]]:
        """The seats of all but IT, each with where it will be if it keeps running."""
        return [(seat, ahead(body, ticks)) for seat, body in self.bodies.items() if seat != self.it]


_latest: WeakKeyDictionary[Match, tuple[int, Sight]] = WeakKeyDictionary()  # with the match's version


def look(match: Match) -> Sight:
    """Every bot sees the same on one tick, so only the first reads the world."""
    latest = _latest.get(match)
    if not latest or latest[0] != match.version:
        latest = _latest[match] = (match.version, _read(match))
    return latest[1]


def _read(match: Match) -> Sight:
    clock, physics, rounds = match.the(Clock), match.the(Physics), match.every(Round)
    it, soaked = it_of(match), soaked_of(match)
    boosts = {seat.number: boost for seat, boost in match.query(Seat, Boost)}
    bodies = {seat: body.now for seat, body in runners_of(match).items()}
    return Sight(
        bodies,
        {seat: run_speed(physics, seat == it, soaked.get(seat), boosts.get(seat)) for seat in bodies},
        {seat: shield.ticks_left for seat, shield in shields_of(match).items()},
        it,
        clock.running,
        clock.count_in,
        rounds[-1].hit_stop,
        len(rounds),
        match.the(Layout),
        physics,
    )
