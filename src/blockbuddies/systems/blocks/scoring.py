from blockbuddies.components import Score
from blockbuddies.components.blocks.events import BlockClaimed, BlockEdited, BlockPlaced, BlockRemoved
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class Scoring(System):
    """Keeps each score equal to the blocks that its player owns, without counting them."""

    def process(self, tick: Tick) -> None:
        for edit in tick.seen(BlockEdited):
            for score in every(Score):
                if isinstance(edit, BlockPlaced | BlockClaimed) and score.seat == edit.seat:
                    score.points += 1
                if isinstance(edit, BlockClaimed | BlockRemoved) and score.seat == edit.previous_owner:
                    score.points -= 1
