from blockbuddies.components import BEAT_TICKS, Clock
from blockbuddies.core.events import CountedIn, EndRequested, RoundStarted, SecondPassed, TimeUp
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import LONGEST_MATCH_TICKS, TICKS_PER_SECOND, Tick


def end_match(tick: Tick) -> None:
    """Ring the bell in this tick. It is for a system that runs before the `Timer`."""
    tick.emit(EndRequested())


class Timer(System):
    """Runs the clock down and calls out its count-in, its start, each second and its end."""

    def process(self, tick: Tick) -> None:
        clock = the(Clock)
        if tick.seen(EndRequested):
            clock.count_in, clock.elapsed = 0, clock.length
        if clock.count_in:
            if clock.count_in % BEAT_TICKS == 0:
                tick.emit(CountedIn())
            clock.count_in -= 1
            return
        if clock.rang:
            return
        if clock.elapsed == 0:
            tick.emit(RoundStarted())
        if clock.ticks_left:  # or a game's own system has moved the clock to its end, or past it
            clock.elapsed += 1
        if clock.ticks_left == 0:
            clock.rang = True
            tick.emit(TimeUp())
        elif clock.ticks_left % TICKS_PER_SECOND == 0:
            tick.emit(SecondPassed(clock.seconds_left))


class EndWithinAnHour(System):
    """Ends the match after an hour, even if a game keeps putting the clock back."""

    def process(self, tick: Tick) -> None:
        if tick.number >= LONGEST_MATCH_TICKS - 1:
            end_match(tick)
