"""A bot that takes written steps: `7 5` goes to that column and row, and `use right` builds."""

from collections.abc import Iterator
from random import Random

from blockbuddies import kit
from blockbuddies.island.bot_buttons import stick_towards
from blockbuddies.island.pathfinder import Pathfinder
from blockbuddies.kit import CELL, Match, Position, Velocity
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import WAYS
from blockbuddies.toybox.crabs import LOADED
from blockbuddies.toybox.parts import Boss, Built, Claw, Crab, Holder, Spot
from blockbuddies.toybox.toys import SETS

Presses = Iterator[set[str]]  # the buttons to hold, tick after tick
NEAR, SIGHT = CELL // 3, 8 * CELL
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
            case ["spring", column, row] if column.isdigit() and row.isdigit():
                yield from self._spring(*kit.middle_of(arena.cell(int(column), int(row))))
            case ["await", column, row] if column.isdigit() and row.isdigit():  # a crab
                cell = arena.cell(int(column), int(row))
                while all(at.cell != cell for _, at in self.match.query(Crab, Position)):
                    yield set()
            case [word, *words] if word in STEPS:
                yield from STEPS[word](self, arena, *words)
            case ["rob"]:
                while thief := self._thief():
                    yield self._pounce(thief)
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

    def _spring(self, x: int, z: int) -> Presses:
        """It steps on a spring, and lets that choose where it lands."""
        while self.me[1].y <= self.match.the(kit.Tuning).jump_speed:
            yield self.routes.buttons(self.match, x, z)
        velocity = self.me[1]
        onwards = stick_towards(Position(0, 0), velocity.x * CELL, velocity.z * CELL)
        while self.me[1].airborne:
            yield onwards

    def _bop(self, x: int, z: int) -> Presses:
        """It jumps on the nearest crab, and steers the bounce to a place."""
        while self.me[1].y <= self.match.the(kit.Tuning).jump_speed:
            at, velocity = self.me
            _, there = min(
                self.match.query(Crab, Position),
                key=lambda each: at.distance_to(each[1]) + abs(at.y - each[1].y),
            )
            handy = there.distance_to(Position(x, z)) < 7 * CELL // 2
            if velocity.airborne or (handy and at.y <= there.y):
                yield self._pounce(there)
            else:
                yield stick_towards(at, x, z)
        while self.me[1].airborne:
            yield stick_towards(self.me[0], x, z)

    def _pounce(self, crab: Position) -> set[str]:
        at, velocity = self.me
        if velocity.airborne:
            return stick_towards(at, crab.x - 4 * velocity.x, crab.z - 4 * velocity.z)
        if at.distance_to(crab) < 2 * CELL:
            return {"jump"} if self.match.ticks % 2 else set()
        return stick_towards(at, crab.x, crab.z)

    def _thief(self) -> Position | None:
        """The nearest crab with a brick, of those that are close by and not on a ledge above."""
        at = self.me[0]
        thieves = [
            there
            for _, there, look in self.match.query(Crab, Position, kit.Appearance)
            if look.shape in LOADED and there.y <= at.y and at.distance_to(there) < SIGHT
        ]
        return min(thieves, key=at.distance_to, default=None)

    def _fight(self) -> Presses:
        """It dodges blows, gathers bricks, and sets them round itself when the open claw stops over it."""
        x, z, _ = self.match.the(kit.Plate).marked("boss")[0].place
        post = Position(x - CELL, z + 4 * CELL)
        while (boss := self.match.the(Boss)).doing != "beaten":
            at, carrying = self.me[0], self.mine(self.match, kit.Carrying)
            [(_, claw)] = self.match.query(Claw, Position)
            lying = self.match.query(Spot, Position, without=(Holder, Built))
            loose = [there for _, there in lying if there.distance_to(post) < SIGHT]
            short = not carrying or len(carrying.bricks) < boss.stage
            if boss.doing == "aiming" and not short:
                yield from self.go(*kit.middle_of(claw.cell))
                for way in list(WAYS)[: boss.stage]:
                    yield from self.use(way)
                while self.match.the(Boss).doing == "aiming":
                    yield set()
                continue
            goal = min(loose, key=at.distance_to) if short and loose else post
            if boss.doing == "pounding":
                goal = Position(claw.x + (3 * CELL if claw.x < post.x else -3 * CELL), post.z)
            elif boss.doing in ("warning", "sweeping"):
                goal = Position(post.x, claw.z + (2 * CELL if claw.z <= post.z + CELL // 2 else -2 * CELL))
            elif short and not loose and (thief := self._thief()):
                yield self._pounce(thief)
                continue
            yield self.routes.buttons(self.match, goal.x, goal.z) | self._over_crabs()
