import esper

from blockbuddies.components import Score
from blockbuddies.components.blocks import GOLD, Block, Board, Gold
from blockbuddies.components.blocks.events import GoldLanded, GoldTaken
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.placement import put


class AwardGold(System):
    """Turns the block on which gold has landed to gold. Gold that no block comes for fades."""

    def process(self, tick: Tick) -> None:
        for entity, gold in entities(Gold):
            if tick.number < gold.lands_at:
                continue
            if block := the(Board).blocks.get(gold.cell):
                put(Block(block.cell, block.owner, GOLD))
                [score] = (score for score in every(Score) if score.seat == block.owner)
                score.points += gold.worth - 1  # Scoring has counted the block
                tick.emit(GoldTaken(block.owner, gold.cell, GOLD, gold.worth))
            elif tick.number == gold.lands_at:
                tick.emit(GoldLanded(gold.cell))
            if block or tick.number == gold.fades_at:
                esper.delete_entity(entity, immediate=True)
