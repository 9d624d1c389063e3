from blockbuddies.components.blocks import Pouch
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick


class RefillBricks(System):
    """Adds bricks at a steady rate to each pouch that has room."""

    def __init__(self, ticks_per_brick: int) -> None:
        self._ticks_per_brick = ticks_per_brick

    def process(self, tick: Tick) -> None:
        for pouch in every(Pouch):
            if pouch.bricks < pouch.capacity:
                made, pouch.progress = divmod(pouch.progress + 1, self._ticks_per_brick)
                pouch.bricks += made
