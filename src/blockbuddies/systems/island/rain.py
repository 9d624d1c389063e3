from dataclasses import dataclass

import esper

from blockbuddies.components import Clock, Dice, Seat
from blockbuddies.components.island import CELL, SKY, Brick, Position, Terrain, Velocity, middle_of
from blockbuddies.core.paints import BRICK_PAINTS
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick

NEAR = range(-CELL // 3, CELL // 3)  # to the middle of a marked cell
HEIGHT = 6 * CELL  # above whatever it falls on


@dataclass(eq=False)
class RainBricks(System):
    """Drops bricks from the sky, twice as fast by the bell.

    They come in pairs, opposite each other. If the terrain marks cells for `bricks`, they fall on those.
    """

    period: int  # ticks between pairs at first, which each player shortens
    across: range  # of x
    down: range  # of z
    most: int = 24  # that may lie about

    def process(self, tick: Tick) -> None:
        clock, dice = the(Clock), the(Dice)
        # The ticks so far, each counted for more than the one before.
        now, before = (
            each + each * each // (2 * clock.length) for each in (clock.elapsed, clock.elapsed - 1)
        )
        period = max(1, self.period // (1 + len(every(Seat))))
        if now // period > before // period and len(every(Brick)) < self.most:
            places, paint = self._pair(dice, terrain := the(Terrain)), dice.pick(BRICK_PAINTS)
            for x, z in places:
                floor = terrain.floor_below(x, z, SKY) or 0
                esper.create_entity(Brick(paint), Position(x, z, floor + HEIGHT), Velocity())

    def _pair(self, dice: Dice, terrain: Terrain) -> list[tuple[int, int]]:
        marked = [middle_of(marker.cell) for marker in terrain.marked("bricks")]
        if not marked:
            x, z = dice.pick(self.across), dice.pick(self.down)
            return [(-x, -z), (x, z)]
        # They are in reading order, so in an arena that is the same turned round, these two are opposite.
        index, dx, dz = dice.pick(range(len(marked))), dice.pick(NEAR), dice.pick(NEAR)
        (x, z), (other_x, other_z) = marked[index], marked[-1 - index]
        return [(x + dx, z + dz), (other_x - dx, other_z - dz)]
