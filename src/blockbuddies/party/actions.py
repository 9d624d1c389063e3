"""All that can happen to a party, and who may make it happen."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from blockbuddies.core.buddies import Boost, Buddy
from blockbuddies.core.game import MAP
from blockbuddies.party.cup.cup import Cup, Length
from blockbuddies.party.players import DeviceName, PlayerId, Stars


class Action(Struct, frozen=True, tag=True):
    pass


class PlayerAction(Action, frozen=True):
    """One that is about a single player, and that only their own home may take."""

    player: PlayerId


class Join(PlayerAction, frozen=True):
    """A person comes, or comes back after being away."""

    buddy: Buddy
    boost: Boost = 0
    device: DeviceName = ""
    keeps_color: bool = False  # the buddy is a remembered one, and not just the next that was free


class AddBot(PlayerAction, frozen=True):
    buddy: Buddy
    skill: str = "easy"


class Leave(PlayerAction, frozen=True):
    """They keep their points in the cup, in case they come back."""


class GoAway(PlayerAction, frozen=True):
    """Their device has gone."""


class Dress(PlayerAction, frozen=True):
    """Whatever is given changes."""

    color: str = ""
    hat: str = ""
    boost: Boost | None = None
    skill: str = ""  # of a bot
    face: str = ""
    dance: str = ""


class Rename(PlayerAction, frozen=True):
    """They turn out to be someone else: another name, and the id that their home has for it."""

    new_id: PlayerId
    buddy: Buddy
    boost: Boost = 0


class ShowStars(PlayerAction, frozen=True):
    """A guest's home tells what they have earned in the campaign, which opens its levels while they stay."""

    stars: Stars


class Ready(PlayerAction, frozen=True):
    match: int


class Vote(PlayerAction, frozen=True):
    """They have run into a gate. Until the vote closes, another gate changes their mind."""

    vote: int  # its number
    gate: int | None  # None if they do not mind


class Remove(Action, frozen=True):
    """The host's home takes anyone out of the party."""

    player: PlayerId


class Excuse(Action, frozen=True):
    """The party goes on without all who are away."""


class StartCup(Action, frozen=True):
    length: Length = "medium"
    struck: tuple[str, ...] = ()  # the games that it leaves out


class ShelveCup(Action, frozen=True):
    """A new party gathers, and the saved cup stays on offer."""


class ResumeCup(Action, frozen=True):
    pass


class DropCup(Action, frozen=True):
    """An unfinished cup makes way for a new one."""


class PlayOne(Action, frozen=True):
    """A game outside the cup. The command line may plan who sits where, with what seed and boosts."""

    game: str
    mode: str
    seed: int | None = None
    seats: tuple[str, ...] = ()
    boosts: tuple[int, ...] = ()


class PlayLevel(Action, frozen=True):
    """To a game's campaign, or to another of its levels."""

    game: str
    level: int = MAP


class GoOn(Action, frozen=True):
    """To whatever comes next. It closes a vote, and starts a practice's match, ready or not."""


class GoBack(Action, frozen=True):
    """Out of a vote, a practice, a match or the standings. A level leads back to its map."""


class Restart(Action, frozen=True):
    """The match starts again. After a single game's result, that is a new one in its next arena."""


class Finish(Action, frozen=True):
    match: int
    scores: tuple[int, ...]  # by seat
    feats: dict[tuple[str, int], int] = {}  # how often each was done, by its id and the seat
    absent: tuple[int, ...] = ()  # the seats in which a bot did much of the playing


class SkipGame(Action, frozen=True):
    """Its code has failed, so it is left out for the rest of the evening."""

    game: str


class ReplaceCup(Action, frozen=True):
    """Another copy of the game has played the same cup further."""

    cup: Cup


class HomeCame(Action, frozen=True):
    home: str
    number: int


class HomeDropped(Action, frozen=True):
    """It is still at the party, but cannot go on with the present match."""

    home: str


class HomeLost(Action, frozen=True):
    """It has fallen silent, and may come back."""

    home: str


class HomeLeft(Action, frozen=True):
    home: str


class Role(Enum):
    COMPUTER = auto()  # the host's keyboard and mouse
    PAD = auto()  # a gamepad or a key set in the host's home
    PHONE = auto()  # a phone in the host's home
    GUEST = auto()  # anything in another home
    PROGRAM = auto()  # the host's game itself


class Actor(NamedTuple):
    role: Role
    home: str


_PROGRAM = (Role.PROGRAM,)
_IN_THE_ROOM = (Role.COMPUTER, Role.PAD)
_HOSTS_HOME = (*_IN_THE_ROOM, Role.PHONE, Role.PROGRAM)
_ANYONE = (*_HOSTS_HOME, Role.GUEST)

WHO_MAY: dict[type[Action], tuple[Role, ...]] = {
    **dict.fromkeys((Join, Leave, GoAway, Dress, Rename, ShowStars, Ready, Vote), _ANYONE),
    **dict.fromkeys((AddBot, Remove, Excuse), _HOSTS_HOME),
    **dict.fromkeys((StartCup, ShelveCup, ResumeCup, PlayOne, PlayLevel), _HOSTS_HOME),
    **dict.fromkeys((GoOn, GoBack, Restart), _HOSTS_HOME),
    DropCup: _IN_THE_ROOM,
    **dict.fromkeys((Finish, SkipGame, ReplaceCup, HomeCame, HomeDropped, HomeLost, HomeLeft), _PROGRAM),
}
# Nothing else is even read from another home.
GuestAction = Join | Leave | GoAway | Dress | Rename | ShowStars | Ready | Vote
