"""Each tap stamps that tile's shape, but where you tapped before. Not one tap can be wasted."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.moves import shortest, tap
from blockbuddies.games.black.pieces import Cell, Grid, box, frame, marked, restart_sign, tally
from blockbuddies.systems.black.level import RESTART, Gesture, Level

DRAWING = """
    -|.q
    .-|.
    |...
    .q.|
"""
SMALL = """
    -.
    .-
"""
MEDIUM = """
    |.-
    ...
    ..|
"""
SIDE, MIDDLE = 816, (0, -45)
GLYPHS = {"-": (124, 30), "|": (30, 124), "q": (78, 78), ".": (30, 30)}


class State(NamedTuple):
    white: frozenset[Cell]
    last: Cell | None
    taps: int


@cache
def _stamp(shape: str, at: Cell, grid: Grid) -> frozenset[Cell]:
    """A row, a column, a quarter of the board or one tile."""
    width, height = {"-": (grid.columns, 1), "|": (1, grid.rows), "q": (2, 2), ".": (1, 1)}[shape]
    part = (at[0] // width, at[1] // height)
    return frozenset((x, y) for x, y in grid.cells if (x // width, y // height) == part)


class Lag(Level[State]):
    # Translators: being one step behind.
    name = NC_("puzzle", "Lag")
    nudge = N_("It is always one tap behind. Plan from the last tap backwards.")
    rule = N_(
        "A tile's sign is a row, a column, a quarter or one tile. It is stamped where you tapped before."
    )

    def __init__(self, drawing: str) -> None:
        self._grid, self._shapes = Grid.fitting(drawing, SIDE, MIDDLE), marked(drawing, "-|q.")
        self.start = State(frozenset(self._shapes), None, self._grid.rows + 1)

    def pieces(self, state: State) -> Iterator[Piece]:
        grid = self._grid
        for cell, shape in self._shapes.items():
            yield grid.tile(cell, WHITE if cell in state.white else BLACK, live=True)
            width, height = (side * 4 / grid.rows for side in GLYPHS[shape])
            yield box(grid.at(cell), (width, height), BLACK if cell in state.white else GREY, cell, radius=8)
        if state.last:
            yield frame(grid.at(state.last), (grid.pitch, grid.pitch), "last", radius=30, width=16)
        yield from tally((0, 440), state.taps, self.start.taps)
        if self.note(state):
            yield from restart_sign(MIDDLE)

    def note(self, state: State) -> str:
        if state.taps or self.solved(state):
            return ""
        return N_("No taps are left. Undo, or tap a tile to start again.")

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return self._tapped(state, key) if state.taps else self.start

    def solved(self, state: State) -> bool:
        return not state.white

    def hint(self, state: State) -> Gesture:
        def hopeful(state: State) -> Iterator[tuple[Cell, State]]:
            """No stamp is larger than a row."""
            moves = ((cell, self._tapped(state, cell)) for cell in self._shapes)
            return (
                (cell, after) for cell, after in moves if len(after.white) <= self._grid.rows * after.taps
            )

        way = shortest(state, hopeful, self.solved)
        return tap(self._grid.at(way[0])) if way else RESTART

    def _tapped(self, state: State, cell: Cell) -> State:
        stamped = _stamp(self._shapes[cell], state.last, self._grid) if state.last else frozenset()
        return State(state.white - stamped, cell, state.taps - 1)


FIRST_EDITION = Lag(DRAWING)
STAGES = (Lag(SMALL), Lag(MEDIUM), FIRST_EDITION)
