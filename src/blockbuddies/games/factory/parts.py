"""The game's tuned numbers, components and events."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from blockbuddies import kit
from blockbuddies.kit import CELL, Position, ticks

PLAIN = "white"
COLORS = {"sky": 0x2FC4FF, "mint": 0x22C97E, "sun": 0xFFDC28, "berry": 0xFF4F8E}
REACH = 3 * CELL // 2  # for a pot, an order, a belt or a catch
THROW_FROM, THROW_TO, THROW_TICKS = 5 * CELL, 4 * CELL, 40  # the first two are from the middle
INTO = {-1: 3, 1: 1}  # the turn of a belt that leads into each room
MOST_BRICKS = 24
PAUSE_TICKS = ticks(1)  # between orders
PATIENCE_TICKS = ticks(10)  # at least, after a brick is stacked, so that good work is seldom lost
BAR_STEPS = 12


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = dict.fromkeys(("goal", "pad", "bricks"), kit.at_least(2))

    round_ticks: kit.Duration = ticks(75)
    order_ticks: kit.Duration = ticks(30)
    first_star: tuple[kit.Count, kit.Count] = (2, 9)  # orders, for two players and for eight
    next_star: tuple[kit.Count, kit.Count] = (3, 8)  # more, for each further star

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        for mark in ("start", *self.marks):
            if len({room_of(Position(*each.place)) for each in terrain.marked(mark)}) < 2:
                raise ValueError(f"each half of the map, left and right, needs the mark {mark!r}")
        for pad in terrain.marked("pad"):
            if terrain.floor(pad.cell).paint not in COLORS:
                raise ValueError(f"the pad at {arena.where(pad.cell)} must be one of {', '.join(COLORS)}")


@dataclass(frozen=True, slots=True)
class Pot:
    paint: str


@dataclass(frozen=True, slots=True)
class Supply:
    """A place where there is always a plain brick."""


@dataclass(slots=True)
class Order:
    paints: list[str] = field(default_factory=list)  # the lowest first
    done: int = 0
    ticks_left: int = 0

    @property
    def wanted(self) -> list[str]:
        return self.paints[self.done :]


@dataclass(slots=True)
class Quota:
    left: int  # orders, until the next star
    step: int  # and then for each further one


class Dipped(kit.Sparkled):
    pass


class Stacked(kit.IslandEvent):
    pass


class Filled(kit.Sparkled):
    pass


class Missed(kit.Crashed):
    pass


class Starred(kit.Event):
    pass


def room_of(at: Position) -> int:
    """-1 for the left, and 1 for the right."""
    return 1 if at.x > 0 else -1
