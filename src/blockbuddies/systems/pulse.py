from blockbuddies.components import Pulsing
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class Pulse(System):
    """Advances everything that throbs, so that it stops with a pause and repeats in a replay."""

    def process(self, tick: Tick) -> None:
        for pulsing in every(Pulsing):
            pulsing.phase = (pulsing.phase + 1) % pulsing.period
