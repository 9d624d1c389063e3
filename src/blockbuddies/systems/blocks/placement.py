import esper

from blockbuddies.components.blocks import Block
from blockbuddies.core.events.blocks import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlockRemoved,
    Cell,
    EditRequested,
)
from blockbuddies.core.system import System
from blockbuddies.core.tick import Tick


class Placement(System):
    """Makes, claims, recolours and removes blocks."""

    def __init__(self) -> None:
        # Indexed by cell because every edit empties esper's query cache: asking
        # esper for all blocks would make a tick slower as the board fills.
        self.blocks: dict[Cell, Block] = {}
        self._entities: dict[Cell, int] = {}

    def reindex(self) -> None:
        self.blocks.clear()
        self._entities.clear()
        for entity, block in sorted(esper.get_component(Block)):
            self._index(entity, block)

    def process(self, tick: Tick) -> None:
        for request in tick.seen(EditRequested):
            if request.color is None:
                self._remove(tick, request.seat, request.cell)
            else:
                self._place(tick, request.seat, request.cell, request.color)

    def _place(self, tick: Tick, seat: int, cell: Cell, color: str) -> None:
        block = self.blocks.get(cell)
        if block is None:
            block = Block(cell, seat, color)
            self._index(esper.create_entity(block), block)
            tick.emit(BlockPlaced(seat, cell, color))
        elif block.owner != seat:
            tick.emit(BlockClaimed(seat, cell, color, previous_owner=block.owner))
        elif block.color != color:
            tick.emit(BlockRecolored(seat, cell, color))
        block.owner, block.color = seat, color

    def _remove(self, tick: Tick, seat: int, cell: Cell) -> None:
        if block := self.blocks.pop(cell, None):
            esper.delete_entity(self._entities.pop(cell), immediate=True)
            tick.emit(BlockRemoved(seat, cell, block.color, previous_owner=block.owner))

    def _index(self, entity: int, block: Block) -> None:
        self.blocks[block.cell] = block
        self._entities[block.cell] = entity
