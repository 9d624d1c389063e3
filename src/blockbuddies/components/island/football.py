"""A ball that buddies dribble, kick and head."""

from dataclasses import dataclass

from blockbuddies.components.island.events import IslandEvent
from blockbuddies.core.shapes import Shape


@dataclass(slots=True)
class Ball:
    shape: Shape  # whose middle is its radius above its origin
    radius: int
    toucher: int = 0  # the seat that played it last
    rolled: int = 0  # sub-units


@dataclass(frozen=True, slots=True)
class Kicker:
    """A buddy who plays balls. A kick or a header that is roughly at the target goes straight to it."""

    target: tuple[int, int]  # its x and z
    power: int = 100  # percent


@dataclass(frozen=True, slots=True)
class Keeper:
    """A toy that slides to and fro in front of a goal, which is on the left or the right."""

    x: int
    z: int
    speed: int


class Kicked(IslandEvent):
    pass


class Headed(IslandEvent):
    pass


class Dribbled(IslandEvent):
    pass


class Rebounded(IslandEvent):
    """A ball has hit a wall hard."""
