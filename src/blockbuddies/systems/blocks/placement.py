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


class Placement(System):
    """Makes, claims, recolours and removes blocks."""

    @property
    def blocks(self) -> dict[Cell, Block]:
        return the(Board).blocks

    def start(self) -> None:
        found = entities(Block)
        esper.create_entity(
            Board({block.cell: block for _, block in found}, {block.cell: entity for entity, block in found})
        )

    def process(self, tick: Tick) -> None:
        for request in tick.seen(EditRequested):
            if request.color is None:
                self._remove(tick, request.seat, request.cell)
            else:
                self._place(tick, request.seat, request.cell, request.color)

    def _place(self, tick: Tick, seat: int, cell: Cell, color: str) -> None:
        block = self.blocks.get(cell)
        if block is None:
            tick.emit(BlockPlaced(seat, cell, color))
        elif block.owner != seat:
            tick.emit(BlockClaimed(seat, cell, color, previous_owner=block.owner))
        elif block.color != color:
            tick.emit(BlockRecolored(seat, cell, color))
        else:
            return
        put(Block(cell, seat, color))

    def _remove(self, tick: Tick, seat: int, cell: Cell) -> None:
        board = the(Board)
        if block := board.blocks.pop(cell, None):
            esper.delete_entity(board.entities.pop(cell), immediate=True)
            tick.emit(BlockRemoved(seat, cell, block.color, previous_owner=block.owner))
