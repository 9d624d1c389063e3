from collections.abc import Sequence

import esper

from blockbuddies.components import Score
from blockbuddies.components.tag import Champion, Round, Target
from blockbuddies.components.tag.events import RoundLost
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick


def leader(scores: Sequence[Score]) -> int | None:
    """The seat with the least time as IT, unless that is shared."""
    best, second, *_ = sorted(scores, key=lambda score: score.points)
    return best.seat if best.points < second.points else None


class CrownLeastTime(System):
    """After the last round, the least time as IT wins."""

    def process(self, tick: Tick) -> None:
        if tick.seen(RoundLost) and len(every(Round)) == the(Target).count:
            esper.create_entity(Champion(leader(every(Score))))
