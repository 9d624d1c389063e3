import esper

from blockbuddies.components import Score
from blockbuddies.components.tag import Champion, Target
from blockbuddies.components.tag.events import PointScored, RoundLost
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick


class AwardPoints(System):
    """The one of two who did not lose the round takes a point, and enough points win."""

    def process(self, tick: Tick) -> None:
        for lost in tick.seen(RoundLost):
            [score] = (score for score in every(Score) if score.seat != lost.seat)
            score.points += 1
            tick.emit(PointScored(score.seat))
            if score.points == the(Target).count:
                esper.create_entity(Champion(score.seat))
