from blockbuddies.components import Clock
from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.components.blocks.events import BlueprintEnded
from blockbuddies.core.events import MatchEnded, TimeUp
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick


class AwardStars(System):
    """Ends the match when the model stands or time is up. The builders are a team, so nobody wins."""

    def process(self, tick: Tick) -> None:
        progress = the(BlueprintProgress)
        if progress.done:
            progress.stars = progress.stars_at(the(Clock).elapsed)
        if progress.done or tick.seen(TimeUp):
            tick.emit(BlueprintEnded(progress.stars))
            tick.emit(MatchEnded(winner=None))
