"""The declaration of a game: all that the shell knows of it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from blockbuddies.core.buddies import USUAL_SIDES, Side
from blockbuddies.core.commands import Command
from blockbuddies.core.controls import Controls
from blockbuddies.core.creations import CreationKind
from blockbuddies.core.errors import FileFault, UserError
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_
from blockbuddies.core.match import Boosts, Match
from blockbuddies.core.system import System
from blockbuddies.core.words import listed
from blockbuddies.core.world import Bundle

if TYPE_CHECKING:
    from blockbuddies.app.presentation import Presentation
    from blockbuddies.bench.measure import Scene

R = TypeVar("R", bound=Struct)
Report = Mapping[str, Any]

HUMAN = "human"
GUEST = "guest"  # on the command line, a seat for someone in another home
SKILLS = ("easy", "normal", "hard")
SEAT_KINDS = (HUMAN, *SKILLS)
DEFAULT_MODE = "classic"
MAP = 0  # of a campaign, in the place of a level's number

Earned = Mapping[int, Sequence[str]]  # the names of the stars, by level


class Bot(Protocol):
    """A player that reads the match and returns the commands that a person would."""

    def think(self, match: Match) -> list[Command]:
        """Called once before each tick."""


class Ends(Enum):
    BY_ITSELF = auto()  # even if nobody does anything
    WHEN_SOLVED = auto()
    NEVER = auto()


# What kind of fun a mode is. In a cup, the kinds take turns.
Genre = Literal["scramble", "survival", "race", "chase", "team", "calm"]


class CupRules(NamedTuple):
    """A mode as the Party Cup plays it."""

    rules: Mapping[str, object] = {}  # those that make it short
    goal: str = ""  # if the mode's own names the usual numbers
    least_players: int = 2
    variants: Sequence[Mapping[str, object]] = ({},)  # further rules, of which each match draws one
    stars: Callable[[Match], int] | None = None  # what a team has earned, from 0 to 3, if nobody competes
    teams: bool = False  # they compete in teams
    one_against_all: bool = False  # a role goes round, and the rest play against whoever has it
    genre: Genre = "scramble"
    final: bool = False  # it is loud, and open to its last second, so it suits the end of a cup
    knocks_out: bool = False  # whoever loses early is out of the running for long
    usual: bool = True  # if not, its game is left out of a new cup until the host brings it in

    def variant(self, seed: int) -> dict[str, object]:
        return dict(self.variants[seed % len(self.variants)])

    def drawn(self, seed: int) -> dict[str, object]:
        """All the rules that a match of the cup changes."""
        return {**self.rules, **self.variant(seed)}


class Feat(NamedTuple):
    """Something that the cup counts, for an award to whoever did it most."""

    id: str  # in cup.json. Feats of one id are counted together
    title: str  # of the award
    words: Callable[[int], str]  # such as "3 jumps"
    seat: Callable[[Event], int | None]  # that did it, if the event is one
    aim: str = ""  # such as "Most jumps". A cup may announce points for a feat that has one
    drama: int = 2  # how much it adds to its doer's best moment; a mishap has less than 0


class Best(NamedTuple):
    """A record: the highest ranking score that someone has had in a mode."""

    key: str  # in records.json
    words: Callable[[int], str]


class Highlight(NamedTuple):
    """The moment that is shown again in slow motion."""

    caption: str
    tick: Callable[[Match], int | None]  # once the match is decided, and if there was one


class OwnFiles(NamedTuple):
    """Files that players add to the data folder, and that become part of a new match's rules."""

    folder: str
    rules: Callable[[Game, Callable[[FileFault], None]], Mapping[str, object]]  # it tells of each left out


class KeyTable(NamedTuple):
    """Keys that a game has besides those of its controls, and that can be rebound like those."""

    id: str  # in settings.toml
    title: str
    key_sets: tuple[Mapping[str, str], ...]  # the key of each action
    labels: Mapping[str, str]  # of each action


class Workshop(NamedTuple):
    """What a game in which players make things has besides its matches. Its replays offer a time-lapse."""

    mode: str  # whose work is saved
    label: str  # of the button in the hub that leads to that work
    export: Callable[[Path, Path], None]  # from a file that it saved to one for other programs
    keys: KeyTable  # of its tools


class LevelStart(NamedTuple):
    """What a party knows as a level of a campaign begins, or its map."""

    level: int
    present: Sequence[int]  # the seats that are in it from the start
    earned: Earned  # by any of those who have a seat
    came_from: int  # the level that was played last, if any


class Campaign(NamedTuple):
    """A game whose levels people play together, from a map. All its seats exist in every match."""

    rules: Callable[[LevelStart], Mapping[str, object]]
    next_level: Callable[[Earned], int]
    leads_to: Callable[[Match], int | None]  # once it is over: where to go at once, or None for a result
    stars: Callable[[Match], Sequence[str]]  # the names of those that are earned so far
    present: Callable[[Match], Collection[int]]  # the seats that have dropped in
    join: Sequence[str]  # the commands that drop a seat in
    leave: str  # and the one that drops it out
    ends_a_chapter: Callable[[int], bool]  # whether a level leads back to the map, as the last must


class Twist(NamedTuple):
    """A surprise that changes how a match is played. The rules name it in their `twist`."""

    id: str
    title: str
    words: str  # what it does


class Arenas(NamedTuple):
    """The places in which a mode can be played. One is chosen by the rules that hold it."""

    names: Callable[[], Sequence[str]]  # of those that ship
    rules_named: Callable[[str], Mapping[str, object]]
    # From the table of an arena's file. ValueError says what is wrong with it.
    rules_in: Callable[[dict[str, Any]], Mapping[str, object]]
    one_a_match: bool = True  # or else a match tours them


class RuleOptions(NamedTuple):
    """What the shell must know of a mode's rules that their struct cannot say."""

    # The rules that the struct has no default for, given those that were chosen.
    defaults: Callable[[Mapping[str, object]], Mapping[str, object]] = lambda chosen: {}
    # For each rule that was added later, the value that plays as before. A replay without the rule gets it.
    earlier: Mapping[str, object] = {}
    levels: int = 0  # how many there are, if the rules take a `level`
    # From the rules and a count of seats, a line such as "Everyone has 2 lives."
    terms: Callable[[Any, int], str] = lambda rules, seats: ""
    arenas: Arenas | None = None
    twists: Sequence[Twist] = ()

    @property
    def arena_names(self) -> Sequence[str]:
        return self.arenas.names() if self.arenas else ()

    def twist(self, id: str) -> Twist | None:
        return next((twist for twist in self.twists if twist.id == id), None)

    def rules_with(self, arena: str, twist: str) -> dict[str, object]:
        """The rules that choose an arena and a twist. A name that it does not know leaves the usual one."""
        rules = dict(self.arenas.rules_named(arena)) if self.arenas and arena in self.arena_names else {}
        return rules | {"twist": twist} if self.twist(twist) else rules


class Knockout(NamedTuple):
    """For a match that players drop out of, or that is settled before its last tick."""

    out: Callable[[Match], Collection[int]] = lambda match: ()  # seats that nobody waits for
    decided: Callable[[Match], bool] = lambda match: False  # only a celebration is left
    highlight: Highlight | None = None


def winner_and_scores(report: Report) -> str:
    winners = [f"P{seat}" for seat in report["winners"]]
    verdict = "draw"
    if 0 < len(winners) < len(report["seats"]):
        verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"
    return f"seed {report['seed']}: {verdict}, scores {report['scores']}"


@dataclass(frozen=True)
class Mode(Generic[R]):
    """One way to play a game: its rules, its first entities and its list of systems."""

    id: str
    rules: type[R]  # every tuned number; a replay stores them
    seats: range
    spawn: Callable[[R, int, int], Iterable[Bundle]]  # the entities, from rules, a seed and a count of seats
    systems: Callable[[R], Sequence[System]]
    bot: Callable[[int, str, Random], Bot]  # from a seat, a skill and its own generator
    report: Callable[[Match], dict[str, object]]  # its own keys of the JSON report
    goal: str  # its line on the start card
    title: str = N_("Classic")
    ranking_scores: Callable[[Match], Sequence[int]] | None = None  # by seat, if they compete; more is better
    summary: Callable[[Report], str] = winner_and_scores  # the line that `simulate` prints
    options: RuleOptions = field(default_factory=RuleOptions)
    ends: Ends = Ends.BY_ITSELF
    knockout: Knockout = field(default_factory=Knockout)
    best: Best | None = None
    needs_phones: bool = False  # it deals a `Secret`, but to no seat that its rule `phoneless` lists
    # At a party:
    cup: CupRules | None = None
    feats: Sequence[Feat] = ()
    boost: str = ""  # what a boost does, in a few words
    stand_ins: bool = True  # whether a bot may play for someone who is away

    @property
    def kind(self) -> str:
        if not self.ranking_scores:
            return "together" if self.seats[-1] > 1 else "solo"
        if self.cup and self.cup.one_against_all:
            return "one_against_all"
        return "teams" if self.cup and self.cup.teams else "free_for_all"

    def result_of(self, match: Match) -> list[int]:
        """A score to rank for each seat, once the match is decided. Each of a team has its stars."""
        if self.ranking_scores:
            return list(self.ranking_scores(match))
        return [self.cup.stars(match) if self.cup and self.cup.stars else 0] * match.seats

    def start(self, rules: R, seed: int, seats: int, boosts: Sequence[int] = ()) -> Match:
        boosted = [[Boosts(tuple(boosts))]] if any(boosts) else []
        return Match([*self.spawn(rules, seed, seats), *boosted], self.systems(rules), seats)


class Game:
    """What a game's modes share: its name, its controls and how it is shown."""

    def __init__(
        self,
        id: str,
        title: str,
        *,
        pitch: str,
        controls: Controls,
        modes: Sequence[Mode[Any]],
        presentation: Callable[[str], Presentation],
        default_seats: tuple[str, ...] = (HUMAN, "normal"),
        sides: Sequence[Side] = USUAL_SIDES,
        short_title: str = "",
        own_files: OwnFiles | None = None,
        progress: Mapping[str, object] | None = None,
        bench_scenes: Callable[[], Mapping[str, Scene]] | None = None,
        workshop: Workshop | None = None,
        picture: Path | None = None,
        campaign: Campaign | None = None,
        creation_kinds: Callable[[], Sequence[CreationKind[Any]]] = tuple,
    ) -> None:
        """`presentation` and `bench_scenes` import what they return, so that this loads without Panda3D."""
        self.id, self.title, self.controls = id, title, controls
        self.pitch = pitch  # its line in the hub
        self.modes = {mode.id: mode for mode in modes}
        self.presentation = presentation  # of a mode, by its id
        self.default_seats, self.sides = default_seats, sides
        self.short_title = short_title or title  # for a phone
        self.own_files = own_files
        self.progress = progress or {}  # the type of each section that it keeps in progress.json
        self.bench_scenes = bench_scenes  # by default, each mode played by bots
        self.workshop = workshop
        self.creation_kinds = creation_kinds  # what its players make and share
        self.campaign = campaign  # of its default mode. Menus then offer it as a place, and not on a shelf
        self.picture = picture  # by default, the one in assets/pictures that has its id
        self.actions, self.pointer_actions = controls.commands, controls.pointer
        self.key_table = controls.key_table or id
        self.most_seats = max(mode.seats[-1] for mode in modes)

    def __repr__(self) -> str:
        return f"Game({self.id!r})"

    def usual_seats(self, mode: str) -> tuple[str, ...]:
        """The default seats, with bots added or seats taken away if a mode needs that."""
        counts = self.mode(mode).seats
        count = min(counts, key=lambda each: abs(each - len(self.default_seats)))
        return (*self.default_seats, *["normal"] * count)[:count]

    def mode(self, id: str) -> Mode[Any]:
        if id not in self.modes:
            raise UserError(f"{self.id} has no mode {id[:40]!r}; choose from {', '.join(self.modes)}")
        return self.modes[id]
