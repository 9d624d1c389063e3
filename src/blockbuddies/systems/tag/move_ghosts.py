import esper

from blockbuddies.components import Buttons, Clock, Seat
from blockbuddies.components.tag import TILE, Drip, Ghost, Motion, Mover
from blockbuddies.components.tag.events import Dripped
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.system import System, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.ghost_tuning import GhostTuning
from blockbuddies.systems.tag.physics import FLOOR, Pad, pad_of

LOWEST = FLOOR + TILE  # so that a ghost never looks like a runner
HEADROOM = 5 * TILE // 2  # and is never hidden by the HUD


class MoveGhosts(System):
    """Floats ghosts through everything. While the clock runs they also sink, and a dash lets go a drip."""

    def process(self, tick: Tick) -> None:
        running, tuning = the(Clock).running, the(GhostTuning)
        for seat, body, buttons, ghost in query(Seat, Mover, Buttons, Ghost):
            pad = pad_of(buttons)
            buttons.pressed.clear()
            body.before, body.now = body.now, _floated(body.now, pad, tuning, sinking=running)
            ghost.recharging = max(0, ghost.recharging - 1)
            if pad.dash_pressed and not ghost.recharging and running:
                ghost.recharging = tuning.recharge_ticks
                esper.create_entity(Drip(seat.number, body.now.x, body.now.y))
                tick.emit(Dripped(seat.number))


def _floated(body: Motion, pad: Pad, tuning: GhostTuning, sinking: bool) -> Motion:
    width, height = the(Layout).size
    drift = -tuning.sink_speed if sinking else 0
    wanted = tuning.rise_speed if pad.jump else drift
    vx, vy = pad.run * tuning.float_speed, _within(wanted, body.vy - tuning.lift, body.vy + tuning.lift)
    x = _within(body.x + vx, TILE // 2, width * TILE - TILE // 2)
    y = _within(body.y + vy, LOWEST, height * TILE - HEADROOM)
    return Motion(x, y, vx, vy if y != body.y else 0, ground="", facing=pad.run or body.facing)


def _within(value: int, least: int, most: int) -> int:
    return min(max(value, least), most)
