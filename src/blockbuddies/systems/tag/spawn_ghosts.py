import esper

from blockbuddies.components import Buttons, Score, Seat
from blockbuddies.components.tag import TILE, Champion, Ghost, Motion, Mover, Runner
from blockbuddies.components.tag.events import ArenaEntered, GhostRose, LifeLost
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.system import System, every, query, the
from blockbuddies.core.tick import Tick

FIRST_LEAP = 72  # sub-units a tick, with which a ghost leaves its body
START_DEPTH = 3 * TILE  # under the ceiling


class SpawnGhosts(System):
    """Raises a ghost from each player who is out while the match goes on, and takes it to every new arena."""

    def process(self, tick: Tick) -> None:
        if tick.seen(LifeLost) and not every(Champion):
            for score, body, buttons, _ in query(Score, Mover, Buttons, Runner):
                if not score.points:
                    rising = Motion(body.now.x, body.now.y, vy=FIRST_LEAP, facing=body.now.facing)
                    esper.create_entity(
                        Ghost(), Seat(score.seat), Mover(rising, rising), Buttons(list(buttons.held))
                    )
                    tick.emit(GhostRose(score.seat))
        if tick.seen(ArenaEntered):
            width, height = the(Layout).size
            for seat, body, ghost in query(Seat, Mover, Ghost):
                x = width * TILE * seat.number // (len(every(Score)) + 1)
                body.put(Motion(x, height * TILE - START_DEPTH))
                ghost.recharging = 0
