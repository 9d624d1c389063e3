from blockbuddies.components import Clock, Seat
from blockbuddies.components.tag import It, Round
from blockbuddies.components.tag.events import RoundLost
from blockbuddies.core.events import TimeUp
from blockbuddies.core.system import System, every, query, the
from blockbuddies.core.tick import Tick


class EndRound(System):
    """Times the round. Whoever is IT at zero has lost it."""

    def process(self, tick: Tick) -> None:
        round_ = every(Round)[-1]
        round_.ticks = the(Clock).elapsed
        if round_.loser:
            round_.ticks_since_end += 1
        elif tick.seen(TimeUp):
            [(seat, _)] = query(Seat, It)
            round_.loser = seat.number
            tick.emit(RoundLost(seat.number))
