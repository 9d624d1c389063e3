"""The table of games: everything about each that needs no window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from blockbuddies.bots import SKILLS, Bot
from blockbuddies.bots.black import Follower
from blockbuddies.bots.blocks.builder import Builder
from blockbuddies.bots.tag.bot import TagBot
from blockbuddies.core.errors import UserError
from blockbuddies.core.match import Match
from blockbuddies.games.black import recipe as black
from blockbuddies.games.black.levels import ALL_LEVELS
from blockbuddies.games.blocks import board
from blockbuddies.games.blocks import recipe as blocks
from blockbuddies.games.tag import field
from blockbuddies.games.tag import recipe as tag
from blockbuddies.games.tag.rules import DuelRules, QuickRules
from blockbuddies.systems.black import input as black_input
from blockbuddies.systems.blocks.input import ACTIONS as BLOCK_ACTIONS
from blockbuddies.systems.tag.input import actions as tag_actions

R = TypeVar("R", bound=Struct)

HUMAN = "human"
SEAT_KINDS = (HUMAN, *SKILLS)
DEFAULT_MODE = "classic"


@dataclass(frozen=True)
class Mode(Generic[R]):
    rules: type[R]
    start: Callable[[R, int, int], Match]  # from rules, a seed and the number of seats
    timed: bool = True  # it ends even if nobody does anything


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    seat_counts: range
    default_seats: tuple[str, ...]
    actions: frozenset[str]
    modes: Mapping[str, Mode[Any]]
    bot: Callable[[int, str, Random], Bot]  # from a seat, a skill and its own generator
    report: Callable[[Match], dict[str, object]]
    pointer_actions: frozenset[str] = frozenset()  # those of its actions that carry x and y
    levels: int = 0

    def mode(self, name: str) -> Mode[Any]:
        if name not in self.modes:
            raise UserError(f"{self.name} has no mode {name!r}; choose from {', '.join(self.modes)}")
        return self.modes[name]

    def check_seats(self, seats: tuple[str, ...]) -> None:
        for kind in seats:
            if kind not in SEAT_KINDS:
                raise UserError(f"{kind!r} is not a seat; choose from {', '.join(SEAT_KINDS)}")
        if len(seats) not in self.seat_counts:
            allowed = " or ".join(map(str, self.seat_counts))
            raise UserError(f"{self.name} needs {allowed} seat{'s' * (allowed != '1')}, not {len(seats)}")


BLOCKS = Game(
    name="blocks",
    title="Block Buddies",
    seat_counts=range(2, 3),
    default_seats=(HUMAN, HUMAN),
    actions=BLOCK_ACTIONS,
    modes={DEFAULT_MODE: Mode(blocks.Rules, lambda rules, seed, seats: blocks.new_match(rules))},
    bot=Builder,
    report=board.report,
)

TAG = Game(
    name="tag",
    title="2 Player Tag",
    seat_counts=range(2, 3),
    default_seats=(HUMAN, HUMAN),
    actions=tag_actions("left", "right", "jump", "drop"),
    modes={DEFAULT_MODE: Mode(DuelRules, tag.new_duel)},
    bot=TagBot,
    report=field.report,
)

QUICK_TAG = Game(
    name="quicktag",
    title="Multiplayer Quick Tag",
    seat_counts=range(2, 5),
    default_seats=(HUMAN, "normal", "normal", "normal"),
    actions=tag_actions("left", "right", "jump", "dash"),
    modes={DEFAULT_MODE: Mode(QuickRules, tag.new_quick)},
    bot=TagBot,
    report=field.report,
)

BLACK = Game(
    name="black",
    title="Black",
    seat_counts=range(1, 2),
    default_seats=(HUMAN,),
    actions=black_input.ACTIONS,
    modes={DEFAULT_MODE: Mode(black.Rules, black.new_match, timed=False)},
    bot=Follower,
    report=black.report,
    pointer_actions=black_input.POINTER_ACTIONS,
    levels=len(ALL_LEVELS),
)

GAMES = {game.name: game for game in (BLOCKS, TAG, QUICK_TAG, BLACK)}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise UserError(f"there is no game {name!r}; choose from {', '.join(GAMES)}")
    return GAMES[name]


@dataclass(frozen=True)
class Setup:
    """All that decides a match, apart from its commands."""

    game: Game
    mode: str
    seats: tuple[str, ...]
    seed: int
    rules: Struct

    def __post_init__(self) -> None:
        self.game.check_seats(self.seats)

    def start(self) -> Match:
        return self.game.mode(self.mode).start(self.rules, self.seed, len(self.seats))
