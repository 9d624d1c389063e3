import esper

from blockbuddies.components.blocks import Block, Board
from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlockRemoved,
    Cell,
    EditRequested,
)
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick


def put(block: Block) -> None:
    """Make a block's entity, or replace the block in its cell."""
    board = the(Board)
    board.blocks[block.cell] = block
    if block.cell in board.entities:
        esper.add_component(board.entities[block.cell], block)
    else:
        board.entities[block.cell] = esper.create_entity(block)


def edit(tick: Tick, seat: int, cell: Cell, new: Block | None) -> None:
    """Make a cell hold a block or nothing, and say what that came to."""
    board = the(Board)
    old = board.blocks.get(cell)
    if old == new:
        return
    if new:
        put(new)
    if old and not new:
        del board.blocks[cell]
        esper.delete_entity(board.entities.pop(cell), immediate=True)
        tick.emit(BlockRemoved(seat, cell, old.color, previous_owner=old.owner))
    elif new and not old:
        tick.emit(BlockPlaced(new.owner, cell, new.color))
    elif new and old and old.owner != new.owner:
        tick.emit(BlockClaimed(new.owner, cell, new.color, previous_owner=old.owner))
    elif new:
        tick.emit(BlockRecolored(new.owner, cell, new.color))


class Placement(System):
    """Makes, claims, recolours and removes blocks."""

    def start(self) -> None:
        found = entities(Block)
        esper.create_entity(
            Board({block.cell: block for _, block in found}, {block.cell: entity for entity, block in found})
        )

    def process(self, tick: Tick) -> None:
        for asked in tick.seen(EditRequested):
            block = Block(asked.cell, asked.seat, asked.color) if asked.color else None
            edit(tick, asked.seat, asked.cell, block)
