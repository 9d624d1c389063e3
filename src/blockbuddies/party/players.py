"""A player of a party, and the id by which they are known wherever they go."""

import hashlib
import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct

from blockbuddies.core.buddies import Boost, Buddy, Side
from blockbuddies.core.game import HUMAN, SEAT_KINDS
from blockbuddies.core.names import require_clean

# A player's id is their home's id, a dot, and a random id that their home gave them. So no home can
# make an id that belongs to another.
HomeId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
PlayerId = Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\.[0-9a-f]{16}\Z")]
DeviceName = Annotated[str, Meta(max_length=16)]  # such as "Keys 2", "Gamepad" or "Phone"
# The party waits for someone who is away. Once they are excused, a bot plays for them until they are back.
Presence = Literal["here", "away", "excused"]
MOST_LEVELS, MOST_STARS = 64, 3
StarNames = Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=MOST_STARS)]
LevelNumber = Annotated[int, Meta(ge=1, le=MOST_LEVELS)]
Stars = Annotated[tuple[tuple[LevelNumber, StarNames], ...], Meta(max_length=MOST_LEVELS)]


class Player(Struct, frozen=True):
    id: PlayerId
    buddy: Buddy  # as this party shows them, with a name and a colour that nobody else has
    own_buddy: Buddy  # as they chose it, which is what their home remembers
    boost: Boost = 0
    kind: str = HUMAN  # or a bot's skill
    device: DeviceName = ""
    presence: Presence = "here"
    keeps_color: bool = False  # until they choose it or play in it, another player may swap with them
    stars: Stars = ()  # of a guest, in the campaign. The host knows those of its own people

    def __post_init__(self) -> None:
        require_clean(self.buddy.name)
        require_clean(self.own_buddy.name)
        if self.kind not in SEAT_KINDS:
            raise ValueError("that is no kind of player")

    @property
    def home(self) -> str:
        return home_of(self.id)

    @property
    def name(self) -> str:
        return self.buddy.name

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN

    @property
    def side(self) -> Side:
        return self.buddy.side(self.boost)


def random_id() -> str:
    return secrets.token_hex(8)


def player_id(home: str, local_id: str) -> str:
    return f"{home}.{local_id}"


def home_of(id: str) -> str:
    return id.partition(".")[0]


def local_id_of(id: str) -> str:
    return id.partition(".")[2]


def migrated_id(name: str) -> str:
    """The local id of someone in a file from before there were ids, so that all such files agree on it."""
    return hashlib.blake2b(name.encode(), digest_size=8).hexdigest()
