"""White on white makes black. The big shape is three squares laid over each other; lay them there again."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import xor
from typing import NamedTuple

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import clamp
from blockbuddies.games.black.moves import drag, replaced
from blockbuddies.games.black.pieces import Cell, Grid, disc, frame
from blockbuddies.systems.black.level import Gesture, Level

GRID = Grid(11, 11, 84)
SIZES = (4, 3, 2)
Corners = tuple[Cell, ...]  # the top left cell of each square


def _square(corner: Cell, size: int) -> frozenset[Cell]:
    return frozenset((corner[0] + x, corner[1] + y) for x, y in product(range(size), repeat=2))


def _odd(corners: Corners) -> frozenset[Cell]:
    """The cells under an odd number of squares."""
    return reduce(xor, map(_square, corners, SIZES))


class State(NamedTuple):
    corners: Corners
    grip: Spot | None = None  # from the middle of the held square's corner cell


class Cancel(Level[State]):
    # Translators: to cancel each other out.
    name = NC_("puzzle", "Cancel")
    nudge = N_("See what happens where two whites meet.")
    rule = N_("Two whites make black, and a third makes white again. Drag the squares until all cancel.")

    def __init__(self, answer: Corners, start: Corners) -> None:
        self._answer, self._shape, self.start = answer, _odd(answer), State(start)

    def pieces(self, state: State) -> Iterator[Piece]:
        yield from (GRID.tile(cell, WHITE) for cell in sorted(self._shape ^ _odd(state.corners)))
        yield frame((0, 0), (GRID.pitch * GRID.rows + 24,) * 2, width=2)
        for number, ((x, y), size) in enumerate(zip(state.corners, SIZES, strict=False)):
            middle, side = GRID.at((x + (size - 1) / 2, y + (size - 1) / 2)), size * GRID.pitch + 10
            yield frame(middle, (side, side), number, width=10, live=True)
            yield disc(middle, 20, GREY, number)

    def press(self, state: State, key: int, at: Spot) -> State:
        x, y = GRID.at(state.corners[key])
        return state._replace(grip=(at[0] - x, at[1] - y))

    def drag(self, state: State, key: int, at: Spot) -> State:
        dx, dy = state.grip or (0, 0)
        x, y = (
            int(clamp(part, 0, GRID.rows - SIZES[key])) for part in GRID.cell_at((at[0] - dx, at[1] - dy))
        )
        return state._replace(corners=replaced(state.corners, key, (x, y)))

    def release(self, state: State, key: int) -> State:
        return State(state.corners)

    def solved(self, state: State) -> bool:
        return _odd(state.corners) == self._shape

    def hint(self, state: State) -> Gesture:
        number, goal = next((n, goal) for n, goal in enumerate(self._answer) if state.corners[n] != goal)
        here, *on_top = map(_square, state.corners[number:], SIZES[number:])
        x, y = min(here.difference(*on_top))
        corner = state.corners[number]
        return drag(GRID.at((x, y)), GRID.at((x + goal[0] - corner[0], y + goal[1] - corner[1])))


FIRST_EDITION = Cancel(((3, 0), (5, 2), (4, 3)), start=((0, 7), (5, 8), (9, 9)))
STAGES = (
    Cancel(((6, 1),), start=((1, 6),)),
    Cancel(((3, 1), (5, 2)), start=((1, 7), (7, 7))),
    FIRST_EDITION,
)
