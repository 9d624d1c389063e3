"""What a race adds to a match."""

from dataclasses import dataclass

from blockbuddies.components.island.events import Sparkled


@dataclass(frozen=True, slots=True)
class Finished:
    """On a buddy who has reached the end of a race."""

    place: int  # from 1. Those who finish in the same tick share one
    tick: int


class Crossed(Sparkled):
    """Its seat has finished."""
