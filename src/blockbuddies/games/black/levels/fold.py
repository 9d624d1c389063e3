"""Each fold prints the wet ink on the facing part of the page. The ink soon dries."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.moves import shortest, tap
from blockbuddies.games.black.pieces import Cell, Grid, arrow, box, disc, line, marked, restart_sign, tally
from blockbuddies.systems.black.level import RESTART, Gesture, Level

DRAWING = """
    #.....
    ..#...
    .#....
    ...#..
    #.....
    .#....
"""
ONE_FOLD = """
    #.#.
    ##..
    #.#.
    ..##
"""
TWO_FOLDS = """
    #...
    .#..
    ...#
    ..#.
"""
SIDE, MIDDLE, TAB = 768, (-30, 20), 64

Crease = tuple[int, int]  # an axis, and how many cells lie before it


class State(NamedTuple):
    ink: frozenset[Cell]
    folds: int


class Fold(Level[State]):
    # Translators: of paper.
    name = NC_("puzzle", "Fold")
    nudge = N_("The ink is still wet, and every fold has to double it or nearly.")
    rule = N_(
        "Tap a tab to fold along its crease, printing each blot on the far side. The dots count your folds."
    )

    def __init__(self, drawing: str, folds: int) -> None:
        self._grid = Grid.fitting(drawing, SIDE, MIDDLE)
        self.start = State(frozenset(marked(drawing, "#")), folds)
        self._creases = list(product((0, 1), range(1, self._grid.rows)))

    def pieces(self, state: State) -> Iterator[Piece]:
        grid = self._grid
        for cell in grid.cells:
            yield box(
                grid.at(cell), (grid.pitch - 5,) * 2, BLACK if cell in state.ink else WHITE, cell, radius=3
            )
        for crease in self._creases:
            yield line(self._along(crease, -SIDE / 2), self._tab(crease), 3, GREY)
            yield disc(self._tab(crease), 34, GREY, ("tab", crease), live=True)
            yield from arrow(self._tab(crease), 0.75 if crease[0] else 0.5, BLACK, ("tab", crease))
        yield from tally((MIDDLE[0], 455), state.folds, self.start.folds)
        if self.note(state):
            yield from restart_sign(MIDDLE)

    def preview(self, state: State, at: Spot) -> Iterator[Piece]:
        """The crease of the tab under the pointer, and the blots that it would print."""
        crease = min(self._creases, key=lambda each: math.dist(self._tab(each), at))
        if state.folds and math.dist(self._tab(crease), at) < 60:
            yield line(
                self._along(crease, -SIDE / 2), self._along(crease, SIDE / 2), 14, GREY, ("crease", crease)
            )
            for cell in sorted(self._folded(state, crease).ink - state.ink):
                yield disc(self._grid.at(cell), self._grid.pitch * 0.3, GREY, ("print", cell))

    def note(self, state: State) -> str:
        if state.folds or self.solved(state):
            return ""
        return N_("No folds are left. Undo, or tap a tab to start again.")

    def press(self, state: State, key: tuple[str, Crease], at: Spot) -> State:
        return self._folded(state, key[1]) if state.folds else self.start

    def solved(self, state: State) -> bool:
        return len(state.ink) == len(self._grid.cells)

    def hint(self, state: State) -> Gesture:
        way = shortest(
            state, lambda now: ((c, self._folded(now, c)) for c in self._creases if now.folds), self.solved
        )
        return tap(self._tab(way[0])) if way else RESTART

    def _along(self, crease: Crease, reach: float) -> Spot:
        """A point on a crease, from the middle of the page towards its tab."""
        axis, place = crease
        across = place * self._grid.pitch - SIDE / 2
        return (MIDDLE[0] + reach, MIDDLE[1] + across) if axis else (MIDDLE[0] + across, MIDDLE[1] - reach)

    def _tab(self, crease: Crease) -> Spot:
        return self._along(crease, SIDE / 2 + TAB)

    def _folded(self, state: State, crease: Crease) -> State:
        axis, place = crease
        printed = ((x, 2 * place - 1 - y) if axis else (2 * place - 1 - x, y) for x, y in state.ink)
        return State(state.ink.union(cell for cell in printed if cell in self._grid), state.folds - 1)


FIRST_EDITION = Fold(DRAWING, 3)
STAGES = (Fold(ONE_FOLD, 1), Fold(TWO_FOLDS, 2), FIRST_EDITION)
