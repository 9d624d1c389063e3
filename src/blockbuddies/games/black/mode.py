"""The rules, entities and systems of Black. A match is one go at one level."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from blockbuddies.components.black import Pointer, Puzzle, Touches
from blockbuddies.core.language import english
from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle, Static
from blockbuddies.games.black.levels import ALL_LEVELS, FIRST_EDITION
from blockbuddies.games.black.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.black.advance_stage import AdvanceStage
from blockbuddies.systems.black.apply_level import ApplyLevel
from blockbuddies.systems.black.arrange_pieces import ArrangePieces
from blockbuddies.systems.black.bounce_pieces import BouncePieces
from blockbuddies.systems.black.level import Rulebook
from blockbuddies.systems.black.read_pointer import ReadPointer

EDITION: Final = 2


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    level: Annotated[int, Meta(ge=1, le=len(ALL_LEVELS))] = 1
    edition: Literal[1, 2] = EDITION  # 1 is the single puzzles of release 1.0.0


def systems(rules: Rules) -> list[System]:
    return [ReadPointer(), ApplyLevel(), AdvanceStage(), ArrangePieces(), BouncePieces(), Audio(cue_for)]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    stages = ALL_LEVELS[rules.level - 1] if rules.edition == EDITION else (FIRST_EDITION[rules.level - 1],)
    puzzle = Puzzle(rules.level, english(stages[0].name), stages[0].start)
    return [[Static(), Rulebook(stages)], [puzzle, Pointer(), Touches()]]
