import esper

from blockbuddies.components import Clock
from blockbuddies.components.tag import It, Round, Runner, Shield
from blockbuddies.core.events.tag import Tagged
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.physics import Physics


class Tagging(System):
    """Passes IT to the nearest unshielded runner that IT touched in this tick."""

    def __init__(self, physics: Physics, shield_ticks: int, hit_stop_ticks: int) -> None:
        self._reach = (physics.width, physics.height)
        self.shield_ticks, self._hit_stop_ticks = shield_ticks, hit_stop_ticks

    def process(self, tick: Tick) -> None:
        clock = the(Clock)
        if not clock.running:
            return
        [(it_entity, (it, _))] = esper.get_components(Runner, It)
        touched = [
            ((runner.now.x - it.now.x) ** 2 + (runner.now.y - it.now.y) ** 2, entity, runner.seat)
            for entity, runner in esper.get_component(Runner)
            if runner is not it and not esper.has_component(entity, Shield) and _met(it, runner, *self._reach)
        ]
        if touched:
            _, entity, seat = min(touched)
            esper.add_component(entity, esper.remove_component(it_entity, It))
            esper.add_component(it_entity, Shield(self.shield_ticks))
            round_ = every(Round)[-1]
            round_.tags.append((clock.elapsed, it.seat, seat))
            round_.hit_stop = self._hit_stop_ticks
            tick.emit(Tagged(it.seat, seat))


def _met(a: Runner, b: Runner, width: int, height: int) -> bool:
    """Whether two bodies overlapped anywhere along this tick's paths.

    Seen from one of them, the other's middle moves along a segment, and they overlap while it is in a
    box twice a body's size. A segment misses a box only if x, y or its own normal separates them.
    """
    x0, y0 = b.before.x - a.before.x, b.before.y - a.before.y
    x1, y1 = b.now.x - a.now.x, b.now.y - a.now.y
    if min(x0, x1) >= width or max(x0, x1) <= -width or min(y0, y1) >= height or max(y0, y1) <= -height:
        return False
    return abs(x0 * y1 - x1 * y0) <= width * abs(y1 - y0) + height * abs(x1 - x0)
