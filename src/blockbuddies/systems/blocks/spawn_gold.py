from dataclasses import dataclass
from itertools import product

import esper

from blockbuddies.components import Clock, Dice
from blockbuddies.components.blocks import WIDTH, Board, Gold, distance
from blockbuddies.components.blocks.events import Cell, GoldAnnounced
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick


def mirrored(cell: Cell) -> Cell:
    """Half a turn round the middle of the board, which also swaps the cells where the players start."""
    x, y, z = cell
    return WIDTH - 1 - x, y, WIDTH - 1 - z


@dataclass(eq=False)
class SpawnGold(System):
    """Announces gold at a steady beat, for two empty cells that mirror each other."""

    worth: int
    first_tick: int
    period: int  # these three are in ticks
    warning: int
    stay: int
    layers: int
    least_gap: int  # steps between the two

    def process(self, tick: Tick) -> None:
        since_first = tick.number - self.first_tick
        if since_first < 0 or since_first % self.period or the(Clock).ticks_left <= self.warning:
            return
        dice = the(Dice)
        layer = dice.pick(range(self.layers))
        if sites := self._sites(layer):
            site, lands_at = dice.pick(sites), tick.number + self.warning
            for cell in (site, mirrored(site)):
                esper.create_entity(Gold(cell, self.worth, lands_at, lands_at + self.stay))
            tick.emit(GoldAnnounced(layer))

    def _sites(self, layer: int) -> list[Cell]:
        """One cell of each pair that is free. The edge is left out, for room to build round it."""
        taken = {*the(Board).blocks, *(gold.cell for gold in every(Gold))}
        return [
            cell
            for cell in product(range(1, WIDTH // 2), [layer], range(1, WIDTH - 1))
            if distance(cell, mirrored(cell)) >= self.least_gap and taken.isdisjoint((cell, mirrored(cell)))
        ]
