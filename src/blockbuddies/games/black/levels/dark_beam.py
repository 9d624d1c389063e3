"""Turn the mirrors until one black ray crosses every disc."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import compress, product

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between
from blockbuddies.games.black.moves import tap
from blockbuddies.games.black.pieces import Cell, Grid, box, disc, frame, marked, ring, trail
from blockbuddies.systems.black.level import Gesture, Level

DRAWING = r"""
    ../.o./
    ../o./o
    ./o.o\.
    ./.o.o\
    \\.....
    /o.o.o.
"""
SMALL = r"""
    \o\
    o.o
    \.o
"""
MEDIUM = r"""
    .\o/.
    .o.o.
    ./o/\
    .o..o
    ./oo\
"""

State = frozenset[Cell]  # the mirrors that rise to the right


class DarkBeam(Level[State]):
    name = NC_("puzzle", "Dark beam")
    nudge = N_("Follow the ray from where it starts.")
    rule = N_("Tap a mirror to turn it. The ray must cross every disc at once.")
    margin = 24

    def __init__(self, drawing: str, row: int) -> None:
        """The ray comes in from the left of `row`."""
        rows, self._source = drawing.split(), (-1, row)
        self._grid = Grid(len(rows[0]), len(rows), 122, (36, 0))
        self._mirrors, self._discs = marked(drawing, "/\\"), marked(drawing, "o")
        self.start = frozenset(marked(drawing, "/"))

    def pieces(self, state: State) -> Iterator[Piece]:
        ray, at = self._ray(state), self._grid.at
        points = [at(cell) for cell in ray]
        yield from trail([*points[:-1], between(points[-2], points[-1], 0.5)], 8, GREY, "ray")
        yield box(at(self._source), (56, 72), GREY)
        for cell in self._discs:
            yield disc(at(cell), 50, BLACK if cell in ray else WHITE, cell)
            yield ring(at(cell), 52, cell)
        for cell in self._mirrors:
            yield frame(at(cell), (104, 104), cell, width=2, radius=20, live=True)
            yield box(at(cell), (104, 20), GREY, cell, angle=math.pi / 4 * (-1 if cell in state else 1))

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return state ^ {key}

    def solved(self, state: State) -> bool:
        return set(self._discs) <= set(self._ray(state))

    def hint(self, state: State) -> Gesture:
        wrong = min((state ^ answer for answer in self._answers), key=len)
        return tap(self._grid.at(next(cell for cell in self._ray(state) if cell in wrong)))

    @cached_property
    def _answers(self) -> list[State]:
        slants = product((0, 1), repeat=len(self._mirrors))
        return list(filter(self.solved, (frozenset(compress(self._mirrors, rising)) for rising in slants)))

    def _ray(self, state: State) -> list[Cell]:
        cells, (dx, dy) = [self._source], (1, 0)
        while len(cells) == 1 or cells[-1] in self._grid:
            cells.append(cell := (cells[-1][0] + dx, cells[-1][1] + dy))
            if cell in self._mirrors:
                dx, dy = (-dy, -dx) if cell in state else (dy, dx)
        return cells


FIRST_EDITION = DarkBeam(DRAWING, row=3)
STAGES = (DarkBeam(SMALL, row=2), DarkBeam(MEDIUM, row=2), FIRST_EDITION)
