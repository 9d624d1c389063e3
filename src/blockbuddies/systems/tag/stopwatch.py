import esper

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import It
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick


class Stopwatch(System):
    """Charges each tick of a round to whoever is IT. A score is ticks as IT."""

    def process(self, tick: Tick) -> None:
        if the(Clock).running:
            [(_, (score, _))] = esper.get_components(Score, It)
            score.points += 1
