"""The toys that stand on a course."""

from dataclasses import dataclass

from blockbuddies.components.island.events import IslandEvent
from blockbuddies.components.island.grid import Way


@dataclass(frozen=True, slots=True)
class Toy:
    """What a toy looks like. Without the component of its kind it does nothing."""

    kind: str
    owner: int = 0  # the seat that put it there
    turn: int = 0  # quarter turns from facing the eye


@dataclass(frozen=True, slots=True)
class Spring:
    """It flings whoever treads on it, up and along its way."""

    way: Way


@dataclass(frozen=True, slots=True)
class Belt:
    """It carries whatever rests on its cell."""

    way: Way


@dataclass(slots=True)
class Fan:
    """It blows along a lane, in gusts."""

    way: Way
    age: int = 0
    blowing: bool = False


@dataclass(slots=True)
class Spinner:
    """A low bar that turns about its middle."""

    degrees: int = 0


@dataclass(slots=True)
class Cannon:
    """Every so often it sends a ball rolling along its way."""

    way: Way
    age: int = 0


@dataclass(slots=True)
class Cannonball:
    ticks_left: int


@dataclass(frozen=True, slots=True)
class Flung:
    """A buddy on the way up from a spring, who cannot steer until the top."""


@dataclass(slots=True)
class Blame:
    """On a buddy whom a player's toy has just moved, so that a fall can be credited to that seat."""

    seat: int
    ticks_left: int


class Sprang(IslandEvent):
    pass


class Fired(IslandEvent):
    pass


class Bonked(IslandEvent):
    pass


class Whirred(IslandEvent):
    pass
