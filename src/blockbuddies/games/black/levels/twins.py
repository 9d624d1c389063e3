"""One drag moves two lids, as mirror images. A wall holds one back while the other goes on."""

from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.moves import drag, shortest
from blockbuddies.games.black.pieces import SIDES, Cell, Grid, disc, frame, marked, ring
from blockbuddies.systems.black.level import RESTART, Gesture, Level

DRAWING = """
    .....#.
    .o.....
    ....o..
    #...##.
    ..##...
    .L...L.
    ...##..
"""
OPEN = """
    .....
    o...o
    .....
    .....
    .L.L.
"""
ONE_WALL = """
    .o...
    .....
    ...o.
    ....#
    L...L
"""
SIDE = 882

Lids = tuple[Cell, ...]


class State(NamedTuple):
    lids: Lids
    anchor: Spot | None = None  # a step is taken when the hand is a cell from here


class Twins(Level[State]):
    name = NC_("puzzle", "Twins")
    nudge = N_("They cannot both get there, unless one is held back.")
    rule = N_(
        "Drag a lid and its twin mirrors it. Use the walls to put them out of step, and cover both lights."
    )

    def __init__(self, drawing: str) -> None:
        self._grid, self.start = Grid.fitting(drawing, SIDE), State(tuple(marked(drawing, "L")))
        self._walls, self._lights = marked(drawing, "#"), marked(drawing, "o")

    def pieces(self, state: State) -> Iterator[Piece]:
        grid, lid_radius = self._grid, self._grid.pitch * 4 / 9
        yield frame((0, 0), (SIDE + 24,) * 2, radius=24, width=6)
        yield from (
            grid.tile(cell, GREY) if cell in self._walls else disc(grid.at(cell), 4, GREY)
            for cell in grid.cells
        )
        yield from (disc(grid.at(cell), lid_radius - 8, WHITE) for cell in self._lights)
        for lid, cell in enumerate(state.lids):
            yield disc(grid.at(cell), lid_radius, BLACK, lid, live=True)
            yield ring(grid.at(cell), lid_radius, lid, width=8)
            yield disc(polar(lid_radius / 3, 0.75 if lid else 0.25, grid.at(cell)), lid_radius / 4, GREY, lid)

    def light(self, state: State) -> float:
        return 1 + len(self._lights.keys() - state.lids)

    def press(self, state: State, key: int, at: Spot) -> State:
        return state._replace(anchor=self._grid.at(state.lids[key]))

    def drag(self, state: State, key: int, at: Spot) -> State:
        (x, y), pitch = state.anchor or at, self._grid.pitch
        for dx, dy in SIDES:
            if (at[0] - x) * dx + (at[1] - y) * dy > 0.65 * pitch:
                return State(self._stepped(state.lids, key, (dx, dy)), (x + dx * pitch, y + dy * pitch))
        return state

    def release(self, state: State, key: int) -> State:
        return State(state.lids)

    def solved(self, state: State) -> bool:
        return state.anchor is None and self._shut(state.lids)

    def hint(self, state: State) -> Gesture:
        way = shortest(
            state.lids, lambda lids: ((step, self._stepped(lids, 1, step)) for step in SIDES), self._shut
        )
        if not way:
            return RESTART
        (x, y), (dx, dy) = state.lids[1], way[0]
        return drag(self._grid.at((x, y)), self._grid.at((x + dx * 0.8, y + dy * 0.8)))

    def _stepped(self, lids: Lids, held: int, step: Cell) -> Lids:
        ahead = [(x + step[0] * (1 if lid == held else -1), y + step[1]) for lid, (x, y) in enumerate(lids)]
        return tuple(
            to if to in self._grid and to not in self._walls else at
            for at, to in zip(lids, ahead, strict=True)
        )

    def _shut(self, lids: Lids) -> bool:
        return set(lids) == set(self._lights)


FIRST_EDITION = Twins(DRAWING)
STAGES = (
    Twins(OPEN).hinted(
        N_("The two rings are lids."), N_("Drag a lid and its twin mirrors it. Cover both lights.")
    ),
    Twins(ONE_WALL),
    FIRST_EDITION,
)
