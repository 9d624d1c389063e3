"""All that homes say to each other, with its limits. It travels as MessagePack."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.controls import POINTER_REACH
from blockbuddies.core.names import require_clean
from blockbuddies.party.actions import GuestAction
from blockbuddies.party.players import HomeId
from blockbuddies.party.state import MOST_HOMES, Party

T = TypeVar("T")

HOST = 0  # the number of its home
BOTS = MOST_HOMES  # the lane of the host's bots, after those of the homes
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
ByeReason = Literal["left", "refused", "full", "replaced"]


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
    """The sender's side of a match. It repeats all unacknowledged commands, so a lost one is no loss."""

    match: Count
    tick: Count
    lead: Annotated[int, Meta(ge=-1000, le=1000)]  # its tick, less the receiver's as last heard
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


class Message(Struct, frozen=True, tag=True):
    """Unlike packets, messages arrive whole, once and in order."""


class Knock(Message, frozen=True):
    """A guest asks to be let in, and asks again whenever its players change until it is."""

    key: Annotated[bytes, Meta(min_length=32, max_length=32)]  # its home's public one
    # It signs this connection's keys, so that it is no use on any other.
    signature: Annotated[bytes, Meta(min_length=64, max_length=64)]
    names: Annotated[tuple[str, ...], Few]

    def __post_init__(self) -> None:
        for name in self.names:
            require_clean(name)


class Request(Message, frozen=True):
    number: Count
    action: GuestAction


class State(Message, frozen=True):
    """The party as it now is. The first of these lets a guest in."""

    party: Party
    home: HomeId  # the guest's own
    answered: Count  # the last of its requests that has been taken or refused


class Rules(Message, frozen=True):
    """A match's rules, as JSON. They come before any state that needs them, and may hold many arenas."""

    match: Count
    data: bytes


class Halt(Message, frozen=True):
    """The homes differ at a tick of a match. With none, a guest says that it cannot play the match."""

    match: Count
    differs_at: Count | None = None


class Bye(Message, frozen=True):
    reason: ByeReason = "left"


FromGuest = Knock | Request | Halt | Bye
FromHost = State | Rules | Halt | Bye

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
