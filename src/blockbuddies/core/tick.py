"""The fixed step of every match."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event

TICKS_PER_SECOND = 60
LONGEST_MATCH_TICKS = 3600 * TICKS_PER_SECOND

E = TypeVar("E", bound=Event)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


@dataclass(slots=True)
class Tick:
    """What a system is handed: the commands that came in, and the events emitted so far."""

    number: int = 0
    commands: Sequence[Command] = ()
    events: list[Event] = field(default_factory=list)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def seen(self, kind: type[E]) -> list[E]:
        """The events of one kind that earlier systems emitted in this tick, in order."""
        return [event for event in self.events if isinstance(event, kind)] if self.events else []
