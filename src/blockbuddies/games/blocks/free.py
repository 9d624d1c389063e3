"""Free build: no clock and no winner."""

from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components import Score
from blockbuddies.core.system import System
from blockbuddies.core.world import Bundle
from blockbuddies.games.blocks.entities import makers, park
from blockbuddies.games.blocks.models import CELLS, BlockRow, Name, check_rows
from blockbuddies.games.blocks.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.apply_strokes import ApplyStrokes
from blockbuddies.systems.blocks.read_tools import ReadTools
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.blocks.walk import Walk
from blockbuddies.systems.pulse import Pulse

Blocks = Annotated[tuple[BlockRow, ...], Meta(max_length=CELLS)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """The build as it stands at the start."""

    name: Name = "New build"
    blocks: Blocks = ()

    def __post_init__(self) -> None:
        check_rows(self.blocks)


def systems(rules: Rules) -> list[System]:
    return [ReadTools(), ApplyStrokes(), Walk(), Scoring(), Pulse(), Audio(cue_for)]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    blocks = [row.block for row in rules.blocks]
    # It may have been made by more than build on it now, and they have scores all the same.
    owners = [block.owner for block in blocks]
    absent = [[Score(seat, owners.count(seat))] for seat in range(seats + 1, max([2, *owners]) + 1)]
    return [*makers(seats, blocks), *absent, *park(blocks)]
