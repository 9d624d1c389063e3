"""The game's tuned numbers, components and events."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from blockbuddies import kit
from blockbuddies.kit import CELL

GUESTS, DECOYS = 30, 2
SPEED, ELBOW = 12, CELL // 3
TOUCH, BOOSTED_TOUCH, SHOVE = 3 * CELL // 2, CELL, CELL  # reaches; the second is for each level
SHOVE_TICKS, UNMASKED_TICKS = 24, kit.ticks(3)
HINT_TICKS, PEEK_TICKS = kit.ticks(3), kit.ticks(0.5)  # that pointers show unasked, and after a press
GLINT_TICKS, GOLDEN_TICKS, PAY_TICKS = kit.ticks(0.5), kit.ticks(1.2), kit.ticks(4)  # after a touch
RECEIPT_TICKS = kit.ticks(1.2)
DOUBLE_TICKS = kit.ticks(12)  # before the bell
BORED = range(20)  # one time in so many, an extra gives up its errand
WAYS = [(x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z]
STRIDES, PAUSES = (6, 12, 20, 30, 40, 55, 70), (8, 15, 25, 40, 70, 130)  # ticks


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": range(3, 4), "start": kit.at_least(2 * GUESTS)}

    round_ticks: kit.Duration = kit.ticks(70)
    statue_points: kit.Count = 1
    unmasking_points: kit.Count = 3


@dataclass(frozen=True)
class Floor:
    cells: frozenset[kit.Cell]  # on which anyone may walk


@dataclass
class Walk:
    way: tuple[int, int] = (0, 0)


@dataclass
class Extra:
    """One of the crowd, whom nobody plays."""

    until: int = 0  # when, by the clock, it next changes its mind
    errand: tuple[int, int] | None = None  # the x and z that it is strolling to


@dataclass
class Spy:
    last_statue: int = -1
    decoys: tuple[int, ...] = ()  # the disguises that its pointers show too
    hinted_until: int = 0
    alone_until: int = 0  # when its pointer stops showing only itself


@dataclass(frozen=True)
class Unmasked:
    until: int


@dataclass
class Statue:
    number: int
    golden_until: int = 0


@dataclass(frozen=True)
class Earning:
    """Points on their way. They wait, so that the scores do not tell who has just done what."""

    seat: int
    points: int
    since: int
    statue: int | None = None


@dataclass(frozen=True)
class Receipt:
    """On a sign that shows points where they were earned, until it is cleared away."""

    until: int


class Glinted(kit.Sparkled):
    """Somebody has touched a statue."""


class Paid(kit.Sparkled):
    pass


class Swung(kit.Event):
    pass


class Blundered(kit.Crashed):
    pass


@dataclass(frozen=True)
class Caught(kit.Sparkled):
    by: int
