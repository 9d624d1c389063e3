import esper

from blockbuddies.components.tag import TILE, Drip, Platform, Puddle
from blockbuddies.core.events.tag import ArenaEntered, PuddleFormed
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.haunting import Haunting


class Puddles(System):
    """A drip falls to the first platform and spreads along it. In time the puddle dries."""

    def __init__(self, haunting: Haunting) -> None:
        self._haunting = haunting

    def process(self, tick: Tick) -> None:
        if tick.seen(ArenaEntered):
            for entity, _ in (*esper.get_component(Drip), *esper.get_component(Puddle)):
                esper.delete_entity(entity, immediate=True)
        for entity, puddle in esper.get_component(Puddle):
            puddle.ticks_left -= 1
            if not puddle.ticks_left:
                esper.delete_entity(entity, immediate=True)
        for entity, drip in sorted(esper.get_component(Drip)):
            drip.y -= self._haunting.drip_speed
            if platform := self._struck_by(drip):
                esper.delete_entity(entity, immediate=True)
                esper.create_entity(self._spread(drip, platform))
                tick.emit(PuddleFormed(drip.x, platform.top * TILE))

    def _struck_by(self, drip: Drip) -> Platform | None:
        for each in every(Platform):
            crossed = drip.y < each.top * TILE <= drip.y + self._haunting.drip_speed
            if crossed and each.left <= drip.x // TILE < each.right:
                return each
        return None

    def _spread(self, drip: Drip, platform: Platform) -> Puddle:
        half = self._haunting.puddle_width // 2
        left, right = max(drip.x - half, platform.left * TILE), min(drip.x + half, platform.right * TILE)
        return Puddle(drip.seat, left, right, platform.top * TILE, self._haunting.puddle_ticks)
