from collections.abc import Iterable

import esper

from blockbuddies.components import Clock, Seat
from blockbuddies.components.tag import Motion, Mover, Puddle, Runner, Soaked
from blockbuddies.components.tag.events import GotSoaked
from blockbuddies.core.system import System, entities, every, maybe, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.ghost_tuning import GhostTuning


def puddle_under(body: Motion, puddles: Iterable[Puddle]) -> Puddle | None:
    wet = (each for each in puddles if body.ground and body.y == each.y and each.left <= body.x <= each.right)
    return next(wet, None)


class SoakRunners(System):
    """A step in a puddle slows a runner for a moment. Nobody dries in the air, so a jump keeps one pace."""

    def process(self, tick: Tick) -> None:
        puddles, running, tuning = every(Puddle), the(Clock).running, the(GhostTuning)
        for entity, (seat, body, _, soaked) in entities(Seat, Mover, Runner, maybe(Soaked)):
            if running and (puddle := puddle_under(body.now, puddles)):
                if not soaked:
                    tick.emit(GotSoaked(seat.number, puddle.seat))
                esper.add_component(entity, Soaked(tuning.soaked_percent, tuning.soaked_ticks))
            elif soaked:
                soaked.ticks_left -= 1
                if not running or (soaked.ticks_left <= 0 and body.now.ground):
                    esper.remove_component(entity, Soaked)
