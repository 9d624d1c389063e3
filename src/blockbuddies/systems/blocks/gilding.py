from collections.abc import Mapping

import esper

from blockbuddies.components import Score
from blockbuddies.components.blocks import GOLD, Block, Gold
from blockbuddies.core.events.blocks import Cell, GoldLanded, GoldTaken
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class Gilding(System):
    """Gold that has landed turns the block in its cell to gold, or fades if none comes."""

    def __init__(self, blocks: Mapping[Cell, Block]) -> None:
        self._blocks = blocks

    def process(self, tick: Tick) -> None:
        for entity, gold in sorted(esper.get_component(Gold)):
            if tick.number < gold.lands_at:
                continue
            if block := self._blocks.get(gold.cell):
                block.color = GOLD
                every(Score)[block.owner - 1].points += gold.worth - 1  # Scoring has counted the block
                tick.emit(GoldTaken(block.owner, gold.cell, GOLD, gold.worth))
            elif tick.number == gold.lands_at:
                tick.emit(GoldLanded(gold.cell))
            if block or tick.number == gold.fades_at:
                esper.delete_entity(entity, immediate=True)
