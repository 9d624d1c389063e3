"""A role that one player has against all the rest, and that goes round."""

from dataclasses import dataclass

from blockbuddies.components.island.events import Sparkled

NEXT_PHASE, TURN_PHASE = "next", "turn"  # the phases of each round


@dataclass(frozen=True, slots=True)
class Turns:
    order: tuple[int, ...]  # the seat that has the role in each round
    worth: int  # the points that the role gets for a hit


@dataclass(frozen=True, slots=True)
class Role:
    """On the buddy whose turn it is, from the moment that they are shown to be next."""


class TookRole(Sparkled):
    pass
