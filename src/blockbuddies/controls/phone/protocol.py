"""The JSON that crosses the socket, and what a phone is allowed to say. See docs/phone-protocol.md."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from blockbuddies.controls.phone.types import (
    Chose,
    Leaned,
    Message,
    Named,
    Page,
    Pressed,
    Sat,
    SentPiece,
    Touched,
)
from blockbuddies.core.controls import FULL_LEAN, POINTER_REACH
from blockbuddies.core.language import ENGLISH, translated

CHOICES = {"up", "down", "left", "right", "accept", "back", "start", "reset"}
PIECE_LETTERS = 800  # of a code, so that a piece fits in a message
MOST_PIECES = 160  # which hold the longest code

PieceNumber = Annotated[int, Meta(ge=1, le=MOST_PIECES)]


class Sit(Struct, tag="sit", array_like=True):
    seat: int


class Press(Struct, tag="press", array_like=True):
    seat: int
    action: str


class Lean(Struct, tag="lean", array_like=True):
    seat: int
    x: int
    z: int


class Touch(Struct, tag="touch", array_like=True):
    finger: Literal[1, 2, 3, 4, 5]
    action: Literal["press", "move", "release"]
    x: int
    y: int


class Choose(Struct, tag="choose", array_like=True):
    name: str


class Name(Struct, tag="name", array_like=True):
    name: str


class Code(Struct, tag="code", array_like=True):
    number: PieceNumber
    total: PieceNumber
    text: Annotated[str, Meta(max_length=PIECE_LETTERS)]


class News(Struct, omit_defaults=True):
    """What the game tells a phone. With nothing in it, it is a heartbeat."""

    page: Page | None = None
    buzz: int = 0
    let_go: bool = False  # its buttons were let go in a silence, so it may press again those still held
    code: tuple[int, int, str] | None = None  # a piece: its number, the total and its text


_batches = json.Decoder(list[Sit | Press | Lean | Touch | Choose | Name | Code])


def read(data: bytes, phone: int, page: Page) -> Iterator[Message]:
    """Raises ValueError if it is malformed.

    A seat or a choice that `page` does not offer is left out quietly, since a press may cross a new page.
    """
    holders = {seat.number: seat.holder for seat in page.seats}
    for item in _batches.decode(data):
        match item:
            case Sit(seat) if holders.get(seat) in ("you", "free"):
                yield Sat(phone, seat)
            case Press(seat, action) if holders.get(seat) == "you":
                yield Pressed(phone, seat, action)
            case Lean(seat, x, z) if holders.get(seat) == "you":
                yield Leaned(phone, seat, _bounded(x, FULL_LEAN), _bounded(z, FULL_LEAN))
            case Touch(finger, action, x, y):
                yield Touched(phone, finger, action, _bounded(x), _bounded(y))
            case Choose(name) if name in CHOICES or name in page.buttons:
                yield Chose(phone, name)
            case Name(name) if page.party:
                yield Named(phone, name)
            case Code(number, total, text) if page.party:
                yield SentPiece(phone, number, total, text)


def pieces_of(code: str) -> list[tuple[int, int, str]]:
    texts = [code[at : at + PIECE_LETTERS] for at in range(0, len(code), PIECE_LETTERS)]
    return [(number, len(texts), text) for number, text in enumerate(texts, start=1)]


def write(news: News, language: str = ENGLISH) -> str:
    return json.encode(news, enc_hook=partial(translated, language=language)).decode()


def _bounded(place: int, reach: int = POINTER_REACH) -> int:
    return max(-reach, min(reach, place))
