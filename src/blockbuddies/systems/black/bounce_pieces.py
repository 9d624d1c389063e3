import esper

from blockbuddies.components.black import Bounce
from blockbuddies.components.black.events import Tapped
from blockbuddies.core.system import System, entities
from blockbuddies.core.tick import Tick, ticks

BOUNCE_TICKS = ticks(0.3)


class BouncePieces(System):
    """Gives a tapped piece a short-lived bounce."""

    def process(self, tick: Tick) -> None:
        for entity, bounce in entities(Bounce):
            bounce.age += 1
            if bounce.age >= BOUNCE_TICKS:
                esper.delete_entity(entity, immediate=True)
        for tap in tick.seen(Tapped):
            esper.create_entity(Bounce(tap.key))
