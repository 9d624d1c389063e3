"""What passes between the game and the phone server. A phone's number survives a reload or a sleep."""

from typing import Literal

from msgspec import Struct


class Seat(Struct, frozen=True):
    number: int
    name: str
    color: str  # such as #2be2ff
    score: int
    holder: Literal["you", "free", "taken"]
    paint: str = ""  # the chosen block colour, in Block Buddies
    bricks: int | None = None  # left to build with, in a mode that counts them


class Shape(Struct, frozen=True):
    """A piece of Black, on a page that runs from -500 to 500 with y down. Later ones cover earlier ones."""

    kind: Literal["box", "polygon", "words"]
    shade: float  # 0 is black and 1 white
    # box: x, y, width, height, corner radius, clockwise radians, and outline width or 0 for solid
    # polygon: x and y of each corner; words: x and y of the middle, and size
    numbers: tuple[float, ...]
    text: str = ""


class Page(Struct, frozen=True):
    """Everything that one phone shows."""

    game: Literal["", "blocks", "tag", "quicktag", "black"] = ""  # none in the hub
    playing: bool = False  # if not, a menu is up on the big screen and the phone is a menu pad
    seating: bool = False  # free seats can be taken, and held ones given up
    seats: tuple[Seat, ...] = ()
    title: str = ""
    advice: str = ""
    buttons: tuple[str, ...] = ()  # those of Black that are on offer, by name
    shapes: tuple[Shape, ...] = ()
    move: tuple[float, ...] = ()  # x and y along the path of a shown move
    other_moves: tuple[tuple[float, ...], ...] = ()  # the same for each further finger
    prompt: str = ""  # news from the big screen, such as whom it waits for


class Message(Struct, frozen=True):
    phone: int


class Arrived(Message, frozen=True):
    pass


class Quiet(Message, frozen=True):
    """It has not been heard for a moment. Whatever it held must be let go, but it is still here."""


class Gone(Message, frozen=True):
    """It closed, went silent or was dropped. Whatever it held must be let go."""


class Sat(Message, frozen=True):
    """It asks for a free seat, or gives up one of its own."""

    seat: int


class Pressed(Message, frozen=True):
    """A match command for one of its own seats, such as `place`, `+left` or `-left`."""

    seat: int
    action: str


class Touched(Message, frozen=True):
    finger: int  # 1 to 5
    action: Literal["press", "move", "release"]
    x: int
    y: int


class Chose(Message, frozen=True):
    """A menu move (up, down, left, right, accept, back, start), `reset`, or one of `Page.buttons`."""

    name: str
