"""The table of games: everything about each that needs no window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from blockbuddies.bots import SKILLS, Bot
from blockbuddies.bots.black.follower import Follower
from blockbuddies.bots.blocks.assembler import Assembler
from blockbuddies.bots.blocks.builder import Builder
from blockbuddies.bots.blocks.prospector import Prospector
from blockbuddies.bots.tag.bot import TagBot
from blockbuddies.bots.tag.ghost import HauntingBot
from blockbuddies.core.errors import UserError
from blockbuddies.core.match import Match
from blockbuddies.games.black import recipe as black
from blockbuddies.games.black import state as black_state
from blockbuddies.games.black.levels import ALL_LEVELS
from blockbuddies.games.blocks import blueprint, free, goldrush, models
from blockbuddies.games.blocks import recipe as blocks
from blockbuddies.games.blocks import state as blocks_state
from blockbuddies.games.tag import ghosts, stopwatch
from blockbuddies.games.tag import recipe as tag
from blockbuddies.games.tag import state as tag_state
from blockbuddies.games.tag.highlight import deciding_tag
from blockbuddies.games.tag.rules import DuelRules, QuickRules
from blockbuddies.systems.black import input as black_input
from blockbuddies.systems.blocks.input import ACTIONS as BLOCK_ACTIONS

R = TypeVar("R", bound=Struct)

HUMAN = "human"
SEAT_KINDS = (HUMAN, *SKILLS)
DEFAULT_MODE = "classic"
ONE, TWO, ONE_OR_TWO, TWO_TO_FOUR = range(1, 2), range(2, 3), range(1, 3), range(2, 5)  # seats


def tag_actions(*buttons: str) -> frozenset[str]:
    return frozenset(sign + button for button in buttons for sign in "+-")


class Ends(Enum):
    BY_ITSELF = auto()  # even if nobody does anything
    WHEN_SOLVED = auto()
    NEVER = auto()


@dataclass(frozen=True)
class Mode(Generic[R]):
    title: str
    goal: str  # its line on the start card
    seat_counts: range
    rules: type[R]
    start: Callable[[R, int, int], Match]  # from rules, a seed and the number of seats
    bot: Callable[[int, str, Random], Bot]  # from a seat, a skill and its own generator
    report: Callable[[Match], dict[str, object]]
    merits: Callable[[Match], Sequence[int]] | None = None  # by seat, if they compete; more is better
    highlight: Callable[[Match], int | None] = lambda match: None  # the tick that decided it, once known
    decided: Callable[[Match], bool] = lambda match: False  # not over, but only a celebration is left
    ends: Ends = Ends.BY_ITSELF
    levels: int = 0


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    default_seats: tuple[str, ...]  # as many as it can have
    actions: frozenset[str]
    modes: Mapping[str, Mode[Any]]
    pointer_actions: frozenset[str] = frozenset()  # those of its actions that carry x and y

    @property
    def most_seats(self) -> int:
        return len(self.default_seats)

    def mode(self, name: str) -> Mode[Any]:
        if name not in self.modes:
            raise UserError(f"{self.name} has no mode {name[:40]!r}; choose from {', '.join(self.modes)}")
        return self.modes[name]


BLOCKS = Game(
    name="blocks",
    title="Block Buddies",
    default_seats=(HUMAN, HUMAN),
    actions=BLOCK_ACTIONS,
    modes={
        "classic": Mode(
            "Classic",
            "Fast local multiplayer building — race to own the most blocks before the timer ends",
            TWO,
            blocks.Rules,
            blocks.new_match,
            Builder,
            blocks_state.report,
            blocks_state.scores,
        ),
        "goldrush": Mode(
            "Gold Rush",
            "Bricks refill slowly and gold cells are worth five, so be in the right place first",
            TWO,
            goldrush.Rules,
            goldrush.new_match,
            Prospector,
            goldrush.report,
            blocks_state.scores,
        ),
        "blueprint": Mode(
            "Blueprint",
            "Fill in the ghost model together: right colors, no strays, and be quick for three stars",
            ONE_OR_TWO,
            blueprint.Rules,
            blueprint.new_match,
            Assembler,
            blueprint.report,
            levels=len(models.blueprints()),
        ),
        "free": Mode(
            "Free build",
            "No clock and no winner: build what you like, and it is saved to your gallery",
            ONE_OR_TWO,
            free.Rules,
            free.new_match,
            Builder,
            blocks_state.report,
            ends=Ends.NEVER,
        ),
    },
)

TAG = Game(
    name="tag",
    title="2 Player Tag",
    default_seats=(HUMAN, HUMAN),
    actions=tag_actions("left", "right", "jump", "drop"),
    modes={
        "classic": Mode(
            "Classic",
            "Don't be IT when the 30 seconds run out. Touch to pass it on. First to 3 points wins.",
            TWO,
            DuelRules,
            tag.new_duel,
            TagBot,
            tag_state.report,
            tag_state.merits,
            deciding_tag,
            tag_state.decided,
        ),
        "stopwatch": Mode(
            "Stopwatch",
            "Every second counts: the least total time as IT wins.",
            TWO,
            stopwatch.DuelStopwatchRules,
            stopwatch.new_duel,
            TagBot,
            tag_state.report,
            stopwatch.merits,
            deciding_tag,
            tag_state.decided,
        ),
    },
)

QUICK_TAG = Game(
    name="quicktag",
    title="Multiplayer Quick Tag",
    default_seats=(HUMAN, "normal", "normal", "normal"),
    actions=tag_actions("left", "right", "jump", "dash"),
    modes={
        "classic": Mode(
            "Classic",
            "Whoever is IT at zero loses one of three lives. The last one left wins.",
            TWO_TO_FOUR,
            QuickRules,
            tag.new_quick,
            TagBot,
            tag_state.report,
            tag_state.merits,
            deciding_tag,
            tag_state.decided,
        ),
        "stopwatch": Mode(
            "Stopwatch",
            "Nobody is out, and every second counts: the least total time as IT wins.",
            TWO_TO_FOUR,
            stopwatch.QuickStopwatchRules,
            stopwatch.new_quick,
            TagBot,
            tag_state.report,
            stopwatch.merits,
            deciding_tag,
            tag_state.decided,
        ),
        "ghosts": Mode(
            "Ghosts",
            "Out of lives? Float on as a ghost, and drop puddles that slow the rest.",
            TWO_TO_FOUR,
            ghosts.GhostRules,
            ghosts.new_match,
            HauntingBot,
            tag_state.report,
            tag_state.merits,
            deciding_tag,
            tag_state.decided,
        ),
    },
)

BLACK = Game(
    name="black",
    title="Black",
    default_seats=(HUMAN,),
    actions=black_input.ACTIONS,
    modes={
        "classic": Mode(
            "Classic",
            "Make the whole screen black. Every level has its own rule.",
            ONE,
            black.Rules,
            black.new_match,
            Follower,
            black_state.report,
            ends=Ends.WHEN_SOLVED,
            levels=len(ALL_LEVELS),
        )
    },
    pointer_actions=black_input.POINTER_ACTIONS,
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
        for kind in self.seats:
            if kind not in SEAT_KINDS:
                raise UserError(f"{kind[:40]!r} is not a seat; choose from {', '.join(SEAT_KINDS)}")
        if len(self.seats) not in self.recipe.seat_counts:
            allowed = " or ".join(map(str, self.recipe.seat_counts))
            raise UserError(
                f"{self.game.name} needs {allowed} seat{'s' * (allowed != '1')}, not {len(self.seats)}"
            )

    @property
    def recipe(self) -> Mode[Any]:
        return self.game.mode(self.mode)

    def start(self) -> Match:
        return self.recipe.start(self.rules, self.seed, len(self.seats))
