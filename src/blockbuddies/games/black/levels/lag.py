"""Each tap stamps that tile's shape, but where you tapped before. Five taps must do."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    Cell,
    Grid,
    box,
    frame,
    marked,
    shortest,
    tally,
    tap,
)
from blockbuddies.systems.black.level import RESTART, Gesture, Level

DRAWING = """
    -|.q
    .-|.
    |...
    .q.|
"""
GRID = Grid(4, 4, 204, (0, -45))
SHAPES = marked(DRAWING, "-|q.")
GLYPHS = {"-": (124, 30), "|": (30, 124), "q": (78, 78), ".": (30, 30)}
TAPS, LARGEST_STAMP = 5, 4


class State(NamedTuple):
    white: frozenset[Cell] = frozenset(GRID.cells)
    last: Cell | None = None
    taps: int = TAPS


@cache
def _stamp(shape: str, at: Cell) -> frozenset[Cell]:
    """A row, a column, a quarter of the board or one tile."""
    width, height = {"-": (4, 1), "|": (1, 4), "q": (2, 2), ".": (1, 1)}[shape]
    part = (at[0] // width, at[1] // height)
    return frozenset((x, y) for x, y in GRID.cells if (x // width, y // height) == part)


def _tapped(state: State, cell: Cell) -> State:
    return State(
        state.white - _stamp(SHAPES[cell], state.last) if state.last else state.white, cell, state.taps - 1
    )


class Lag(Level[State]):
    name = "Lag"
    nudge = "It is always one tap behind. Plan from the last tap backwards."
    rule = "A tile's sign is a row, a column, a quarter or one tile. It is stamped where you tapped before."
    start = State()

    def pieces(self, state: State) -> Iterator[Piece]:
        for cell, shape in SHAPES.items():
            yield GRID.tile(cell, WHITE if cell in state.white else BLACK, live=True)
            yield box(GRID.at(cell), GLYPHS[shape], BLACK if cell in state.white else GREY, cell, radius=8)
        if state.last:
            yield frame(GRID.at(state.last), (GRID.pitch, GRID.pitch), "last", radius=30, width=16)
        yield from tally((0, 440), state.taps, TAPS)

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return _tapped(state, key) if state.taps else self.start

    def solved(self, state: State) -> bool:
        return not state.white

    def hint(self, state: State) -> Gesture:
        def hopeful(state: State) -> Iterator[tuple[Cell, State]]:
            moves = ((cell, _tapped(state, cell)) for cell in GRID.cells)
            return ((cell, after) for cell, after in moves if len(after.white) <= LARGEST_STAMP * after.taps)

        way = shortest(state, hopeful, self.solved)
        return tap(GRID.at(way[0])) if way else RESTART
