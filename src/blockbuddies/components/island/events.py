"""Events on the island."""

from dataclasses import dataclass, field, replace

from blockbuddies.core.events import Event


@dataclass(frozen=True)
class IslandEvent(Event):
    """Something that happened to a buddy, or with seat 0 to a brick, at a place."""

    seat: int
    x: int
    z: int
    y: int = field(default=0, kw_only=True)

    def identity(self) -> Event:
        return replace(self, x=0, z=0, y=0)


class Jumped(IslandEvent):
    pass


class Landed(IslandEvent):
    pass


class Dashed(IslandEvent):
    pass


class PickedUp(IslandEvent):
    pass


class Threw(IslandEvent):
    pass


@dataclass(frozen=True)
class Splashed(IslandEvent):
    by: int = 0  # whose shove sent them in


class Sparkled(IslandEvent):
    """Something good, which the scene marks with a burst in the seat's colour."""


@dataclass(frozen=True)
class Shoved(IslandEvent):
    by: int


@dataclass(frozen=True)
class Exploded(IslandEvent):
    """A blast, by its seat. A game may let it act on more than bodies."""

    radius: int


class Pounded(Exploded):
    """The blast of a landing."""


class Crashed(IslandEvent):
    """Something heavy has hit the floor."""


class Collected(Sparkled):
    """An item."""


@dataclass(frozen=True)
class Used(IslandEvent):
    item: str


class Slipped(IslandEvent):
    pass


class Froze(IslandEvent):
    pass


class Bowled(IslandEvent):
    pass


class Popped(IslandEvent):
    """A bubble."""


class Grew(Sparkled):
    pass


class Swapped(Sparkled):
    pass


class Gusted(Event):
    pass
