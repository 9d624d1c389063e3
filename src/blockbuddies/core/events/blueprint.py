"""Events of Blueprint."""

from dataclasses import dataclass

from blockbuddies.core.events import Event


@dataclass(frozen=True)
class Fitted(Event):
    seat: int
    percent: int  # of the model that now stands


@dataclass(frozen=True)
class Misfit(Event):
    seat: int
    wanted: str | None  # the right colour, or None if no block belongs there


@dataclass(frozen=True)
class JobEnded(Event):
    stars: int
