"""Which faces of a block can be seen among its neighbours."""

from collections.abc import Mapping

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.pieces import CUBE
from blockbuddies.render.pieces import SIDES, Look


def look_of(block: Block, blocks: Mapping[Cell, Block]) -> Look:
    """Only a cube covers all of its neighbour's side."""
    x, y, z = block.cell
    covered = frozenset(
        side
        for side in SIDES
        if (other := blocks.get((x + side[0], y + side[1], z + side[2]))) and other.piece == CUBE
    )
    return block.piece, block.turn, covered, (x, y + 1, z) not in blocks or block.piece == "slab"
