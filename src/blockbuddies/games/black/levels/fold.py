"""Each fold prints the wet ink on the facing part of the page. The ink dries after three."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    Cell,
    Grid,
    arrow,
    box,
    disc,
    line,
    marked,
    shortest,
    tally,
    tap,
)
from blockbuddies.systems.black.level import RESTART, Gesture, Level

DRAWING = """
    #.....
    ..#...
    .#....
    ...#..
    #.....
    .#....
"""
GRID = Grid(6, 6, 128, (-30, 20))
FOLDS = 3

Crease = tuple[int, int]  # an axis, and how many cells lie before it
CREASES = list(product((0, 1), range(1, 6)))


class State(NamedTuple):
    ink: frozenset[Cell] = frozenset(marked(DRAWING, "#"))
    folds: int = FOLDS


def _along(crease: Crease, cells: float) -> Spot:
    axis, place = crease
    return GRID.at((cells, place - 0.5) if axis else (place - 0.5, cells))


def _tab(crease: Crease) -> Spot:
    return _along(crease, 6 if crease[0] else -1)


def _folded(state: State, crease: Crease) -> State:
    axis, place = crease
    printed = ((x, 2 * place - 1 - y) if axis else (2 * place - 1 - x, y) for x, y in state.ink)
    return State(state.ink.union(cell for cell in printed if cell in GRID), state.folds - 1)


class Fold(Level[State]):
    name = "Fold"
    nudge = "The ink is still wet, and every fold has to double it or nearly."
    rule = "Tap a tab to fold along its crease, printing each blot on the far side. You have three folds."
    start = State()

    def pieces(self, state: State) -> Iterator[Piece]:
        for cell in GRID.cells:
            yield box(
                GRID.at(cell), (GRID.pitch - 5,) * 2, BLACK if cell in state.ink else WHITE, cell, radius=3
            )
        for crease in CREASES:
            yield line(_along(crease, -0.5 if crease[0] else 5.5), _tab(crease), 3, GREY)
            yield disc(_tab(crease), 34, GREY, ("tab", crease), live=True)
            yield from arrow(_tab(crease), 0.75 if crease[0] else 0.5, BLACK, ("tab", crease))
        yield from tally((GRID.center[0], 455), state.folds, FOLDS)

    def press(self, state: State, key: tuple[str, Crease], at: Spot) -> State:
        return _folded(state, key[1]) if state.folds else self.start

    def solved(self, state: State) -> bool:
        return len(state.ink) == len(GRID.cells)

    def hint(self, state: State) -> Gesture:
        way = shortest(state, lambda now: ((c, _folded(now, c)) for c in CREASES if now.folds), self.solved)
        return tap(_tab(way[0])) if way else RESTART
