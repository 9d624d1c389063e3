from collections.abc import Iterable

import esper

from blockbuddies.components import Clock
from blockbuddies.components.tag import Motion, Puddle, Runner, Soaked
from blockbuddies.core.events.tag import GotSoaked
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.haunting import Haunting


def puddle_under(body: Motion, puddles: Iterable[Puddle]) -> Puddle | None:
    wet = (each for each in puddles if body.ground and body.y == each.y and each.left <= body.x <= each.right)
    return next(wet, None)


class Soaking(System):
    """A step in a puddle slows a runner for a moment. Nobody dries in the air, so a jump keeps one pace."""

    def __init__(self, haunting: Haunting) -> None:
        self._haunting = haunting

    def process(self, tick: Tick) -> None:
        puddles, running = every(Puddle), the(Clock).running
        for entity, runner in sorted(esper.get_component(Runner)):
            soaked = esper.try_component(entity, Soaked)
            if running and (puddle := puddle_under(runner.now, puddles)):
                if not soaked:
                    tick.emit(GotSoaked(runner.seat, puddle.seat))
                esper.add_component(
                    entity, Soaked(self._haunting.soaked_percent, self._haunting.soaked_ticks)
                )
            elif soaked:
                soaked.ticks_left -= 1
                if not running or (soaked.ticks_left <= 0 and runner.now.ground):
                    esper.remove_component(entity, Soaked)
