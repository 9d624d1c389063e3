"""Events of Black."""

from collections.abc import Hashable
from dataclasses import dataclass

from blockbuddies.core.events import Event

Spot = tuple[float, float]


@dataclass(frozen=True)
class PointerPressed(Event):
    at: Spot
    key: Hashable  # of the piece under it, or None


@dataclass(frozen=True)
class PointerMoved(Event):
    at: Spot


@dataclass(frozen=True)
class PointerReleased(Event):
    pass


@dataclass(frozen=True)
class FingersChanged(Event):
    fingers: tuple[Spot, ...]


@dataclass(frozen=True)
class TakeBackRequested(Event):
    everything: bool


@dataclass(frozen=True)
class Tapped(Event):
    """A press that did something."""

    key: Hashable
    move: int


@dataclass(frozen=True)
class Thudded(Event):
    """A press that did nothing."""


@dataclass(frozen=True)
class Darkened(Event):
    """Some white went without a tap: it was wiped, inked or withered."""

    whites_left: int


@dataclass(frozen=True)
class StageSolved(Event):
    """A stage was solved, and another follows."""
