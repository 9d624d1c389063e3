import esper

from blockbuddies.components import Boost, Buttons, Clock, Seat
from blockbuddies.components.tag import (
    It,
    Mover,
    Round,
    Runner,
    Soaked,
)
from blockbuddies.components.tag.events import (
    Stunt,
)
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.physics import Physics, pad_of, run_speed, step


class MoveRunners(System):
    """Steps every runner while the clock runs."""

    def process(self, tick: Tick) -> None:
        round_, running = every(Round)[-1], the(Clock).running
        physics, terrain = the(Physics), the(Layout)
        for entity, (seat, body, buttons, _) in entities(Seat, Mover, Buttons, Runner):
            body.before = body.now
            if running and round_.hit_stop:
                continue  # presses wait for the next step
            if running:
                soaked, boost = esper.try_component(entity, Soaked), esper.try_component(entity, Boost)
                speed = run_speed(physics, esper.has_component(entity, It), soaked, boost)
                body.now = step(body.now, pad_of(buttons), terrain, physics, speed)
                for stunt in body.now.stunts:
                    tick.emit(Stunt(seat.number, stunt))
                    if stunt == "portal":  # the path does not cross the arena
                        body.put(body.now)
            buttons.pressed.clear()
        round_.hit_stop = max(0, round_.hit_stop - 1)
