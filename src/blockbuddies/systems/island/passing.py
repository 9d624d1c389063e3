import esper

from blockbuddies.components.island.passing import Until
from blockbuddies.components.island.rounds import PhaseEnded
from blockbuddies.core.system import System, entities
from blockbuddies.core.tick import Tick


class ClearAfterPhase(System):
    def process(self, tick: Tick) -> None:
        for ending in tick.seen(PhaseEnded):
            for entity, until in entities(Until):
                if until.phase == ending.phase:
                    esper.delete_entity(entity, immediate=True)
