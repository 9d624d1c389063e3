"""What tells one player from another: a name, a colour with its symbol, a hat, a face and a dance."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from blockbuddies.core.color import Color, rgb
from blockbuddies.core.names import composed

MOST_PLAYERS = 8
BOOSTS = range(3)

Boost = Annotated[int, Meta(ge=BOOSTS[0], le=BOOSTS[-1])]

# In the order in which they are given out, so that a small party differs most, also in grey.
COLORS: dict[str, tuple[Color, str]] = {
    "red": (rgb(0xFF4747), "heart"),
    "sky": (rgb(0x5FE8FF), "dot"),
    "yellow": (rgb(0xFFD91F), "star"),
    "purple": (rgb(0xB163FF), "bolt"),
    "green": (rgb(0x22D65A), "triangle"),
    "pink": (rgb(0xFFA9D4), "plus"),
    "blue": (rgb(0x3D84FF), "square"),
    "orange": (rgb(0xFF8A1F), "bars"),
}
HATS = (
    *("cap", "top hat", "wizard", "bobble", "bunny", "propeller", "chef", "flower"),
    *("viking", "cat", "party", "cowboy", "headphones", "bow", "sprout", "studs"),
)
# By how many cups must have been finished.
PRIZE_HATS = {"crown": 1, "duck": 2, "pirate": 4, "cake": 6, "mushroom": 9, "halo": 12}
# Each player earns these, and every face and dance but the first, as party/prizes.py says.
EARNED_HATS = (
    "sailboat",
    "crab",
    "snowman",
    "wind-up key",
    "rain cloud",
    "gold brick",
    "frog",
    "rocket",
    "rainbow",
)
FACES = ("smile", "whiskers", "hearts", "shades", "moustache", "panda", "robot")
DANCES = ("hop", "twirl", "flap", "wiggle", "robot", "flip")
# All of each kind, by the name of its field in a buddy.
LOOKS = {"hat": (*HATS, *PRIZE_HATS, *EARNED_HATS), "face": FACES, "dance": DANCES}


class Side(NamedTuple):
    """How a seat is shown."""

    name: str
    color: Color
    symbol: str = ""
    hat: str = "studs"
    boost: int = 0
    face: str = FACES[0]
    dance: str = DANCES[0]


class Buddy(Struct, frozen=True, omit_defaults=True):
    """A player's own looks, as they are stored."""

    name: str
    color: str
    hat: str
    face: str = FACES[0]
    dance: str = DANCES[0]

    def __post_init__(self) -> None:
        force_setattr(self, "name", composed(self.name))
        if self.color not in COLORS:
            raise ValueError(f"a buddy's color must be one of {', '.join(COLORS)}")
        for kind, looks in LOOKS.items():
            if getattr(self, kind) not in looks:
                raise ValueError(f"a buddy's {kind} must be one that the game has")

    def side(self, boost: int = 0) -> Side:
        return Side(self.name, *COLORS[self.color], self.hat, boost, self.face, self.dance)


USUAL_BUDDIES = tuple(Buddy(f"P{n + 1}", color, HATS[n]) for n, color in enumerate(COLORS))
USUAL_SIDES = tuple(buddy.side() for buddy in USUAL_BUDDIES)
