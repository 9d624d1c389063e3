"""The base of every island game's bot. A game says what to do, and this presses a person's buttons."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from blockbuddies.components import Clock, Seat
from blockbuddies.components.island import CELL, Position, Swimming, Terrain, Velocity
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.island.bot_buttons import BotButtons, stick_towards
from blockbuddies.island.pathfinder import Pathfinder
from blockbuddies.systems.island.shove import UNTOUCHABLE

T = TypeVar("T")

STRIDE, LEAP = CELL * 3 // 4, 9 * CELL // 4  # how far ahead it looks for an edge, and for floor beyond one


@dataclass(frozen=True)
class Skill:
    reaction_ticks: int  # between seeing and doing
    dawdling: float  # the share of its time for which it stands and stares
    wit: float  # from 0 to 1: the chance of getting a choice right


SKILLS = {"easy": Skill(16, 0.3, 0.45), "normal": Skill(12, 0.15, 0.72), "hard": Skill(8, 0.02, 0.95)}


class Intent(NamedTuple):
    """A place to run to, and a button to press on coming near enough."""

    x: int
    z: int
    press: str = ""
    within: int = CELL // 2
    hold: str = ""  # a button to keep down on the way. If it is also the one to press, it is let go there
    y: int | None = None  # of the place, where there are several floors


class IslandBot:
    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self.seat, self.skill, self.random = seat, SKILLS[skill], random
        self._held, self._pathfinder = BotButtons(seat), Pathfinder(seat)
        self._doing: Intent | None = None
        self._next: Intent | None = None
        self._wait = random.randrange(self.skill.reaction_ticks)

    def decide(self, match: Match, me: Position) -> Intent | None:
        """Called a few times a second. It is acted on a moment later, and None is to stand still."""
        raise NotImplementedError

    def mine(self, match: Match, kind: type[T]) -> T | None:
        """One of its own buddy's components."""
        for seat, component in match.query(Seat, kind):
            if seat.number == self.seat:
                return component
        return None

    def rivals(self, match: Match) -> list[Position]:
        """Where the others are, of those who can be shoved."""
        return [
            at for seat, at in match.query(Seat, Position, without=UNTOUCHABLE) if seat.number != self.seat
        ]

    def clever(self) -> bool:
        """Whether it has a good idea this time."""
        return self.random.random() < self.skill.wit

    def best(self, options: Iterable[T], cost: Callable[[T], float]) -> T | None:
        """The cheapest. A duller bot misjudges each cost by more."""
        doubt = 1 - self.skill.wit
        return min(
            options, key=lambda option: cost(option) * (1 + doubt * self.random.random()), default=None
        )

    def think(self, match: Match) -> list[Command]:
        me = self.mine(match, Position)
        if not me:  # a seat need not have a body
            return self._held.hold(set())
        self._wait -= 1
        if self._wait < 0 and match.the(Clock).running:
            self._wait = self.skill.reaction_ticks + self.random.randint(-2, 2)
            staring = self.random.random() < self.skill.dawdling
            idle = self._doing and Intent(me.x, me.z, hold=self._doing.hold)
            self._doing, self._next = idle if staring else self._next, self.decide(match, me)
        if self._doing:
            return self._held.hold(self._buttons(match, me, self._doing))
        return self._held.hold(self._pathfinder.finish_leg(match))

    def _buttons(self, match: Match, me: Position, intent: Intent) -> set[str]:
        terrain = match.the(Terrain)
        if terrain.columns:
            buttons = self._pathfinder.buttons(match, intent.x, intent.z, intent.y)
        else:
            buttons = stick_towards(me, intent.x, intent.z)
            if buttons and not terrain.walls:
                buttons = self._mind_the_gap(match, terrain, me, buttons)
        level = intent.y is None or abs(intent.y - me.y) < CELL
        if intent.press and level and (intent.x - me.x) ** 2 + (intent.z - me.z) ** 2 <= intent.within**2:
            if intent.press == intent.hold:
                self._doing = self._next = Intent(intent.x, intent.z, y=intent.y)
                return buttons
            buttons.add(intent.press)
            # What it had in mind next was thought of before this press.
            self._doing, self._next = intent._replace(press=""), self._next and self._next._replace(press="")
        return buttons | {intent.hold} if intent.hold else buttons

    def _mind_the_gap(self, match: Match, plate: Terrain, me: Position, stick: set[str]) -> set[str]:
        """At a flat plate's edge it jumps if there is floor beyond, and otherwise goes along it."""

        def floor(ways: set[str], distance: int) -> bool:
            x, z = ("right" in ways) - ("left" in ways), ("back" in ways) - ("forward" in ways)
            distance = distance * 5 // 7 if x and z else distance
            return plate.holds(me.x + x * distance, me.z + z * distance, 1)

        if floor(stick, STRIDE):
            return stick
        swimming, velocity = self.mine(match, Swimming), self.mine(match, Velocity)
        if swimming or (velocity and velocity.airborne):
            return stick
        if floor(stick, LEAP):
            return stick | {"jump"}
        return next(({way} for way in sorted(stick) if floor({way}, STRIDE)), set())
