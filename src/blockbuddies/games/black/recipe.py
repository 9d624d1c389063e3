"""What a match of Black is made of. A match is one go at one level."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components.black import Pointer, Puzzle, Touches
from blockbuddies.core.match import Match
from blockbuddies.core.system import System
from blockbuddies.core.world import Static
from blockbuddies.games.black.levels import ALL_LEVELS
from blockbuddies.games.black.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.black.arrange import Arrange
from blockbuddies.systems.black.bounces import Bounces
from blockbuddies.systems.black.input import Input
from blockbuddies.systems.black.level import Rulebook
from blockbuddies.systems.black.rule import Rule


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    level: Annotated[int, Meta(ge=1, le=len(ALL_LEVELS))] = 1


def classic() -> list[System]:
    return [Input(), Rule(), Arrange(), Bounces(), Audio(cue_for)]


def new_match(rules: Rules, seed: int, seats: int) -> Match:
    level = ALL_LEVELS[rules.level - 1]
    return Match(
        [[Static(), Rulebook(level)], [Puzzle(rules.level, level.name, level.start), Pointer(), Touches()]],
        classic(),
    )
