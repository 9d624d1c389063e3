"""What a match of Block Buddies is made of."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components import Clock, Pulsing, Score
from blockbuddies.components.blocks import LAYERS, WIDTH, Block, Cursor, History, Tile, Toolkit, Tree
from blockbuddies.core.system import System
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle, Static
from blockbuddies.games.blocks.sounds import cue_for
from blockbuddies.systems.audio import Audio
from blockbuddies.systems.blocks.input import Input
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.scoring import Scoring
from blockbuddies.systems.blocks.stamp import Stamp
from blockbuddies.systems.grant_boosts import GrantBoosts
from blockbuddies.systems.pulse import Pulse
from blockbuddies.systems.timer import Timer
from blockbuddies.systems.verdict import Verdict

CURSOR_PULSE_TICKS = ticks(1.2)
STARTS = (((3, 0, 3), "sky"), ((12, 0, 12), "sun"), ((12, 0, 3), "mint"), ((3, 0, 12), "berry"))

Extra = Annotated[int, Meta(ge=0, le=2 * LAYERS)]

# Behind the board, or far enough to its sides, so that none hides a cell from the camera.
TREES = (
    Tree(-3.0, -1.6, 4.2),
    Tree(-3.6, 2.2, 3.0),
    Tree(1.2, -3.2, 3.2),
    Tree(7.4, -3.4, 4.0),
    Tree(18.6, 1.6, 4.4),
    Tree(19.2, 7.4, 3.2),
    Tree(18.8, 12.2, 4.2),
    Tree(19.0, 16.4, 3.0),
)


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """Every tuned number. A replay stores them, so they can change without breaking it."""

    round_ticks: Annotated[int, Meta(ge=1, le=ticks(3600))] = ticks(120)
    # The blocks that come with each new one, for each level of boost.
    stamp_leading: tuple[Extra, Extra] = (2, 3)
    stamp_trailing: tuple[Extra, Extra] = (4, 9)


def systems(rules: Rules) -> list[System]:
    return [
        GrantBoosts(),
        Input(),
        Stamp(rules.stamp_leading, rules.stamp_trailing),
        Placement(),
        Scoring(),
        Timer(),
        Verdict(),
        Pulse(),
        Audio(cue_for),
    ]


def spawn(rules: Rules, seed: int, seats: int) -> list[Bundle]:
    return [[Clock(rules.round_ticks)], *builders(seats), *park()]


def builders(seats: int, blocks: Sequence[Block] = ()) -> Iterator[Bundle]:
    for seat, start in enumerate(STARTS[:seats], start=1):
        owned = sum(block.owner == seat for block in blocks)
        yield [Cursor(seat, *start), Score(seat, owned), Pulsing(CURSOR_PULSE_TICKS)]


def makers(seats: int, blocks: Sequence[Block] = ()) -> Iterator[Bundle]:
    """Builders with the workshop's tools."""
    return ([*builder, Toolkit(), History()] for builder in builders(seats, blocks))


def park(blocks: Sequence[Block] = ()) -> Iterator[Bundle]:
    yield from ([Static(), Tile(x, z)] for x in range(WIDTH) for z in range(WIDTH))
    yield from ([Static(), tree] for tree in TREES)
    yield from ([block] for block in blocks)
