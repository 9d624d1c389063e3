"""A match that is played in rounds, each of which has the same phases."""

from dataclasses import dataclass

from blockbuddies.core.events import Event


@dataclass(slots=True)
class Rounds:
    count: int
    phases: dict[str, int]  # the ticks of each, by name, in the order in which they come
    number: int = 1
    phase: str = ""  # none until the count-in is over
    age: int = 0  # ticks since the phase began
    ticks_left: int = 0  # of the phase. A system sets it to 0 to end the phase early


@dataclass(frozen=True)
class PhaseBegan(Event):
    phase: str
    round: int


@dataclass(frozen=True)
class PhaseEnded(Event):
    phase: str
    round: int
