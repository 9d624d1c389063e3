import esper

from blockbuddies.components import Clock
from blockbuddies.components.tag import TILE, Drip, Ghost, Motion, Round
from blockbuddies.core.events.tag import Dripped
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.haunting import Haunting
from blockbuddies.systems.tag.input import pad_of
from blockbuddies.systems.tag.physics import FLOOR, Pad

LOWEST = FLOOR + TILE  # so that a ghost never looks like a runner
HEADROOM = 5 * TILE // 2  # and is never hidden by the HUD


class Floating(System):
    """Ghosts float through everything. While the clock runs they also sink, and a dash lets go a drip."""

    def __init__(self, haunting: Haunting) -> None:
        self.haunting = haunting

    def process(self, tick: Tick) -> None:
        running = the(Clock).running
        for ghost in every(Ghost):
            pad = pad_of(ghost)
            ghost.pressed.clear()
            ghost.before, ghost.now = ghost.now, self._floated(ghost.now, pad, sinking=running)
            ghost.recharging = max(0, ghost.recharging - 1)
            if pad.dash_pressed and not ghost.recharging and running:
                ghost.recharging = self.haunting.recharge_ticks
                esper.create_entity(Drip(ghost.seat, ghost.now.x, ghost.now.y))
                tick.emit(Dripped(ghost.seat))

    def _floated(self, body: Motion, pad: Pad, sinking: bool) -> Motion:
        haunting, size = self.haunting, every(Round)[-1].size
        wanted = haunting.rise_speed if pad.jump else -haunting.sink_speed * sinking
        vx, vy = (
            pad.run * haunting.float_speed,
            _within(wanted, body.vy - haunting.lift, body.vy + haunting.lift),
        )
        x = _within(body.x + vx, TILE // 2, size[0] * TILE - TILE // 2)
        y = _within(body.y + vy, LOWEST, size[1] * TILE - HEADROOM)
        return Motion(x, y, vx, vy if y != body.y else 0, ground="", facing=pad.run or body.facing)


def _within(value: int, least: int, most: int) -> int:
    return min(max(value, least), most)
