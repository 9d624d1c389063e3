import esper

from blockbuddies.components.tag import Shield
from blockbuddies.core.system import System, entities
from blockbuddies.core.tick import Tick


class WearShields(System):
    """Wears shields down."""

    def process(self, tick: Tick) -> None:
        for entity, shield in entities(Shield):
            shield.ticks_left -= 1
            if shield.ticks_left <= 0:
                esper.remove_component(entity, Shield)
