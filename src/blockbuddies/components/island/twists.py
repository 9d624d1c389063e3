"""What the twists add to a match."""

from dataclasses import dataclass


@dataclass(slots=True)
class Wind:
    """The way that it blows, or is about to. Each part is -1, 0 or 1."""

    x: int = 0
    z: int = 0
    speed: int = 0  # which is 0 while a gust is only on its way


@dataclass(slots=True)
class Giant:
    """A buddy who cannot be hit, and bowls over whoever they touch."""

    ticks_left: int


@dataclass(frozen=True, slots=True)
class Lantern:
    """In the dark, things show only this near to someone who has one."""

    reach: int


@dataclass(frozen=True, slots=True)
class OnlyBuddiesFall:
    """In a replay of release 1.1.0, a dash passes through any body that has no seat."""
