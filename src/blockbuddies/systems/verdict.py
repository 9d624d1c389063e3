from blockbuddies.components import Score
from blockbuddies.core.events import MatchEnded, TimeUp
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class Verdict(System):
    """When time is up, the highest score wins and equal scores draw."""

    def process(self, tick: Tick) -> None:
        if tick.seen(TimeUp):
            scores = every(Score)
            best = max(score.points for score in scores)
            leaders = [score.seat for score in scores if score.points == best]
            tick.emit(MatchEnded(winner=leaders[0] if len(leaders) == 1 else None))


class EndTogether(System):
    """A team's match ends when time is up, with no winner."""

    def process(self, tick: Tick) -> None:
        if tick.seen(TimeUp):
            tick.emit(MatchEnded(winner=None))
