"""Plain data. Components that any game can use are here; each game's own are in the module of its name."""

from dataclasses import dataclass

from blockbuddies.core.tick import TICKS_PER_SECOND


@dataclass(slots=True)
class Clock:
    length: int  # ticks
    elapsed: int = 0

    @property
    def ticks_left(self) -> int:
        return self.length - self.elapsed

    @property
    def seconds_left(self) -> int:
        """Rounded up, so that 0 shows only when time is up."""
        return -(-self.ticks_left // TICKS_PER_SECOND)


@dataclass(slots=True)
class Score:
    seat: int
    points: int = 0


@dataclass(slots=True)
class Pulsing:
    """A steady throb that a scene may turn into size, height or glow."""

    period: int  # ticks
    phase: int = 0
