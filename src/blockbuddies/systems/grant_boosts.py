import esper

from blockbuddies.components import Boost, Score
from blockbuddies.core.match import Boosts
from blockbuddies.core.system import System, entities, every
from blockbuddies.core.tick import Tick


class GrantBoosts(System):
    """Gives each boosted player a `Boost`, as the match starts."""

    def start(self) -> None:
        for boosts in every(Boosts):
            for entity, score in entities(Score):
                if score.seat <= len(boosts.by_seat) and (level := boosts.by_seat[score.seat - 1]):
                    esper.add_component(entity, Boost(level))

    def process(self, tick: Tick) -> None:
        pass
