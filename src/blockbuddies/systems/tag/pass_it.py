from collections.abc import Sequence

import esper

from blockbuddies.components import Boost, Clock, Seat
from blockbuddies.components.tag import It, Mover, Round, Runner, Shield
from blockbuddies.components.tag.events import Tagged
from blockbuddies.core.system import System, entities, every, maybe, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.physics import Physics


class PassIt(System):
    """Passes IT to the nearest unshielded runner that IT touched in this tick."""

    def __init__(
        self, shield_ticks: int, hit_stop_ticks: int, boost_shield_ticks: Sequence[int] = (0, 0)
    ) -> None:
        self._shield_ticks, self._hit_stop_ticks = shield_ticks, hit_stop_ticks
        self._boost_shield_ticks = boost_shield_ticks

    def process(self, tick: Tick) -> None:
        clock, physics = the(Clock), the(Physics)
        if not clock.running:
            return
        [(it_entity, (tagger, it, _, boost))] = entities(Seat, Mover, It, maybe(Boost))
        touched = [
            ((body.now.x - it.now.x) ** 2 + (body.now.y - it.now.y) ** 2, entity, seat.number)
            for entity, (seat, body, _) in entities(Seat, Mover, Runner, without=(It, Shield))
            if _met(it, body, physics.width, physics.height)
        ]
        if touched:
            _, entity, tagged = min(touched)
            esper.add_component(entity, esper.remove_component(it_entity, It))
            length = self._shield_ticks + (self._boost_shield_ticks[boost.level - 1] if boost else 0)
            esper.add_component(it_entity, Shield(length, length))
            round_ = every(Round)[-1]
            round_.tags.append((clock.elapsed, tagger.number, tagged))
            round_.hit_stop = self._hit_stop_ticks
            tick.emit(Tagged(tagger.number, tagged))


def _met(a: Mover, b: Mover, width: int, height: int) -> bool:
    """Whether two bodies overlapped anywhere along this tick's paths.

    Seen from one of them, the other's middle moves along a segment, and they overlap while it is in a
    box twice a body's size. A segment misses a box only if x, y or its own normal separates them.
    """
    x0, y0 = b.before.x - a.before.x, b.before.y - a.before.y
    x1, y1 = b.now.x - a.now.x, b.now.y - a.now.y
    if min(x0, x1) >= width or max(x0, x1) <= -width or min(y0, y1) >= height or max(y0, y1) <= -height:
        return False
    return abs(x0 * y1 - x1 * y0) <= width * abs(y1 - y0) + height * abs(x1 - x0)
