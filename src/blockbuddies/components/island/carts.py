"""Carts, and the laps that they drive."""

from dataclasses import dataclass

from blockbuddies.components.island.events import Crashed, IslandEvent, Sparkled
from blockbuddies.components.island.grid import Cell


@dataclass(slots=True)
class Cart:
    """A buddy who drives, and does not run. Their `Riding` says which way they point."""

    percent: int = 100  # of the usual top speed
    fine: tuple[int, int] = (0, 0)  # the x and z of its velocity, in sixteenths, so that it turns smoothly
    sliding: bool = False


@dataclass(slots=True)
class Zooming:
    """A cart that goes much faster for a while, even over rough ground."""

    ticks_left: int


@dataclass(frozen=True, slots=True)
class Circuit:
    """The cells along the middle of a road that comes back to where it began, from its finish line."""

    cells: tuple[Cell, ...]


@dataclass(slots=True)
class Progress:
    """How far round a circuit someone is."""

    cells: int  # past the finish line, over all laps. It is negative on the starting grid
    laps: int = 0  # the most that they have completed
    seen_at: Cell | None = None


class Skidded(IslandEvent):
    pass


class Zoomed(Sparkled):
    pass


class Clashed(Crashed):
    """Its seat's cart has run hard into another."""


@dataclass(frozen=True)
class Lapped(Sparkled):
    laps: int
