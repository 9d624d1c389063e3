"""The nouns of everything that is played on the island's plate.

Lengths are whole sub-units, so every machine agrees. x runs right, y up and z towards the eye, and the
origin is the middle of the plate, so that its symmetries are exact.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import isqrt
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from blockbuddies.core.shapes import Shape
from blockbuddies.core.tick import ticks

CELL = 256  # sub-units
SIDE = 16  # cells
EDGE = SIDE * CELL // 2  # from the middle
WATER = -CELL  # the height at which whatever falls is gone

Cell = tuple[int, int]  # a column and a row, from 0 at the far left
CELLS = [(column, row) for row in range(SIDE) for column in range(SIDE)]
Speed = Annotated[int, Meta(ge=1, lt=CELL)]
Ticks = Annotated[int, Meta(ge=0, le=ticks(30))]
Percent = Annotated[int, Meta(ge=0, le=400)]


def scaled(x: int, z: int, length: int) -> tuple[int, int]:
    """The same direction at another length, rounded alike on every side."""
    now = isqrt(x * x + z * z) or 1
    return abs(x) * length // now * (1 if x > 0 else -1), abs(z) * length // now * (1 if z > 0 else -1)


def middle_of(cell: Cell) -> tuple[int, int]:
    return cell[0] * CELL + CELL // 2 - EDGE, cell[1] * CELL + CELL // 2 - EDGE


def distance_from_middle(cell: Cell) -> int:
    """How far its middle is from the plate's."""
    x, z = middle_of(cell)
    return isqrt(x * x + z * z)


class Tuning(Struct, frozen=True, forbid_unknown_fields=True):
    """How it feels to move. Speeds are sub-units a tick, and changes of speed are that a tick."""

    run_speed: Speed = 23
    grip: Speed = 6
    air_grip: Speed = 3
    skid: Speed = 3  # on whatever slides
    jump_speed: Speed = 44
    gravity: Speed = 3
    coyote_ticks: Ticks = 6  # to jump after leaving the ground

    dash_speed: Speed = 56
    dash_ticks: Ticks = 10
    recharge_ticks: Ticks = ticks(1)
    shove_speed: Speed = 32
    shove_lift: Speed = 22
    tumble_ticks: Ticks = ticks(0.6)
    safe_ticks: Ticks = ticks(0.6)  # after a tumble, so that nobody is pinned down
    hit_stop_ticks: Ticks = 4

    reach: Annotated[int, Meta(ge=1, le=4 * CELL)] = 290  # for a brick
    burden_percent: Annotated[int, Meta(ge=0, le=25)] = 10  # of the speed, for each brick carried
    throw_speed: Speed = 48
    throw_lift: Speed = 24
    away_ticks: Ticks = ticks(1.5)  # in the water
    boost_percents: tuple[Percent, Percent] = (112, 124)  # of the run speed


@dataclass(slots=True)
class Position:
    x: int
    z: int
    y: int = 0  # of its underside
    was: tuple[int, int, int] | None = None  # before this tick, for drawing between ticks

    @property
    def cell(self) -> Cell:
        return (self.x + EDGE) // CELL, (self.z + EDGE) // CELL

    def distance_to(self, other: "Position") -> int:
        """Along the ground."""
        return isqrt((other.x - self.x) ** 2 + (other.z - self.z) ** 2)


@dataclass(slots=True)
class Velocity:
    x: int = 0
    z: int = 0
    y: int = 0
    airborne: int = 0  # ticks since it last stood on something


@dataclass(slots=True)
class Heading:
    """The way that a buddy faces. Each part is -1, 0 or 1."""

    x: int = 0
    z: int = 1


@dataclass(slots=True)
class Body:
    """What bumps and can be shoved."""

    radius: int = 124
    weight: int = 100  # percent: twice as heavy flies half as far


@dataclass(slots=True)
class Dash:
    ticks_left: int = 0  # of the dash in progress
    recharging: int = 0
    power: int = 100  # percent
    charge: int = 0  # percent, while one is being wound up


@dataclass(slots=True)
class Tumbling:
    """A buddy who has been knocked over. For the last of it they are up again, and cannot be shoved."""

    by: int  # a seat, or 0
    age: int = 0


@dataclass(slots=True)
class HitStop:
    """A moment for which an entity holds still, which makes a hit feel hard."""

    ticks_left: int


@dataclass(slots=True)
class Swimming:
    """A buddy who has fallen in. They sit on a raft, and the shared systems leave them alone."""

    age: int = 0


@dataclass(frozen=True, slots=True)
class Rescued:
    times: int = 0


@dataclass(frozen=True, slots=True)
class Home:
    """Where a buddy starts, and comes back to."""

    x: int
    z: int


@dataclass(slots=True)
class Carrying:
    bricks: list[str] = field(default_factory=list)  # their paints, the lowest first
    capacity: int = 1


@dataclass(slots=True)
class Brick:
    """A brick that is loose: neither carried nor in a stack."""

    paint: str
    thrower: int = 0  # a seat, while it flies and can hit


@dataclass(frozen=True, slots=True)
class Appearance:
    """How the scene draws something that has a position and is neither a buddy nor a brick."""

    shape: Shape
    paint: str = ""  # for its boxes that have no colour
    seat: int = 0  # whose colour they have instead
    heading: int = 0  # degrees
    floats: bool = False  # it bobs and turns


@dataclass(slots=True)
class Stack:
    """Bricks on top of each other, which nobody can walk through."""

    height: int = 0
    paint: str = ""
    seat: int = 0  # whose colour it has instead, and whose symbol and count stand over it
    radius: int = CELL // 2
    shaken: int = 0  # ticks for which it still sways from a blow


@dataclass(slots=True)
class Announcement:
    """What the game is telling everyone just now, in a word or two."""

    text: str = ""
    paint: str = ""


@dataclass(slots=True)
class Stars:
    """What a team has, in a game that they play together."""

    count: int = 0


@dataclass(frozen=True, slots=True)
class Sign:
    """Words over a position."""

    text: str


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """A seat's score, shown at the foot of whatever has this."""

    seat: int
    paint: str = ""  # for a team's, in the place of the seat's colour


class Tile(NamedTuple):
    paint: str = ""  # with none, and no seat, it is grass
    seat: int = 0  # whose colour and symbol it has
    cracks: int = 0  # up to 3
    hole: bool = False
    piece: str = "cube"  # one of the workshop's
    turn: int = 0  # quarter turns; with none, a slope falls towards the eye


GRASS, HOLE = Tile(), Tile(hole=True)


@dataclass(slots=True)
class Plate:
    """The floor. Without walls it stands in open water."""

    walls: bool = True
    tiles: dict[Cell, Tile] = field(default_factory=lambda: dict.fromkeys(CELLS, GRASS))
    # What stands on each cell, from the ground up. A `HOLE` is air, so what is above one overhangs.
    columns: dict[Cell, tuple[Tile, ...]] = field(default_factory=dict)

    def solid(self, cell: Cell) -> bool:
        return not self.tiles.get(cell, HOLE).hole

    def paint_all(self, tile_of: Callable[[Cell], Tile]) -> None:
        self.tiles = {cell: tile_of(cell) for cell in CELLS}

    def holds(self, x: int, z: int, toehold: int = 0) -> bool:
        """Whether there is floor under a point, or within `toehold` of it."""
        if self.solid(((x + EDGE) // CELL, (z + EDGE) // CELL)) and toehold:  # the usual case, quickly
            return True
        columns, rows = (
            range((each + EDGE - toehold) // CELL, (each + EDGE + toehold) // CELL + 1) for each in (x, z)
        )
        return any(self.solid((column, row)) for column in columns for row in rows)
