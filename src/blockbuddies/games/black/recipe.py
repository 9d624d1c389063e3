"""What a match of Black is made of. A match is one go at one level."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blockbuddies.components.black import Pointer, Puzzle
from blockbuddies.core.events import Cue, Event, MatchEnded
from blockbuddies.core.events.black import Darkened, Tapped, Thudded
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.games.black.levels import LEVELS
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.black.arrange import Arrange
from blockbuddies.systems.black.bounces import Bounces
from blockbuddies.systems.black.input import Input
from blockbuddies.systems.black.level import Level
from blockbuddies.systems.black.rule import Rule

SEMITONES = (0, -2, 3, -5, 5, -7)  # C minor pentatonic, so any tap fits the tune


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    level: Annotated[int, Meta(ge=1, le=len(LEVELS))] = 1


def classic(level: Level[Any]) -> list[System]:
    return [Input(), Rule(level), Arrange(level), Bounces(), Audio(cue_for)]


def new_match(rules: Rules, seed: int, seats: int) -> Match:
    level = LEVELS[rules.level - 1]
    return Match([[Puzzle(rules.level, level.name, level.start), Pointer()]], classic(level))


def cue_for(event: Event) -> Cue | None:
    match event:
        case Tapped(move=count) | Darkened(whites_left=count):
            return Cue("note", rate=2 ** (SEMITONES[count % len(SEMITONES)] / 12))
        case Thudded():
            return Cue("thud")
        case MatchEnded():
            return Cue("whoosh")
    return None


def report(match: Match) -> dict[str, object]:
    puzzle = match.the(Puzzle)
    return {"level": puzzle.number, "name": puzzle.name, "moves": puzzle.moves}
