"""Events that any game can emit. A game's own are beside its components."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Event:
    """Something that happened in a tick. Later systems, scenes and HUDs react to it."""

    tick: int = field(default=0, kw_only=True, compare=False, repr=False)  # the match sets it

    def identity(self) -> "Event":
        """A key that identifies this event across a rollback, so that its sound plays once."""
        return self


@dataclass(frozen=True)
class CountedIn(Event):
    """One beat of a count-in."""


@dataclass(frozen=True)
class RoundStarted(Event):
    pass


@dataclass(frozen=True)
class SecondPassed(Event):
    seconds_left: int


@dataclass(frozen=True)
class EndRequested(Event):
    """A game's own rules have ended the match before its time."""


@dataclass(frozen=True)
class TimeUp(Event):
    pass


@dataclass(frozen=True)
class MatchEnded(Event):
    winner: int | None  # None is a draw


@dataclass(frozen=True)
class Cue(Event):
    """A sound that the app may play, and a jolt for the hands of some seats."""

    sound: str | Path  # a name in assets/sounds, or a game's own .ogg file
    rate: float = 1.0
    felt_by: tuple[int, ...] = ()
    felt_ms: int = 0
