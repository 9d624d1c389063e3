"""One drag moves two lids, as mirror images. A wall holds one back while the other goes on."""

from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    SIDES,
    Cell,
    Grid,
    arrow,
    disc,
    drag,
    frame,
    marked,
    ring,
    shortest,
)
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
GRID = Grid(7, 7, 126)
WALLS, LIGHTS = marked(DRAWING, "#"), marked(DRAWING, "o")

Lids = tuple[Cell, ...]


class State(NamedTuple):
    lids: Lids = tuple(marked(DRAWING, "L"))
    anchor: Spot | None = None  # a step is taken when the hand is a cell from here


def _stepped(lids: Lids, held: int, step: Cell) -> Lids:
    ahead = [(x + step[0] * (1 if lid == held else -1), y + step[1]) for lid, (x, y) in enumerate(lids)]
    return tuple(to if to in GRID and to not in WALLS else at for at, to in zip(lids, ahead, strict=True))


def _shut(lids: Lids) -> bool:
    return set(lids) == set(LIGHTS)


class Twins(Level[State]):
    name = "Twins"
    nudge = "They cannot both get there, unless one is held back."
    rule = "Drag a lid and its twin mirrors it. Use the walls to put them out of step, and cover both lights."
    start = State()

    def pieces(self, state: State) -> Iterator[Piece]:
        yield frame((0, 0), (GRID.pitch * 7 + 24,) * 2, radius=24, width=6)
        yield from (
            GRID.tile(cell, GREY) if cell in WALLS else disc(GRID.at(cell), 4, GREY) for cell in GRID.cells
        )
        yield from (disc(GRID.at(cell), 48, WHITE) for cell in LIGHTS)
        for lid, cell in enumerate(state.lids):
            yield disc(GRID.at(cell), 56, BLACK, lid, live=True)
            yield ring(GRID.at(cell), 56, lid, width=8)
            yield from arrow(
                GRID.at(cell), 0.75 if lid else 0.25, BLACK if self.solved(state) else WHITE, lid
            )

    def press(self, state: State, key: int, at: Spot) -> State:
        return state._replace(anchor=GRID.at(state.lids[key]))

    def drag(self, state: State, key: int, at: Spot) -> State:
        x, y = state.anchor or at
        for dx, dy in SIDES:
            if (at[0] - x) * dx + (at[1] - y) * dy > 0.65 * GRID.pitch:
                return State(_stepped(state.lids, key, (dx, dy)), (x + dx * GRID.pitch, y + dy * GRID.pitch))
        return state

    def release(self, state: State, key: int) -> State:
        return State(state.lids)

    def solved(self, state: State) -> bool:
        return state.anchor is None and _shut(state.lids)

    def hint(self, state: State) -> Gesture:
        way = shortest(state.lids, lambda lids: ((step, _stepped(lids, 1, step)) for step in SIDES), _shut)
        if not way:
            return RESTART
        (x, y), (dx, dy) = state.lids[1], way[0]
        return drag(GRID.at((x, y)), GRID.at((x + dx, y + dy)))
