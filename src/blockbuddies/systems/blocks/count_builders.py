from collections.abc import Callable

from blockbuddies.components import Clock
from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.components.blocks.events import Fitted
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import TICKS_PER_SECOND, Tick


class CountBuilders(System):
    """Shortens the time that is left as each new builder fits their first block.

    Only what is left shrinks, so a helper who comes late never costs the team a star on the spot.
    """

    def __init__(self, deadlines_for: Callable[[int], tuple[int, int, int]]) -> None:
        self._deadlines_for = deadlines_for

    def process(self, tick: Tick) -> None:
        for fitted in tick.seen(Fitted):
            progress, clock = the(BlueprintProgress), the(Clock)
            before = self._deadlines_for(len(progress.builders) or 1)
            progress.builders.add(fitted.seat)
            after = self._deadlines_for(len(progress.builders))
            three, two, one = (
                _scaled(deadline, clock.elapsed, new, old)
                for deadline, new, old in zip(progress.deadlines, after, before, strict=True)
            )
            progress.deadlines, clock.length = (three, two, one), one


def _scaled(deadline: int, now: int, new: int, old: int) -> int:
    """A deadline with the time up to it scaled by new/old, rounded up to a whole second."""
    if deadline <= now or new == old:
        return deadline
    scaled = now + 1 + (deadline - now) * new // old
    return scaled + -scaled % TICKS_PER_SECOND
