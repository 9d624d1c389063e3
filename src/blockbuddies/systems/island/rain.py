from dataclasses import dataclass

import esper

from blockbuddies.components import Clock, Dice, Seat
from blockbuddies.components.island import CELL, SKY, Brick, Position, Terrain, Velocity
from blockbuddies.core.paints import BRICK_PAINTS
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick

HEIGHT = 6 * CELL  # above whatever it falls on


@dataclass(eq=False)
class RainBricks(System):
    """Drops bricks from the sky, twice as fast by the bell. They come in pairs, opposite each other."""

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
            x, z, paint = dice.pick(self.across), dice.pick(self.down), dice.pick(BRICK_PAINTS)
            for side in (-1, 1):
                floor = the(Terrain).floor_below(side * x, side * z, SKY) or 0
                esper.create_entity(Brick(paint), Position(side * x, side * z, floor + HEIGHT), Velocity())
