from blockbuddies.components import Clock
from blockbuddies.core.events import RoundStarted, SecondPassed, TimeUp
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import TICKS_PER_SECOND, Tick


class Timer(System):
    """Runs the clock down and calls out its start, each second and its end."""

    def process(self, tick: Tick) -> None:
        clock = the(Clock)
        if clock.ticks_left == 0:
            return
        if clock.elapsed == 0:
            tick.emit(RoundStarted())
        clock.elapsed += 1
        if clock.ticks_left == 0:
            tick.emit(TimeUp())
        elif clock.ticks_left % TICKS_PER_SECOND == 0:
            tick.emit(SecondPassed(clock.seconds_left))
