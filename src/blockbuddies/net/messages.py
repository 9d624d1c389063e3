"""All that homes say to each other, with its limits. It travels as MessagePack."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from blockbuddies.core.buddies import MOST_PLAYERS, Boost, Buddy
from blockbuddies.core.controls import POINTER_REACH
from blockbuddies.core.game import SEAT_KINDS
from blockbuddies.core.names import require_clean

T = TypeVar("T")

MOST_HOMES = 4
HOST = 0  # the number of its home
BOTS = MOST_HOMES  # the lane of the host's bots, after those of the homes
IDS_A_HOME = 10**6
LARGEST_DATAGRAM = 1200  # bytes, which no path splits
CHUNK = 1000
LARGEST_MESSAGE = 400_000  # 64 of the largest arenas fit
MOST_COMMANDS = 64  # in a packet

Count = Annotated[int, Meta(ge=0, lt=2**32)]
Small = Annotated[int, Meta(ge=0, lt=2**16)]
Home = Annotated[int, Meta(ge=0, lt=MOST_HOMES)]
Seat = Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]
Place = Annotated[int, Meta(ge=-POINTER_REACH, le=POINTER_REACH)]
Few = Meta(max_length=MOST_PLAYERS)
Parting = Literal["left", "refused", "full"]
SceneKind = Literal["island", "practice", "match", "standings", "surprises", "podium"]


class Pressed(Struct, array_like=True, omit_defaults=True, frozen=True):
    offset: Small  # ticks after the start of its run
    seat: Seat
    action: Small  # its place among the game's actions, in the order of the alphabet
    at: tuple[Place, Place] | None = None


class Run(Struct, array_like=True, frozen=True):
    """Some ticks of one lane, with all the commands that they have."""

    lane: Annotated[int, Meta(ge=0, le=BOTS)]
    start: Count
    length: Small
    commands: Annotated[tuple[Pressed, ...], Meta(max_length=MOST_COMMANDS)]


class Play(Struct, array_like=True, frozen=True):
    """The sender's news of a match. It repeats all that has not been acknowledged, so none is ever resent."""

    match: Count
    tick: Count
    lead: Annotated[int, Meta(ge=-1000, le=1000)]  # of its tick over the last that it heard of
    have: tuple[Count, Count, Count, Count, Count]  # ticks of each lane
    runs: Annotated[tuple[Run, ...], Meta(max_length=BOTS + 1)]
    checksum: tuple[Count, Count] | None  # at a tick


class Delay(Struct, array_like=True, frozen=True):
    home: Home
    milliseconds: Small  # to the host and back
    silent_seconds: Small


class Packet(Struct, array_like=True, omit_defaults=True, frozen=True):
    clock: Small  # milliseconds, which wrap round
    echo: Small | None  # the last clock that it heard, plus the time since
    chunks_had: Count
    play: Play | None = None
    delays: Annotated[tuple[Delay, ...], Meta(max_length=MOST_HOMES)] = ()
    chunk: tuple[Count, bool, Annotated[bytes, Meta(max_length=CHUNK)]] | None = None  # true ends a message


class Member(Struct, frozen=True):
    """A player, whose id is their home's number in millions and a number that their home gave them."""

    id: Annotated[int, Meta(ge=0, lt=MOST_HOMES * IDS_A_HOME)]
    buddy: Buddy
    boost: Boost = 0
    kind: str = "human"

    def __post_init__(self) -> None:
        require_clean(self.buddy.name)
        if self.kind not in SEAT_KINDS:
            raise ValueError("that is no kind of player")

    @property
    def home(self) -> int:
        return self.id // IDS_A_HOME


Members = Annotated[tuple[Member, ...], Few]


class Message(Struct, frozen=True, tag=True):
    """These arrive whole, once and in order."""


class Players(Message, frozen=True):
    """A guest's own players. The first of these asks to be let in."""

    revision: Count
    members: Members


class Roster(Message, frozen=True):
    """Everyone at the party. The first of these lets a guest in."""

    home: Home  # the guest's
    revision: Count  # the guest's latest that it takes into account
    members: Members


class Ready(Message, frozen=True):
    """The seats that have finished practising."""

    practice: Count
    seats: Annotated[tuple[Seat, ...], Few]


class Scene(Message, frozen=True):
    """What the host has on its screen."""

    kind: SceneKind
    number: Count = 0
    setup: bytes = b""  # as a replay with no commands
    players: Annotated[tuple[Count, ...], Few] = ()  # the id in each seat
    owners: Annotated[tuple[Home, ...], Few] = ()  # the home that plays each seat
    cup: bytes = b""  # as it is saved


class Halt(Message, frozen=True):
    """A match is over for the guest: it was silent for too long, or the homes differ at a tick."""

    match: Count
    differs_at: Count | None = None


class Bye(Message, frozen=True):
    reason: Parting = "left"


FromGuest = Players | Ready | Halt | Bye
FromHost = Roster | Ready | Scene | Halt | Bye

encode = msgspec.msgpack.encode


def read(data: bytes, decoder: "msgspec.msgpack.Decoder[T]") -> T | None:
    """None for anything that does not fit the schema."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        return None


PACKETS = msgspec.msgpack.Decoder(Packet)
FROM_GUEST: "msgspec.msgpack.Decoder[Message]" = msgspec.msgpack.Decoder(FromGuest)
FROM_HOST: "msgspec.msgpack.Decoder[Message]" = msgspec.msgpack.Decoder(FromHost)
