from collections.abc import Sequence
from itertools import product

from blockbuddies.components import Boost, Score
from blockbuddies.components.blocks import BOARD, LAYERS, Board, Gold
from blockbuddies.components.blocks.events import EditRequested
from blockbuddies.core.system import System, every, query, the
from blockbuddies.core.tick import Tick

COLUMNS = ((0, 0), (1, 0), (-1, 0))  # that a stamp fills, in turn


class Stamp(System):
    """A boosted player's new block comes with a tower of more, free of charge.

    The tower is tall only while they trail, so one boost suits a small gap in skill and a large one.
    """

    def __init__(self, leading: Sequence[int], trailing: Sequence[int]) -> None:
        """How many more, for each level of boost."""
        self._leading, self._trailing = leading, trailing

    def process(self, tick: Tick) -> None:
        if not tick.events:
            return
        for score, boost in query(Score, Boost):
            blocks, requests = the(Board).blocks, tick.seen(EditRequested)
            spoken_for = {*(gold.cell for gold in every(Gold)), *(request.cell for request in requests)}
            trails = any(other.points > score.points for other in every(Score))
            count = (self._trailing if trails else self._leading)[boost.level - 1]
            for request in requests:
                if request.seat == score.seat and request.color and request.cell not in blocks:
                    x, y, z = request.cell
                    cells = (
                        (x + dx, layer, z + dz) for (dx, dz), layer in product(COLUMNS, range(y, LAYERS))
                    )
                    empty = [
                        cell
                        for cell in cells
                        if BOARD.holds(cell) and cell not in blocks and cell not in spoken_for
                    ]
                    for cell in empty[:count]:
                        tick.emit(EditRequested(request.seat, cell, request.color))
