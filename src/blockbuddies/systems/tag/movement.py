import esper

from blockbuddies.components import Clock
from blockbuddies.components.tag import It, Platform, Round, Runner, Soaked, Zone
from blockbuddies.core.events.tag import ArenaEntered, Stunt
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.input import pad_of
from blockbuddies.systems.tag.physics import Physics, run_speed, step
from blockbuddies.systems.tag.terrain import Terrain


class Movement(System):
    """Steps every runner while the clock runs."""

    terrain: Terrain

    def __init__(self, physics: Physics) -> None:
        self.physics = physics

    def reindex(self) -> None:
        self.terrain = Terrain(every(Round)[-1].size, tuple(every(Platform)), tuple(every(Zone)))

    def process(self, tick: Tick) -> None:
        if tick.seen(ArenaEntered):
            self.reindex()
        round_, running = every(Round)[-1], the(Clock).running
        for entity, runner in sorted(esper.get_component(Runner)):
            runner.before = runner.now
            if not running:
                runner.pressed.clear()
            elif not round_.hit_stop:
                is_it, soaked = esper.has_component(entity, It), esper.try_component(entity, Soaked)
                self._move(tick, runner, run_speed(self.physics, is_it, soaked))
        round_.hit_stop = max(0, round_.hit_stop - 1)

    def _move(self, tick: Tick, runner: Runner, speed: int) -> None:
        now = step(runner.now, pad_of(runner), self.terrain, self.physics, speed)
        runner.now = now
        runner.pressed.clear()
        for stunt in now.stunts:
            tick.emit(Stunt(runner.seat, stunt))
            if stunt == "portal":  # the path does not cross the arena
                runner.before = now
