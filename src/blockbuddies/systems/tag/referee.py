import esper

from blockbuddies.components import Clock
from blockbuddies.components.tag import It, Round, Runner
from blockbuddies.core.events import TimeUp
from blockbuddies.core.events.tag import RoundLost
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick


class Referee(System):
    """Times the round. Whoever is IT at zero has lost it."""

    def process(self, tick: Tick) -> None:
        round_ = every(Round)[-1]
        round_.ticks = the(Clock).elapsed
        if round_.loser:
            round_.ticks_since_end += 1
        elif tick.seen(TimeUp):
            [(_, (it, _))] = esper.get_components(Runner, It)
            round_.loser = it.seat
            tick.emit(RoundLost(it.seat))
