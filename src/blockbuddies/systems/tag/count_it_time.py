from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import It
from blockbuddies.core.system import System, query, the
from blockbuddies.core.tick import Tick


class CountItTime(System):
    """Charges each tick of a round to whoever is IT. A score is ticks as IT."""

    def process(self, tick: Tick) -> None:
        if the(Clock).running:
            [(score, _)] = query(Score, It)
            score.points += 1
