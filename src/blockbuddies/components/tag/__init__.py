"""The nouns of both tag games. Lengths are whole sub-units, so every machine agrees; y runs up."""

from dataclasses import dataclass, field
from typing import NamedTuple

TILE = 256  # sub-units


class Motion(NamedTuple):
    """Everything about a body that one step of the physics hands to the next."""

    x: int  # of its middle
    y: int  # of its feet
    vx: int = 0
    vy: int = 0
    ground: str = "plain"  # the kind of platform underfoot; empty in the air
    medium: str = ""  # the kind of zone that it is in
    facing: int = 1
    rising: bool = False  # in a jump that letting go would cut short
    coyote: int = 0  # this and the next three are ticks left
    buffered: int = 0
    dashing: int = 0
    recharging: int = 0
    stunts: tuple[str, ...] = ()  # what happened in this step


@dataclass(slots=True)
class Mover:
    now: Motion
    before: Motion  # where this tick's path began

    def put(self, motion: Motion) -> None:
        """Be somewhere else at once, with no path from the old place."""
        self.now = self.before = motion


@dataclass(frozen=True, slots=True)
class Runner:
    """Marks a player who is still in."""


@dataclass(slots=True)
class Ghost:
    """A player who is out, and floats on."""

    recharging: int = 0  # ticks until it can drip again


@dataclass(slots=True)
class Drip:
    """A puddle on its way down."""

    seat: int
    x: int
    y: int


@dataclass(slots=True)
class Puddle:
    seat: int  # whose ghost dropped it
    left: int
    right: int
    y: int
    ticks_left: int


@dataclass(slots=True)
class Soaked:
    """A runner who has stepped in a puddle."""

    percent: int  # of their usual speed
    ticks_left: int


@dataclass(frozen=True, slots=True)
class It:
    pass


@dataclass(slots=True)
class Shield:
    ticks_left: int
    length: int  # what it began with


@dataclass(frozen=True, slots=True)
class Platform:
    """A run of tiles that can be stood on and jumped up through."""

    kind: str  # plain, spring, belt_left, belt_right or syrup
    left: int  # these are in tiles
    right: int
    top: int


@dataclass(frozen=True, slots=True)
class Zone:
    """A box of tiles that acts on a body whose middle is inside."""

    kind: str  # water, updraft, portal_a or portal_b
    left: int  # these are in tiles
    right: int
    bottom: int
    top: int


@dataclass(slots=True)
class Round:
    """One round. Ended ones stay, as the story of the match, and the last is the present one."""

    arena: str
    look: str
    size: tuple[int, int]  # in tiles
    players: int
    first_it: int
    ticks: int = 0
    tags: list[tuple[int, int, int]] = field(default_factory=list)  # tick, from, to
    loser: int | None = None
    hit_stop: int = 0  # ticks for which a tag still holds everyone
    ticks_since_end: int = 0


@dataclass(frozen=True, slots=True)
class Target:
    """The number that ends a match: the points that win it, or in Stopwatch its rounds."""

    count: int


@dataclass(slots=True)
class Champion:
    seat: int | None  # None is a draw
    cheering: bool = False
    losers_drooping: bool = False
