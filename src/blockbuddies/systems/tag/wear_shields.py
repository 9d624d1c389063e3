from blockbuddies.components.tag import Shield
from blockbuddies.core.system import System
from blockbuddies.core.tick import Tick
from blockbuddies.systems.count_down import count_down


class WearShields(System):
    """Wears shields down."""

    def process(self, tick: Tick) -> None:
        count_down(Shield)
