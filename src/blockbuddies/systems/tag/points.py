import esper

from blockbuddies.components import Score
from blockbuddies.components.tag import Champion
from blockbuddies.core.events.tag import PointScored, RoundLost
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class Points(System):
    """The one of two who did not lose the round takes a point, and enough points win."""

    def __init__(self, to_win: int) -> None:
        self.to_win = to_win

    def process(self, tick: Tick) -> None:
        for lost in tick.seen(RoundLost):
            [score] = (score for score in every(Score) if score.seat != lost.seat)
            score.points += 1
            tick.emit(PointScored(score.seat))
            if score.points == self.to_win:
                esper.create_entity(Champion(score.seat))
