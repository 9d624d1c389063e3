import esper

from blockbuddies.components import Score
from blockbuddies.components.tag import TILE, Champion, Ghost, Motion, Round, Runner
from blockbuddies.core.events.tag import ArenaEntered, GhostRose, LifeLost
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick

FIRST_LEAP = 72  # sub-units a tick, with which a ghost leaves its body
START_DEPTH = 3 * TILE  # under the ceiling


class Afterlife(System):
    """A ghost rises from each player who is out while the match goes on, and follows to every new arena."""

    def process(self, tick: Tick) -> None:
        if tick.seen(LifeLost) and not every(Champion):
            for entity, (runner, score) in esper.get_components(Runner, Score):
                if not score.points:
                    rising = Motion(runner.now.x, runner.now.y, vy=FIRST_LEAP, facing=runner.now.facing)
                    esper.add_component(entity, Ghost(runner.seat, rising, rising, held=list(runner.held)))
                    tick.emit(GhostRose(runner.seat))
        if tick.seen(ArenaEntered):
            width, height = every(Round)[-1].size
            for ghost in every(Ghost):
                x = width * TILE * ghost.seat // (len(every(Score)) + 1)
                ghost.now = ghost.before = Motion(x, height * TILE - START_DEPTH)
                ghost.recharging = 0
