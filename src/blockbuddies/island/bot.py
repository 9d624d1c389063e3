"""The base of every island game's bot. A game says what to do, and this presses a person's buttons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple, TypeVar

from blockbuddies.components import Clock, Seat
from blockbuddies.components.island import CELL, SKY, Position, Swimming, Terrain, Velocity, Zone, scaled
from blockbuddies.components.island.items import Fuse, Holding, Pickup
from blockbuddies.core.commands import Command
from blockbuddies.core.match import Match
from blockbuddies.island.bot_buttons import BotButtons, stick_towards, with_hops
from blockbuddies.island.pathfinder import Pathfinder
from blockbuddies.systems.island.shove import UNTOUCHABLE

T = TypeVar("T")

STRIDE, LEAP = CELL * 3 // 4, 9 * CELL // 4  # how far ahead it looks for an edge, and for floor beyond one
DETOUR = 4 * CELL  # the furthest that it goes for an item, or to use one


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
    plans: ClassVar[Sequence[str]] = ()  # the plainly different ways in which its game can be played
    plan = ""  # one of those to keep to, for a test of balance. With none it mixes them
    finds_routes = True  # if not, it runs straight, which suits a floor that changes all the time

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        self.seat, self.skill, self.random = seat, SKILLS[skill], random
        self._held, self._pathfinder = BotButtons(seat), Pathfinder(seat)
        self._has_item = False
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
        """The option that seems cheapest. An easier bot misjudges each cost by more."""
        doubt = 1 - self.skill.wit
        return min(
            options, key=lambda option: cost(option) * (1 + doubt * self.random.random()), default=None
        )

    def think(self, match: Match) -> list[Command]:
        me = self.cursor(match) or self.mine(match, Position)
        if not me:  # a seat need not have a body
            return self._held.hold(set())
        had_item, self._has_item = self._has_item, bool(match.every(Holding) and self.mine(match, Holding))
        if had_item and not self._has_item and self._doing and self._doing.hold:
            return self._held.hold(set())  # the item has used up the press, so holding on would do nothing
        self._wait -= 1
        if self._wait < 0 and match.the(Clock).running:
            self._wait = self.skill.reaction_ticks + self.random.randint(-2, 2)
            staring = self.random.random() < self.skill.dawdling
            idle = self._doing and Intent(me.x, me.z, hold=self._doing.hold)
            self._doing = idle if staring else self._next  # it acts on what it saw a moment ago
            self._next = self._choose(match, me)
        if self._doing:
            return self._held.hold(self._buttons(match, me, self._doing))
        return self._held.hold(self._pathfinder.finish_leg(match))

    def cursor(self, match: Match) -> Position | None:
        """What its stick moves just now, if that is not its buddy. `decide` is then given this as `me`."""
        return None

    def is_busy(self, match: Match) -> bool:
        """Whether it has no time to go out of its way for an item."""
        return False

    def _choose(self, match: Match, me: Position) -> Intent | None:
        """The game's own idea, unless there is a blast to dodge, or an item to use or to fetch."""
        intent = self.decide(match, me)
        for _, zone, there in match.query(Fuse, Zone, Position):
            if me.distance_to(there) < zone.radius and self.clever() and not self.is_busy(match):
                dx, dz = scaled(me.x - there.x or -me.x, me.z - there.z or -me.z, zone.radius + CELL // 2)
                if match.the(Terrain).floor_below(there.x + dx, there.z + dz, me.y + CELL) is not None:
                    return Intent(there.x + dx, there.z + dz)
        if self._has_item:
            return self._using_item(match, me, intent)
        near = [
            at
            for _, at in match.query(Pickup, Position)
            if me.distance_to(at) < DETOUR and at.y <= me.y + CELL
        ]
        if near and not self.is_busy(match) and self.clever():
            item = min(near, key=me.distance_to)
            return Intent(item.x, item.z)
        return intent

    def _using_item(self, match: Match, me: Position, intent: Intent | None) -> Intent | None:
        rival = min(self.rivals(match), key=me.distance_to, default=None)
        if not rival or me.distance_to(rival) > DETOUR + CELL:
            return intent
        if self.is_busy(match):
            return (intent or Intent(me.x, me.z))._replace(press="use", within=SKY, hold="")
        return Intent(rival.x, rival.z, "use", DETOUR)

    def _buttons(self, match: Match, me: Position, intent: Intent) -> set[str]:
        terrain = match.the(Terrain)
        if self.cursor(match):
            buttons = stick_towards(me, intent.x, intent.z)
        elif terrain.columns and self.finds_routes:
            buttons = self._pathfinder.buttons(match, intent.x, intent.z, intent.y)
        else:
            buttons = stick_towards(me, intent.x, intent.z)
            if buttons and not terrain.walls:
                buttons = self._mind_the_gap(match, terrain, me, buttons)
            if terrain.columns and (velocity := self.mine(match, Velocity)):
                buttons = with_hops(match, me, velocity, buttons)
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
        """At the water's edge it jumps if there is floor beyond, and otherwise goes along it."""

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
