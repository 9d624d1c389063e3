import esper

from blockbuddies.components import Score
from blockbuddies.components.tag import Champion
from blockbuddies.components.tag.events import LifeLost, RoundLost
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class TakeLives(System):
    """The loser of a round loses a life, and the last with any left wins. A score is lives left."""

    def process(self, tick: Tick) -> None:
        for lost in tick.seen(RoundLost):
            scores = every(Score)
            [loser] = (score for score in scores if score.seat == lost.seat)
            loser.points -= 1
            tick.emit(LifeLost(lost.seat))
            alive = [score.seat for score in scores if score.points]
            if len(alive) == 1:
                esper.create_entity(Champion(alive[0]))
