"""Ink every tile in one unbroken drag: a Hamiltonian path."""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    Cell,
    Grid,
    arrow,
    disc,
    drag,
    marked,
    neighbors,
    polar,
    trail,
)
from blockbuddies.systems.black.level import Gesture, Level

DRAWING = """
    ##..##
    ####.#
    ##S###
    ######
    ..####
"""
GRID = Grid(6, 5, 154)
TILES = marked(DRAWING, "#S")
[FIRST] = marked(DRAWING, "S")

State = tuple[Cell, ...]  # the stroke so far


def _finished(stroke: State) -> State | None:
    """Depth first."""
    if len(stroke) == len(TILES):
        return stroke
    onward = (cell for cell in neighbors(stroke[-1]) if cell in TILES and cell not in stroke)
    return next(filter(None, (_finished((*stroke, cell)) for cell in onward)), None)


class Stroke(Level[State]):
    name = "Stroke"
    nudge = "Start at the drop of ink, and do not lift the pen."
    rule = "Drag from the dot through every tile, crossing none twice."
    start = ()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        for cell in TILES:
            yield GRID.tile(cell, BLACK if cell in state else WHITE, live=cell == FIRST)
        yield from trail(map(GRID.at, state), 16, GREY, "ink")
        yield disc(GRID.at(state[-1] if state else FIRST), 34, GREY if state else BLACK, "pen")
        for quarter in range(4) if not state else ():
            yield from arrow(polar(53, quarter / 4, GRID.at(FIRST)), quarter / 4, BLACK, size=16)

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return (FIRST,)

    def drag(self, state: State, key: Cell, at: Spot) -> State:
        cell = GRID.cell_at(at)
        if state[-2:-1] == (cell,):  # going back takes ink up again
            return state[:-1]
        return (
            (*state, cell) if cell in TILES and cell not in state and cell in neighbors(state[-1]) else state
        )

    def release(self, state: State, key: Cell) -> State:
        return ()

    def solved(self, state: State) -> bool:
        return len(state) == len(TILES)

    def hint(self, state: State) -> Gesture:
        return drag(*map(GRID.at, _finished((FIRST,)) or ()))
