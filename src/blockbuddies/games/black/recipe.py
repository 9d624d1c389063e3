"""What a match of Black is made of. A match is one go at one level."""

import math
from typing import Annotated, Any

from msgspec import Meta, Struct

from blockbuddies.components.black import Pointer, Puzzle, Touches
from blockbuddies.core.events import Cue, Event, MatchEnded
from blockbuddies.core.events.black import Darkened, Tapped, Thudded
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.games.black.levels import ALL_LEVELS
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.black.arrange import Arrange
from blockbuddies.systems.black.bounces import Bounces
from blockbuddies.systems.black.input import Input
from blockbuddies.systems.black.level import Level
from blockbuddies.systems.black.rule import Rule

TAP_FELT_MS = 10
SEMITONES = (0, -2, 3, -5, 5, -7)  # C minor pentatonic, so any tap fits the tune


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    level: Annotated[int, Meta(ge=1, le=len(ALL_LEVELS))] = 1


def classic(level: Level[Any]) -> list[System]:
    return [Input(), Rule(level), Arrange(level), Bounces(), Audio(cue_for)]


def new_match(rules: Rules, seed: int, seats: int) -> Match:
    level = ALL_LEVELS[rules.level - 1]
    return Match([[Puzzle(rules.level, level.name, level.start), Pointer(), Touches()]], classic(level))


def cue_for(event: Event) -> Cue | None:
    match event:
        case Tapped(move=count):
            return Cue("note", _pitch(count), felt_by=(1,), felt_ms=TAP_FELT_MS)
        case Darkened(whites_left=count):
            return Cue("note", _pitch(count))
        case Thudded():
            return Cue("thud")
        case MatchEnded():
            return Cue("whoosh")
    return None


def _pitch(count: int) -> float:
    return math.pow(2, SEMITONES[count % len(SEMITONES)] / 12)


def report(match: Match) -> dict[str, object]:
    puzzle = match.the(Puzzle)
    return {"level": puzzle.number, "name": puzzle.name, "moves": puzzle.moves}
