"""Turn the mirrors until one black ray crosses every disc."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import compress, product

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    Cell,
    Grid,
    between,
    box,
    disc,
    frame,
    marked,
    ring,
    tap,
    trail,
)
from blockbuddies.systems.black.level import Gesture, Level

DRAWING = r"""
    ../.o./
    ../o./o
    ./o.o\.
    ./.o.o\
    \\.....
    /o.o.o.
"""
GRID = Grid(7, 6, 122, (36, 0))
MIRRORS, DISCS = marked(DRAWING, "/\\"), marked(DRAWING, "o")
SOURCE = (-1, 3)

State = frozenset[Cell]  # the mirrors that rise to the right


def _ray(state: State) -> list[Cell]:
    cells, (dx, dy) = [SOURCE], (1, 0)
    while len(cells) == 1 or cells[-1] in GRID:
        cells.append(cell := (cells[-1][0] + dx, cells[-1][1] + dy))
        if cell in MIRRORS:
            dx, dy = (-dy, -dx) if cell in state else (dy, dx)
    return cells


@cache
def _answers() -> list[State]:
    settings = (frozenset(compress(MIRRORS, rising)) for rising in product((0, 1), repeat=len(MIRRORS)))
    return [state for state in settings if set(DISCS) <= set(_ray(state))]


class DarkBeam(Level[State]):
    name = "Dark beam"
    nudge = "Follow the ray from where it starts."
    rule = "Tap a mirror to turn it. The ray must cross every disc at once."
    start = frozenset(cell for cell, slant in MIRRORS.items() if slant == "/")

    def pieces(self, state: State) -> Iterator[Piece]:
        ray = _ray(state)
        points = [GRID.at(cell) for cell in ray]
        yield from trail([*points[:-1], between(points[-2], points[-1], 0.5)], 8, GREY, "ray")
        yield box(GRID.at(SOURCE), (56, 72), GREY)
        for cell in DISCS:
            yield disc(GRID.at(cell), 42, BLACK if cell in ray else WHITE, cell)
            yield ring(GRID.at(cell), 44, cell)
        for cell in MIRRORS:
            yield frame(GRID.at(cell), (104, 104), cell, width=2, radius=20, live=True)
            yield box(GRID.at(cell), (104, 20), GREY, cell, angle=math.pi / 4 * (-1 if cell in state else 1))

    def press(self, state: State, key: Cell, at: Spot) -> State:
        return state ^ {key}

    def solved(self, state: State) -> bool:
        return set(DISCS) <= set(_ray(state))

    def hint(self, state: State) -> Gesture:
        wrong = min((state ^ answer for answer in _answers()), key=len)
        return tap(GRID.at(next(cell for cell in _ray(state) if cell in wrong)))
