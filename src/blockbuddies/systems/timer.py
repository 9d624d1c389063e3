from blockbuddies.components import BEAT_TICKS, Clock
from blockbuddies.core.events import CountedIn, RoundStarted, SecondPassed, TimeUp
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import TICKS_PER_SECOND, Tick


class Timer(System):
    """Runs the clock down and calls out its count-in, its start, each second and its end."""

    def process(self, tick: Tick) -> None:
        clock = the(Clock)
        if clock.count_in:
            if clock.count_in % BEAT_TICKS == 0:
                tick.emit(CountedIn())
            clock.count_in -= 1
            return
        if clock.ticks_left == 0:
            return
        if clock.elapsed == 0:
            tick.emit(RoundStarted())
        clock.elapsed += 1
        if clock.ticks_left == 0:
            tick.emit(TimeUp())
        elif clock.ticks_left % TICKS_PER_SECOND == 0:
            tick.emit(SecondPassed(clock.seconds_left))
