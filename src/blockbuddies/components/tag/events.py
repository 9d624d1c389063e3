"""Events of both tag games."""

from dataclasses import dataclass

from blockbuddies.core.events import Event


@dataclass(frozen=True)
class ArenaEntered(Event):
    pass


@dataclass(frozen=True)
class Stunt(Event):
    seat: int
    kind: str  # jump, land, dash, spring, portal or splash


@dataclass(frozen=True)
class Tagged(Event):
    tagger: int
    tagged: int


@dataclass(frozen=True)
class RoundLost(Event):
    seat: int


@dataclass(frozen=True)
class PointScored(Event):
    seat: int


@dataclass(frozen=True)
class LifeLost(Event):
    seat: int


@dataclass(frozen=True)
class GhostRose(Event):
    seat: int


@dataclass(frozen=True)
class Dripped(Event):
    seat: int


@dataclass(frozen=True)
class PuddleFormed(Event):
    x: int
    y: int


@dataclass(frozen=True)
class GotSoaked(Event):
    seat: int
    by: int


@dataclass(frozen=True)
class WinnerCheered(Event):
    pass


@dataclass(frozen=True)
class LosersDrooped(Event):
    pass
