"""What a seat picks, or is told, that the big screen does not show."""

from dataclasses import dataclass

from blockbuddies.components.island.events import IslandEvent
from blockbuddies.components.island.grid import Way

FOUR_WAYS: tuple[Way, ...] = ((-1, 0), (0, -1), (1, 0), (0, 1))  # clockwise from the left


@dataclass(slots=True)
class Choice:
    """A seat's answer to the latest question."""

    option: int | None = None  # which of the ways, from 0
    button: str = ""  # the last that was pressed, of those that the question takes
    tick: int = 0  # in which the option last changed


@dataclass(slots=True)
class Choosing:
    """A seat that can still change its `Choice`."""

    ways: tuple[Way, ...]
    buttons: tuple[str, ...] = ()
    stick: Way = (0, 0)
    steady: int = 0  # ticks for which the stick has pointed that way


class Chose(IslandEvent):
    """It is the same whatever was pressed."""
