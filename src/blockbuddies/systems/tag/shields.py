import esper

from blockbuddies.components.tag import Shield
from blockbuddies.core.system import System
from blockbuddies.core.tick import Tick


class Shields(System):
    """Wears shields down."""

    def process(self, tick: Tick) -> None:
        for entity, shield in esper.get_component(Shield):
            shield.ticks_left -= 1
            if shield.ticks_left <= 0:
                esper.remove_component(entity, Shield)
