"""Free build: no clock and no winner."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from blockbuddies.components import Score
from blockbuddies.components.blocks import Block
from blockbuddies.core.match import Bundle
from blockbuddies.core.system import System
from blockbuddies.games.blocks.models import CELLS, Across, Layer, Name, Paint, refuse_twins
from blockbuddies.games.blocks.recipe import builders, park
from blockbuddies.games.blocks.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.input import Input
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.pulse import Pulse

Blocks = Annotated[
    tuple[tuple[Across, Layer, Across, Literal[1, 2, 3, 4], Paint], ...], Meta(max_length=CELLS)
]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """The build as it stands at the start."""

    name: Name = "New build"
    blocks: Blocks = ()

    def __post_init__(self) -> None:
        refuse_twins(self.blocks)


def systems(rules: Rules) -> list[System]:
    return [Input(), Placement(), Scoring(), Pulse(), Audio(cue_for)]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    blocks = [Block((x, y, z), owner, color) for x, y, z, owner, color in rules.blocks]
    # It may have been made by more than build on it now, and they have scores all the same.
    owners = [block.owner for block in blocks]
    absent = [[Score(seat, owners.count(seat))] for seat in range(seats + 1, max([2, *owners]) + 1)]
    return [*builders(seats, blocks), *absent, *park(blocks)]
