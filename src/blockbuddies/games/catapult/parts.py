"""The game's tuned numbers, components and events."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from blockbuddies import kit
from blockbuddies.kit import CELL, ticks

SPLAT_RADIUS = 8 * CELL // 5
SHELTER = 2  # cells, in the lee of a wall
WALL_HEIGHT, WALL_PAINT = 3, "wood"
CROSSING_POINTS = 2
DECK_Z, DECK_Y, CUP_Y = 230, 215, 3 * CELL  # from the foot of the catapult
AIM_STEP = 350  # of the sights, for each ten degrees that it turns
SWING_TICKS = ticks(0.3)  # for which its arm is up


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": kit.at_least(2), "flag": range(2, 3)}

    round_ticks: kit.Duration = ticks(72)
    tuning: kit.Tuning = kit.Tuning(run_speed=21, recharge_ticks=ticks(1.8))
    worths: tuple[kit.Count, kit.Count] = (3, 4)  # of a hit, against one runner and against seven
    aim_speed: kit.Count = 34
    flight_ticks: kit.Duration = ticks(0.75)
    reload_ticks: kit.Duration = ticks(0.65)
    mercy_ticks: kit.Delay = ticks(0.8)  # added to a reload, divided by the number of runners
    boost_percent: kit.Amount = 12  # off the reload, for each level of a boost
    sticky_speed: kit.Count = 13

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        for marker in terrain.marked("start"):
            if abs(marker.place[0]) < field_of(terrain).line:
                raise ValueError(f"the start at {arena.where(marker.cell)} must be on a goal, or beyond one")


@dataclass(frozen=True, slots=True)
class Field:
    line: int  # how far each finishing line is from the middle. Beyond them no paint falls
    far: int  # the z of its first row
    near: int


@dataclass(slots=True)
class Catapult:
    reloading: int = 0  # ticks
    swinging: int = 0


@dataclass(frozen=True, slots=True)
class Sights:
    pass


@dataclass(slots=True)
class Incoming:
    """The place, with a `Zone`, where some paint is about to land."""

    seat: int
    blob: int  # the entity that flies there
    ticks_left: int


@dataclass(frozen=True, slots=True)
class Dripping:
    """A runner who has been hit, and goes back once they have stopped tumbling."""


class Fired(kit.IslandEvent):
    pass


class Splatted(kit.Sparkled):
    pass


class Hit(kit.Sparkled):
    """A runner has been splatted. Its seat is the gunner's."""


class Crossed(kit.Sparkled):
    pass


def field_of(plate: kit.Plate) -> Field:
    across, down, _ = zip(*(marker.place for marker in plate.marked("goal")), strict=True)
    return Field(min(map(abs, across)) - CELL // 2, min(down), max(down))
