"""A cell lives only beside two others, so only loops last. A few cuts must break every one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from blockbuddies.components.black import BLACK, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.moves import tap
from blockbuddies.games.black.pieces import Cell, Grid, disc, line, marked, neighbors, tally
from blockbuddies.systems.black.level import RESTART, WAIT, Gesture, Level

DRAWING = """
    ...####...
    ...#..#...
    ...#..#...
    ##########
    #..#..#..#
    #..#..#..#
    ##########
    ...#..#...
    ...#..#...
    ...####...
"""
EIGHT = """
    ####...
    #..#...
    #..#...
    #######
    ...#..#
    ...#..#
    ...####
"""
# The crossing in the very middle looks the best cut, and is no part of the only answer.
MAZE = """
    ..#######
    ..#.....#
    #######.#
    #.#.#.#.#
    #########
    ....#.#.#
    #######.#
    #.#...#.#
    ###...###
"""
GENERATION_TICKS, REGROWTH_TICKS = 7, 60


class State(NamedTuple):
    alive: frozenset[Cell]
    cuts: int
    waited: int = 0  # ticks since the last change


def _survivors(alive: frozenset[Cell]) -> frozenset[Cell]:
    return frozenset(cell for cell in alive if len(alive.intersection(neighbors(cell))) >= 2)


@lru_cache(maxsize=4096)
def _settled(alive: frozenset[Cell]) -> frozenset[Cell]:
    return alive if (after := _survivors(alive)) == alive else _settled(after)


class Extinction(Level[State]):
    # Translators: dying out.
    name = NC_("puzzle", "Extinction")
    nudge = N_("Loose ends wither. Loops do not.")
    rule = N_("A cell needs two neighbours to live. The dots count your cuts. Leave no loop.")

    def __init__(self, drawing: str, cuts: int) -> None:
        self._grid = Grid.fitting(drawing, 860, (0, -40))
        self.start = State(frozenset(marked(drawing, "#")), cuts)

    def pieces(self, state: State) -> Iterator[Piece]:
        at, size = self._grid.at, self._grid.pitch / 86
        for cell in sorted(state.alive):
            for other in sorted(state.alive.intersection(neighbors(cell)[:2])):
                yield line(at(cell), at(other), 22 * size, WHITE, (cell, other))
        for cell in sorted(state.alive):
            yield disc(at(cell), 35 * size, WHITE, cell, live=True)
            yield disc(at(cell), 10 * size, BLACK, cell)
        yield from tally((0, 455), state.cuts, self.start.cuts)

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return State(state.alive - {key}, state.cuts - 1) if state.cuts else state

    def tick(self, state: State) -> State:
        if _settled(state.alive) != state.alive:
            if state.waited < GENERATION_TICKS:
                return state._replace(waited=state.waited + 1)
            return State(_survivors(state.alive), state.cuts)
        if state.cuts:
            return state
        return self.start if state.waited >= REGROWTH_TICKS else state._replace(waited=state.waited + 1)

    def solved(self, state: State) -> bool:
        return not state.alive

    def hint(self, state: State) -> Gesture:
        alive = _settled(state.alive)
        if not state.cuts or alive != state.alive:
            return WAIT
        # A cut along a strand withers all of it, so cutting the junction at its end can only do more.
        junctions = [cell for cell in sorted(alive) if len(alive.intersection(neighbors(cell))) > 2]
        for cuts in combinations(junctions or sorted(alive), state.cuts):
            if not _settled(alive.difference(cuts)):
                return tap(self._grid.at(cuts[0]))
        return RESTART


FIRST_EDITION = Extinction(DRAWING, cuts=2)
STAGES = (
    Extinction(EIGHT, cuts=1),
    FIRST_EDITION,
    Extinction(MAZE, cuts=3).hinted(
        N_("The busiest crossing is a trap."),
        N_("Find three loops that do not touch. Each needs a cut of its own."),
    ),
)
