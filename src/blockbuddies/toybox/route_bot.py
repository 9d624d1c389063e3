"""A bot that takes written steps: `7 5` goes to that column and row, and `use right` builds."""

from collections.abc import Iterator
from random import Random

from blockbuddies import kit
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.island.pathfinder import Pathfinder
from blockbuddies.kit import CELL, Match, Position, Velocity
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.parts import Boss, Built, Claw, Crab, Holder, Spot
from blockbuddies.toybox.toys import SETS

Presses = Iterator[set[str]]  # the buttons to hold, tick after tick
NEAR = CELL // 3
STEPS = {word: step for toys, _ in SETS for word, step in toys.STEPS.items()}


class RouteBot(kit.IslandBot):
    """A step is a route and not a list of presses, so it works for one who is late or a little off."""

    match: Match
    off = 0  # sub-units beside each place, for a test of that

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self.routes = Pathfinder(seat)

    @property
    def me(self) -> tuple[Position, Velocity]:
        return self.mine(self.match, Position) or Position(0, 0), self.mine(
            self.match, Velocity
        ) or Velocity()

    def take(self, arena: ToyArena, step: str) -> Presses:
        match step.split():
            case [column, row] if column.isdigit() and row.isdigit():
                yield from self.go(*kit.middle_of(arena.cell(int(column), int(row))))
            case ["use", way] if way in WAYS:
                yield from self.use(way)
            case ["bop", column, row] if column.isdigit() and row.isdigit():
                place = self.match.the(kit.Plate).top_of(arena.cell(int(column), int(row)))
                while self.me[0].y < place[2]:
                    yield from self._bop(*place[:2])
            case ["press", column, row] if column.isdigit() and row.isdigit():
                x, z = kit.middle_of(arena.cell(int(column), int(row)))
                yield from self._bop(x, z + 2 * CELL)
            case [word, *words] if word in STEPS:
                yield from STEPS[word](self, arena, *words)
            case ["fight"]:
                yield from self._fight()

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
