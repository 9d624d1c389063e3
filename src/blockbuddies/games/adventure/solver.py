"""The bot. The first seat plays a level's stored solution, and any other follows it."""

from random import Random

from blockbuddies import kit
from blockbuddies.core.commands import Command
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.parts import Script
from blockbuddies.kit import CELL, Match, Position
from blockbuddies.toybox.route_bot import Presses, RouteBot

FOLLOWING = 4 * CELL


def steps_of(level: Level) -> list[str]:
    return [step.strip() for step in level.solution.replace("\n", ";").split(";") if step.strip()]


class Solver(RouteBot):
    late = 0  # ticks before each step, for a test that a slow player would get through

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._keys = kit.BotButtons(seat)
        self._presses: Presses | None = None
        self.step = ""  # the one that it is at

    def think(self, match: Match) -> list[Command]:
        self.match = match
        if not self.mine(match, Position):
            return self._keys.hold({"jump"} if match.ticks % 2 == 0 else set())
        self._presses = self._presses or (
            self._solve(match.the(Script).level) if self.seat == 1 else self._follow()
        )
        return self._keys.hold(next(self._presses, set()))

    def _solve(self, level: Level) -> Presses:
        for self.step in steps_of(level):
            yield from [set()] * self.late
            yield from self.take(level, self.step)

    def _follow(self) -> Presses:
        while True:
            leader = next((at for seat, at in self.match.query(kit.Seat, Position) if seat.number == 1), None)
            if leader and self.me[0].distance_to(leader) > FOLLOWING + self.seat * CELL:
                yield self.routes.buttons(self.match, leader.x, leader.z)
            else:
                yield self.routes.finish_leg(self.match)
