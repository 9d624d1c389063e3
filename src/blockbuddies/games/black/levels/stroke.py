"""Ink every tile in one unbroken drag: a Hamiltonian path."""

from collections.abc import Iterator
from functools import cached_property

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.moves import drag
from blockbuddies.games.black.pieces import Cell, Grid, arrow, clue, disc, marked, neighbors, trail
from blockbuddies.systems.black.level import Gesture, Level

DRAWING = """
    ##..##
    ####.#
    ##S###
    ######
    ..####
"""
SMALL = """
    ###
    #S#
    ###
"""
UNMARKED = """
    ##.##
    ##..#
    #####
    ###.#
    #####
"""

State = tuple[Cell, ...]  # the stroke so far


class Stroke(Level[State]):
    # Translators: of a pen.
    name = NC_("puzzle", "Stroke")
    nudge = N_("Start at the drop of ink, and do not lift the pen.")
    rule = N_("Drag from the dot through every tile, crossing none twice.")
    start = ()
    undoable = False

    def __init__(self, drawing: str) -> None:
        """With no S, the stroke may start anywhere."""
        self._grid, self._tiles = Grid.fitting(drawing, 924), marked(drawing, "#S")
        self._drops = marked(drawing, "S")

    def pieces(self, state: State) -> Iterator[Piece]:
        grid = self._grid
        for cell in self._tiles:
            yield grid.tile(
                cell, BLACK if cell in state else WHITE, live=cell in (self._drops or self._tiles)
            )
        yield from trail(map(grid.at, state), 16, GREY, "ink")
        for cell in state[-1:] or self._drops:
            yield disc(grid.at(cell), 34, GREY if state else BLACK, "pen")
            if not state:
                for turns in (0, 0.25, 0.5, 0.75):
                    yield from clue(arrow(polar(53, turns, grid.at(cell)), turns, BLACK, size=16))

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return (key,)

    def drag(self, state: State, key: Cell, at: Spot) -> State:
        cell = self._grid.cell_at(at)
        if state[-2:-1] == (cell,):  # going back takes ink up again
            return state[:-1]
        return (*state, cell) if cell in self._onward(state) else state

    def release(self, state: State, key: Cell) -> State:
        return ()

    def solved(self, state: State) -> bool:
        return len(state) == len(self._tiles)

    def hint(self, state: State) -> Gesture:
        return drag(*map(self._grid.at, self._answer))

    @cached_property
    def _answer(self) -> State:
        return next(filter(None, (self._finished((cell,)) for cell in self._drops or self._tiles)))

    def _onward(self, stroke: State) -> list[Cell]:
        return [cell for cell in neighbors(stroke[-1]) if cell in self._tiles and cell not in stroke]

    def _finished(self, stroke: State) -> State | None:
        """Depth first."""
        if self.solved(stroke):
            return stroke
        return next(filter(None, (self._finished((*stroke, cell)) for cell in self._onward(stroke))), None)


FIRST_EDITION = Stroke(DRAWING)
STAGES = (
    Stroke(SMALL),
    FIRST_EDITION,
    Stroke(UNMARKED).hinted(
        N_("Now you choose where to start. A tile with one way in must be an end."),
        N_("Start at the tile that has only one neighbour, and ink every tile in one drag."),
    ),
)
