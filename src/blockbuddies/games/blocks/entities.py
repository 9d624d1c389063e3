"""The entities that the modes of Block Buddies start with: the builders and the park."""

from collections.abc import Iterator, Sequence

from blockbuddies.components import Pulsing, Score
from blockbuddies.components.blocks import WIDTH, Block, Cursor, History, Tile, Toolkit, Tree
from blockbuddies.core.tick import ticks
from blockbuddies.core.world import Bundle, Static

CURSOR_PULSE_TICKS = ticks(1.2)
STARTS = (((3, 0, 3), "sky"), ((12, 0, 12), "sun"), ((12, 0, 3), "mint"), ((3, 0, 12), "berry"))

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
