"""What tells one player from another: a name, a colour with its symbol, and a hat."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from blockbuddies.core.color import Color, rgb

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


class Side(NamedTuple):
    """How a seat is shown."""

    name: str
    color: Color
    symbol: str = ""
    hat: str = "studs"
    boost: int = 0


class Buddy(Struct, frozen=True):
    """A player's own looks, as they are stored."""

    name: str
    color: str
    hat: str

    def __post_init__(self) -> None:
        if self.color not in COLORS:
            raise ValueError(f"a buddy's color must be one of {', '.join(COLORS)}")
        if self.hat not in (*HATS, *PRIZE_HATS):
            raise ValueError("a buddy's hat must be one that the game has")

    def side(self, boost: int = 0) -> Side:
        return Side(self.name, *COLORS[self.color], self.hat, boost)


USUAL_BUDDIES = tuple(Buddy(f"P{n + 1}", color, HATS[n]) for n, color in enumerate(COLORS))
USUAL_SIDES = tuple(buddy.side() for buddy in USUAL_BUDDIES)
