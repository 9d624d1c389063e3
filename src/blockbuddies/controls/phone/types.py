"""What passes between the game and the phone server. A phone's number survives a reload or a sleep."""

from typing import Literal

from msgspec import Struct

Stage = Literal["island", "practice", "between", "match"]


class Piece(Struct, frozen=True, array_like=True):
    """A rounded box in a picture of something that stands at the origin. Later ones cover earlier ones."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    degrees: float
    color: str
    outlined: bool
    cut: int  # 1 leaves only its lower half, and -1 its upper


class Facet(Struct, frozen=True, array_like=True):
    """A flat face in a picture that runs from 0 to 100. Later ones cover earlier ones."""

    color: str
    corners: tuple[int, ...]  # x and y of each


class Offer(Struct, frozen=True, omit_defaults=True):
    """Something in a workshop's pickers. It is shown as a color, as facets or as boxes."""

    action: str
    label: str
    color: str = ""
    facets: tuple[Facet, ...] = ()
    boxes: tuple[Piece, ...] = ()
    hint: str = ""


class Stock(Struct, frozen=True):
    """What every builder in a workshop can choose from."""

    paints: tuple[Offer, ...]
    pieces: tuple[Offer, ...]  # none if there is no choice
    walk: str  # the label of that key


class Tools(Struct, frozen=True):
    """What a builder in a workshop has to hand."""

    color: str  # such as #2fd9ff
    piece: str  # its name, or empty if there is no choice
    on: tuple[str, ...]  # those of its switches that are
    held: Offer | None = None  # the piece, in its color and as it is turned


class PageSeat(Struct, frozen=True):
    number: int
    name: str
    color: str  # such as #2be2ff
    score: int
    holder: Literal["you", "free", "taken"]
    paint: str = ""  # the chosen colour, in a game that has one
    bricks: int | None = None  # left to build with, in a mode that counts them
    tools: Tools | None = None


class Shape(Struct, frozen=True):
    """A piece of a picture that runs from -500 to 500 with y down. Later ones cover earlier ones."""

    kind: Literal["box", "polygon", "words"]
    shade: float  # from 0, the darkest, to 1
    # box: x, y, width, height, corner radius, clockwise radians, and outline width or 0 for solid
    # polygon: x and y of each corner; words: x and y of the middle, and size
    numbers: tuple[float, ...]
    text: str = ""


class LayoutButton(Struct, frozen=True):
    action: str
    label: str
    icon: str
    held: bool  # it sends +ACTION and -ACTION, and not ACTION
    minor: bool  # it is seldom needed


class Layout(Struct, frozen=True):
    """The controls of a game."""

    title: str = ""
    script: str = ""  # the game's own, which draws the page in place of the rest of this
    shared: bool = False  # every phone may play, without a seat
    steering: Literal["", "rocker", "stick"] = ""  # left and right, or forward and back too; all are held
    buttons: tuple[LayoutButton, ...] = ()
    analogue: bool = False  # the game has a use for how the stick leans


class CodeAnswer(Struct, frozen=True):
    """What has come of the last code that a phone sent or asked for."""

    state: Literal["waiting", "done", "refused"]
    note: str


class PartyPage(Struct, frozen=True):
    """What a phone shows besides, during a party."""

    stage: Stage
    picture: tuple[Piece, ...] = ()  # of its player's buddy
    boost: int = 0
    names: tuple[str, ...] = ()  # that are remembered, and free
    objection: str = ""  # to the last name or change that it sent
    ready: bool = False
    name: str = ""  # of its player, who has no seat in a match that they sit out
    color: str = ""
    status: str = ""  # where they stand, such as "You came 2nd: +4"
    hint: str = ""  # what to do next, or whom the party waits for
    answers: int = 0  # it grows with each name or change that is taken or refused
    may_start: bool = True  # whether Start and OK would do anything just now
    code: CodeAnswer | None = None


class PageSecret(Struct, frozen=True):
    """What the game tells one of the phone's own seats, and nobody else."""

    seat: int
    text: str
    picture: tuple[tuple[int, int, str], ...] = ()  # the x, y and colour of each square, from the middle


class Page(Struct, frozen=True):
    """Everything that one phone shows."""

    game: str = ""  # none in the hub
    playing: bool = False  # if not, a menu is up on the big screen and the phone is a menu pad
    seating: bool = False  # free seats can be taken, and held ones given up
    seats: tuple[PageSeat, ...] = ()
    title: str = ""
    advice: str = ""
    buttons: tuple[str, ...] = ()  # the game's own that are on offer
    shapes: tuple[Shape, ...] = ()
    move: tuple[float, ...] = ()  # x and y along the path of a shown move
    other_moves: tuple[tuple[float, ...], ...] = ()  # the same for each further finger
    prompt: str = ""  # news from the big screen, such as whom it waits for
    layout: Layout = Layout()
    party: PartyPage | None = None
    secrets: tuple[PageSecret, ...] = ()
    mirrored: bool = False  # it steers on the right, unless its player has swapped the sides
    may_buzz: bool = True
    stock: Stock | None = None
    bounds: tuple[float, ...] = ()  # left, top, right and bottom of the part of `shapes` that fills the page
    standing: str = ""  # such as the stage and the moves


class Message(Struct, frozen=True):
    phone: int


class Arrived(Message, frozen=True):
    identity: str = ""  # which is the same another evening, and gives nothing of its token away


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


class Leaned(Message, frozen=True):
    """The stick of one of its own seats has moved."""

    seat: int
    x: int  # from -100 to 100, as is z
    z: int


class Named(Message, frozen=True):
    name: str


class SentPiece(Message, frozen=True):
    """A piece of a code."""

    number: int  # from 1
    total: int
    text: str


class Touched(Message, frozen=True):
    finger: int  # 1 to 5
    action: Literal["press", "move", "release"]
    x: int
    y: int


class Chose(Message, frozen=True):
    """A menu move (up, down, left, right, accept, back, start), `reset`, or one of `Page.buttons`."""

    name: str
