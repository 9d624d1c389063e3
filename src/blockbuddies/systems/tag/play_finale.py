from blockbuddies.components.tag import Champion, Round
from blockbuddies.components.tag.events import LosersDrooped, WinnerCheered
from blockbuddies.core.events import MatchEnded
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class PlayFinale(System):
    """After the last round the winner cheers, then the losers droop, and then the match ends."""

    def __init__(self, cheer_at: int, droop_at: int, end_at: int) -> None:
        """Each is in ticks since that round's end."""
        self._cheer_at, self._droop_at, self._end_at = cheer_at, droop_at, end_at

    def process(self, tick: Tick) -> None:
        for champion in every(Champion):
            since = every(Round)[-1].ticks_since_end
            if since == self._cheer_at:
                champion.cheering = True
                tick.emit(WinnerCheered())
            if since == self._droop_at:
                champion.losers_drooping = True
                tick.emit(LosersDrooped())
            if since == self._end_at:
                tick.emit(MatchEnded(champion.seat))
