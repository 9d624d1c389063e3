import esper

from blockbuddies.components.tag import TILE, Drip, Platform, Puddle
from blockbuddies.components.tag.events import ArenaEntered, PuddleFormed
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.ghost_tuning import GhostTuning


class SpreadPuddles(System):
    """Lets a drip fall to the first platform and spread along it. In time the puddle dries."""

    def process(self, tick: Tick) -> None:
        tuning = the(GhostTuning)
        if tick.seen(ArenaEntered):
            for entity, _ in (*entities(Drip), *entities(Puddle)):
                esper.delete_entity(entity, immediate=True)
        for entity, puddle in entities(Puddle):
            puddle.ticks_left -= 1
            if not puddle.ticks_left:
                esper.delete_entity(entity, immediate=True)
        for entity, drip in entities(Drip):
            drip.y -= tuning.drip_speed
            if platform := _struck_by(drip, tuning):
                esper.delete_entity(entity, immediate=True)
                esper.create_entity(_spread(drip, platform, tuning))
                tick.emit(PuddleFormed(drip.x, platform.top * TILE))


def _struck_by(drip: Drip, tuning: GhostTuning) -> Platform | None:
    for each in every(Platform):
        crossed = drip.y < each.top * TILE <= drip.y + tuning.drip_speed
        if crossed and each.left <= drip.x // TILE < each.right:
            return each
    return None


def _spread(drip: Drip, platform: Platform, tuning: GhostTuning) -> Puddle:
    half = tuning.puddle_width // 2
    left, right = max(drip.x - half, platform.left * TILE), min(drip.x + half, platform.right * TILE)
    return Puddle(drip.seat, left, right, platform.top * TILE, tuning.puddle_ticks)
