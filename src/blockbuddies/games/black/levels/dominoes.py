"""Lights Out on 5 x 5, from the board that is furthest from black.

Taps commute and undo themselves, so an answer is a set of tiles: a solution of A x = b over GF(2), where
column i of A is what tap i flips. Elimination gives one answer, and the sets of taps that do nothing at
all. There are four of those on 5 x 5, so four answers, and the hint comes from the shortest.
"""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.moves import tap
from blockbuddies.games.black.pieces import Cell, Grid, disc, frame, neighbors
from blockbuddies.systems.black.level import RESTART, Gesture, Level

GRID = Grid(5, 5, 184)
PIPS = {3: ((-1, 1), (0, 0), (1, -1)), 4: ((-1, -1), (-1, 1), (1, -1), (1, 1))}
PIPS[5] = (*PIPS[4], (0, 0))

State = frozenset[Cell]  # the white tiles


def flipped_by(cell: Cell, grid: Grid) -> State:
    return frozenset(each for each in (cell, *neighbors(cell)) if each in grid)


def fewest_taps(white: State, grid: Grid) -> State | None:
    pivots: dict[Cell, tuple[State, State]] = {}  # an effect and its taps, by the effect's first cell

    def reduced(effect: State, taps: State) -> tuple[State, State]:
        while effect and min(effect) in pivots:
            other_effect, other_taps = pivots[min(effect)]
            effect, taps = effect ^ other_effect, taps ^ other_taps
        return effect, taps

    quiet: list[State] = [frozenset()]
    for cell in grid.cells:
        effect, taps = reduced(flipped_by(cell, grid), frozenset({cell}))
        if effect:
            pivots[min(effect)] = (effect, taps)
        else:
            quiet += [taps ^ other for other in quiet]
    left_over, answer = reduced(white, frozenset())
    return None if left_over else min((answer ^ taps for taps in quiet), key=len)


class Dominoes(Level[State]):
    name = NC_("puzzle", "Dominoes")
    # Translators: pips are the dots on a domino.
    nudge = N_("Count the pips, then count what changes.")
    rule = N_("A tap flips a tile and its four neighbours. Black tiles take taps too.")
    start = frozenset(GRID.cells)
    skippable = True

    def pieces(self, state: State) -> Iterator[Piece]:
        for cell in GRID.cells:
            yield GRID.tile(cell, WHITE if cell in state else BLACK, live=True)
            x, y = GRID.at(cell)
            if state and cell not in state:
                yield frame((x, y), (GRID.pitch * 0.92,) * 2, cell, radius=GRID.pitch / 9, width=2)
            for dx, dy in PIPS[len(flipped_by(cell, GRID))]:
                yield disc((x + 42 * dx, y + 42 * dy), 15, BLACK, cell)

    def note(self, state: State) -> str:
        return N_("This first one is hard. Level 2 is gentle, and you can come back.")

    def hints(self, state: State) -> tuple[str, ...]:
        top = [str(x + 1) for x, y in sorted(fewest_taps(state, GRID) or ()) if y == 0]
        return (
            *super().hints(state),
            # Translators: free means that the player has a choice there.
            N_("Chase the white down: tap just below each white tile, row by row. Only the top row is free."),
            N_(
                "In the top row, counting from the left, tap {numbers}. Then chase the white down.",
                numbers=", ".join(top),
            )
            if top
            else N_("The top row needs no more taps. Now chase the white down, and it all goes."),
        )

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return state ^ flipped_by(key, GRID)

    def solved(self, state: State) -> bool:
        return not state

    def hint(self, state: State) -> Gesture:
        taps = fewest_taps(state, GRID)
        return tap(GRID.at(min(taps, key=GRID.cells.index))) if taps else RESTART


FIRST_EDITION = Dominoes()
STAGES = (FIRST_EDITION,)
