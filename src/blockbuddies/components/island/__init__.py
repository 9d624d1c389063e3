"""The nouns of everything that is played on the island. `grid.py` explains lengths and directions."""

from dataclasses import dataclass, field
from math import isqrt
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components.island.grid import CELL as CELL
from blockbuddies.components.island.grid import CELLS as CELLS
from blockbuddies.components.island.grid import EDGE as EDGE
from blockbuddies.components.island.grid import SIDE as SIDE
from blockbuddies.components.island.grid import SKY as SKY
from blockbuddies.components.island.grid import WATER as WATER
from blockbuddies.components.island.grid import Cell as Cell
from blockbuddies.components.island.grid import cell_at as cell_at
from blockbuddies.components.island.grid import direction as direction
from blockbuddies.components.island.grid import distance_from_middle as distance_from_middle
from blockbuddies.components.island.grid import middle_of as middle_of
from blockbuddies.components.island.grid import scaled as scaled
from blockbuddies.components.island.terrain import Marker as Marker
from blockbuddies.components.island.terrain import Plate as Plate
from blockbuddies.components.island.terrain import Terrain as Terrain
from blockbuddies.components.island.tiles import GRASS as GRASS
from blockbuddies.components.island.tiles import HOLE as HOLE
from blockbuddies.components.island.tiles import Tile as Tile
from blockbuddies.core.shapes import Shape
from blockbuddies.core.tick import ticks

Speed = Annotated[int, Meta(ge=1, lt=CELL)]
Ticks = Annotated[int, Meta(ge=0, le=ticks(30))]
Percent = Annotated[int, Meta(ge=0, le=400)]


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
    safe_ticks: Ticks = ticks(0.6)  # of being immune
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
    impact: tuple[int, int, int] | None = None  # the x, z and y of the speed that terrain took in this tick


@dataclass(frozen=True, slots=True)
class Bouncy:
    """It comes back off what it hits, with some percent of its speed."""

    off_floors: int = 40
    off_walls: int = 50


@dataclass(frozen=True, slots=True)
class Friction:
    """It slides to a stop. A buddy needs none, since their feet stop them."""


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
    height: int = CELL * 3 // 2


@dataclass(slots=True)
class Dash:
    ticks_left: int = 0  # of the dash in progress
    recharging: int = 0
    power: int = 100  # percent
    charge: int = 0  # percent, while one is being wound up


@dataclass(slots=True)
class Tumbling:
    """A body that has been knocked over, and is not up again yet."""

    by: int  # a seat, or 0
    age: int = 0


@dataclass(slots=True)
class Immune:
    """A body that cannot be hit for a moment, after a tumble or a swim, so that nobody is pinned down."""

    ticks_left: int
    by: int = 0  # the seat that knocked it over, which still gets the credit for a fall


@dataclass(slots=True)
class HitStop:
    """A moment for which an entity holds still, which makes a hit feel hard."""

    ticks_left: int


@dataclass(slots=True)
class Swimming:
    """A buddy who has fallen in. They sit on a raft, and the shared systems leave them alone."""

    age: int = 0


@dataclass(slots=True)
class Frozen:
    """A buddy in a block of ice, who can do nothing until it melts or someone knocks them out of it."""

    ticks_left: int


@dataclass(frozen=True, slots=True)
class Rooted:
    """A buddy whose buttons neither run, jump nor dash, so that a game can give them another meaning."""


@dataclass(frozen=True, slots=True)
class Hidden:
    """A buddy who is not drawn, named or pointed out until the match is over."""


@dataclass(slots=True)
class Riding:
    """A buddy who is drawn on or in something, which has their colour and turns with them."""

    shape: Shape
    degrees: int = 0  # 0 faces the eye, and 90 the right
    height: int = 0  # of their feet, above their position


@dataclass(slots=True)
class Floating:
    """A buddy in a bubble, on the way to their home."""

    y: int  # how high it has got, whatever gravity and terrain have done since


@dataclass(frozen=True, slots=True)
class Rescued:
    times: int = 0


@dataclass(frozen=True, slots=True)
class Home:
    """Where a buddy starts, and comes back to."""

    x: int
    z: int
    y: int = 0  # where there are several floors, it is the one at or under this


@dataclass(frozen=True, slots=True)
class Team:
    """The team that a buddy plays for, and what its members wear."""

    paint: str
    symbol: str


@dataclass(slots=True)
class Carrying:
    bricks: list[str] = field(default_factory=list)  # their paints, the lowest first
    capacity: int = 1
    spills: bool = True  # if not, they keep the bricks through a tumble or a swim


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
    roll: int = 0  # degrees forwards, about its origin
    size: int = 100  # percent
    shadow: bool = True


@dataclass(slots=True)
class Stack:
    """Bricks on top of each other, which nobody can walk through."""

    height: int = 0
    paint: str = ""
    seat: int = 0  # whose colour it has instead
    radius: int = CELL // 2
    shaken: int = 0  # ticks for which it still sways from a blow


@dataclass(slots=True)
class Toppling:
    """The top of a stack on its way down. Its position is the foot of that stack."""

    bricks: int
    stump: int  # the bricks that stay, from which it tips
    way: tuple[int, int]  # the x and z from the foot to where its tip will land
    length: int  # of the fall, in ticks
    seat: int = 0  # whose colour it has
    by: int = 0  # the seat that pushed it
    age: int = 0


@dataclass(frozen=True, slots=True)
class Zone:
    """A circle on the floor round a position. A red one is a danger, and a sunny one, with its star, pays."""

    radius: int
    paint: str = "red"


@dataclass(slots=True)
class Tide:
    """The height at which the sea is drawn, in a match in which it rises."""

    y: int


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a match is played, and with what twist."""

    arena: str = ""
    setting: str = ""
    twist: str = ""


@dataclass(slots=True)
class Announcement:
    """What the game is telling everyone just now, in a word or two."""

    text: str = ""
    paint: str = ""
    crossed: bool = False  # the paint is the one to keep off


@dataclass(slots=True)
class Stars:
    """What a team has, in a game that they play together."""

    count: int = 0


@dataclass(frozen=True, slots=True)
class Sign:
    """Words at a position: on the floor in front of it, or `above` it by so much."""

    text: str
    paint: str = ""
    seat: int = 0  # whose colour it has instead
    size: int = 100  # percent
    above: int = 0


@dataclass(frozen=True, slots=True)
class Camera:
    """What to show, in the place of the whole terrain. The view glides to a new one."""

    across: tuple[int, int]  # the least and the greatest x
    down: tuple[int, int]  # and z
    up: tuple[int, int] = (0, 2 * CELL)  # and y
    pitch: int = 42  # degrees down
    turn: int = 0  # degrees to the left, from which the left sides of things show
    widens: bool = False  # to take in whoever leaves it


@dataclass(frozen=True, slots=True)
class Scoreboard:
    """A seat's score, shown at the foot of whatever has this."""

    seat: int
    paint: str = ""  # for a team's, in the place of the seat's colour
