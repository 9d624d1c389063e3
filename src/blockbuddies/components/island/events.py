"""Events on the island."""

from dataclasses import dataclass

from blockbuddies.core.events import Event


@dataclass(frozen=True)
class Happening(Event):
    """Something that happened to a buddy, or with seat 0 to a brick, at a place."""

    seat: int
    x: int
    z: int


class Jumped(Happening):
    pass


class Landed(Happening):
    pass


class Dashed(Happening):
    pass


class PickedUp(Happening):
    pass


class Threw(Happening):
    pass


@dataclass(frozen=True)
class Splashed(Happening):
    by: int = 0  # whose shove sent them in


class Sparkled(Happening):
    """Something good, which the scene marks with a burst in the seat's colour."""


@dataclass(frozen=True)
class Shoved(Happening):
    by: int
