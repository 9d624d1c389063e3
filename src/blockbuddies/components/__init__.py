"""Plain data. Components that any game can use are here; each game's own are in the folder of its name."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from blockbuddies.core.tick import TICKS_PER_SECOND, ticks

T = TypeVar("T")

BEAT_TICKS = ticks(0.75)


@dataclass(slots=True)
class Clock:
    length: int  # ticks
    elapsed: int = 0
    count_in: int = 0  # ticks before it starts
    rang: bool = False  # whether its end has been called out

    @property
    def running(self) -> bool:
        return not self.count_in and self.elapsed < self.length

    @property
    def beats_left(self) -> int:
        """What a count-in shows: 3, 2, 1."""
        return -(-self.count_in // BEAT_TICKS)

    @property
    def ticks_left(self) -> int:
        return max(0, self.length - self.elapsed)

    @property
    def seconds_left(self) -> int:
        """Rounded up, so that 0 shows only when time is up."""
        return -(-self.ticks_left // TICKS_PER_SECOND)


@dataclass(slots=True)
class Dice:
    """The one source of chance in a match's rules."""

    generator: Random

    def pick(self, options: Sequence[T]) -> T:
        # Only `random()` is promised to give the same numbers in every version of Python.
        return options[int(self.generator.random() * len(options))]


@dataclass(frozen=True, slots=True)
class Seat:
    """The player to whom an entity belongs."""

    number: int  # from 1


@dataclass(frozen=True, slots=True)
class Boost:
    """A helping hand. Only a player who has one has this."""

    level: int  # 1 or 2


@dataclass(slots=True)
class Buttons:
    """What a player's device has down."""

    held: list[str] = field(default_factory=list)  # the latest last
    pressed: list[str] = field(default_factory=list)  # since a system last cleared it, even if already let go
    lean: tuple[int, int] = (0, 0)  # the x and z of an analogue stick, each from -100 to 100


@dataclass(slots=True)
class Score:
    seat: int
    points: int = 0


@dataclass(slots=True)
class Pulsing:
    """A steady throb that a scene may turn into size, height or glow."""

    period: int  # ticks
    phase: int = 0
