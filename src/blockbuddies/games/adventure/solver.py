"""The bot. The first seat plays a level's stored solution, and any other follows it."""

from collections.abc import Iterator
from random import Random

from blockbuddies import kit
from blockbuddies.core.commands import Command
from blockbuddies.games.adventure.bricks import WAYS
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.parts import Boss, Built, Claw, Crab, Holder, Script, Spot
from blockbuddies.games.adventure.toys import SETS
from blockbuddies.island.bot_buttons import BotButtons, stick_towards
from blockbuddies.island.pathfinder import Pathfinder
from blockbuddies.kit import CELL, Match, Position, Velocity

Presses = Iterator[set[str]]  # the buttons to hold, tick after tick
NEAR = CELL // 3
STEPS = {word: step for toys, _ in SETS for word, step in toys.STEPS.items()}
FOLLOWING = 4 * CELL


def steps_of(level: Level) -> list[str]:
    return [step.strip() for step in level.solution.replace("\n", ";").split(";") if step.strip()]


class Solver(kit.IslandBot):
    """A solution is a route and not a list of presses, so it works for one who is late or a little off."""

    late, off = 0, 0  # ticks before each step, and sub-units beside each place, for a test of that

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._keys, self.routes = BotButtons(seat), Pathfinder(seat)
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

    @property
    def me(self) -> tuple[Position, Velocity]:
        return self.mine(self.match, Position) or Position(0, 0), self.mine(
            self.match, Velocity
        ) or Velocity()

    def _solve(self, level: Level) -> Presses:
        for self.step in steps_of(level):
            yield from [set()] * self.late
            yield from self.take(level, self.step)

    def take(self, level: Level, step: str) -> Presses:
        match step.split():
            case [column, row] if column.isdigit() and row.isdigit():
                yield from self.go(*kit.middle_of(level.cell(int(column), int(row))))
            case ["use", way] if way in WAYS:
                yield from self.use(way)
            case ["bop", column, row] if column.isdigit() and row.isdigit():
                place = self.match.the(kit.Plate).top_of(level.cell(int(column), int(row)))
                while self.me[0].y < place[2]:
                    yield from self._bop(*place[:2])
            case ["press", column, row] if column.isdigit() and row.isdigit():
                x, z = kit.middle_of(level.cell(int(column), int(row)))
                yield from self._bop(x, z + 2 * CELL)
            case [word, *words] if word in STEPS:
                yield from STEPS[word](self, level, *words)
            case ["fight"]:
                yield from self._fight()

    def _follow(self) -> Presses:
        while True:
            leader = next((at for seat, at in self.match.query(kit.Seat, Position) if seat.number == 1), None)
            far = leader and self.me[0].distance_to(leader) > FOLLOWING + self.seat * CELL
            yield (
                self.routes.buttons(self.match, leader.x, leader.z)
                if leader and far
                else self.routes.finish_leg(self.match)
            )

    def go(self, x: int, z: int) -> Presses:
        there = Position(
            x + self.off * self.random.choice((-1, 0, 1)) * 7 // 10,
            z + self.off * self.random.choice((-1, 1)) * 7 // 10,
        )
        while True:
            at, velocity = self.me
            if (
                at.cell == there.cell
                and at.distance_to(there) < NEAR
                and (not velocity.airborne or velocity.y > self.match.the(kit.Tuning).jump_speed)
                and not self.mine(self.match, kit.Swimming)
            ):
                return
            yield self.routes.buttons(self.match, there.x, there.z) | self._over_crabs()

    def _over_crabs(self) -> set[str]:
        at, velocity = self.me
        near = any(
            not crab.hiding and there.y == at.y and at.distance_to(there) < 2 * CELL
            for crab, there in self.match.query(Crab, Position)
        )
        return {"jump"} if near and not velocity.airborne and self.match.ticks % 2 else set()

    def use(self, way: str) -> Presses:
        while self.me[1].x or self.me[1].z or self.me[1].airborne:
            yield set()
        yield from ({way}, set(), {"use"}, set())

    def _bop(self, x: int, z: int) -> Presses:
        """It jumps on the nearest crab, and steers the bounce to a place."""
        while self.me[1].y <= self.match.the(kit.Tuning).jump_speed:
            at, velocity = self.me
            _, there = min(
                self.match.query(Crab, Position),
                key=lambda each: at.distance_to(each[1]) + abs(at.y - each[1].y),
            )
            handy = there.distance_to(Position(x, z)) < 7 * CELL // 2
            if velocity.airborne:
                yield stick_towards(at, there.x - 4 * velocity.x, there.z - 4 * velocity.z)
            elif not handy:
                yield stick_towards(at, x, z)
            elif at.distance_to(there) < 2 * CELL:
                yield {"jump"} if self.match.ticks % 2 else set()
            else:
                yield stick_towards(at, there.x, there.z)
        while self.me[1].airborne:
            yield stick_towards(self.me[0], x, z)

    def _fight(self) -> Presses:
        """It gathers the bricks, and sets them round itself when the claw stops over it."""
        while (boss := self.match.the(Boss)).doing != "beaten":
            at, carrying = self.me[0], self.mine(self.match, kit.Carrying)
            [(_, claw)] = self.match.query(Claw, Position)
            loose = [there for _, there in self.match.query(Spot, Position, without=(Holder, Built))]
            held = len(carrying.bricks) if carrying else 0
            if boss.doing == "aiming" and held >= boss.stage:
                yield from self.go(*kit.middle_of(claw.cell))
                for way in list(WAYS)[: boss.stage]:
                    yield from self.use(way)
                while self.match.the(Boss).doing == "aiming":
                    yield set()
            elif loose and held < boss.stage:
                nearest = min(loose, key=at.distance_to)
                yield self.routes.buttons(self.match, nearest.x, nearest.z) | self._over_crabs()
            else:
                x, z, _ = self.match.the(kit.Plate).marked("boss")[0].place
                yield self.routes.buttons(self.match, x - CELL, z + 4 * CELL) | self._over_crabs()
