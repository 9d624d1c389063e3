"""Nim, against an opponent who never slips.

Write the rows' lengths in binary and add them without carrying. Whoever leaves that sum at zero wins,
for every move from zero spoils it and some move from anything else restores it.
"""

from collections.abc import Iterator
from functools import reduce
from operator import xor
from typing import NamedTuple

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    box,
    disc,
    line,
    replaced,
    ring,
    tap,
)
from blockbuddies.systems.black.level import UNDO, WAIT, Gesture, Level

ROWS = (2, 3, 5, 7)
PITCH = 128
THINKING_TICKS, GLOATING_TICKS = 36, 70

Rows = tuple[int, ...]


class State(NamedTuple):
    rows: Rows = ROWS
    rival_in: int = 0  # ticks until the rival moves; 0 on your turn
    rival_won: bool = False


def _at(row: int, place: int) -> Spot:
    return (place - 3) * PITCH, -170 + row * 165


def _winning_move(rows: Rows) -> tuple[int, int] | None:
    """A row, and how many to leave in it."""
    total = reduce(xor, rows)
    return next(((row, count ^ total) for row, count in enumerate(rows) if count ^ total < count), None)


class Duel(Level[State]):
    name = "Duel"
    nudge = "Two equal rows are a trap for whoever moves next."
    rule = (
        "Take a disc and all to its right, in turns. Take the last. Leave each of the 1s, 2s and 4s in pairs."
    )
    start = State()

    def pieces(self, state: State) -> Iterator[Piece]:
        for row, count in enumerate(state.rows):
            yield line(_at(row, 0), _at(row, ROWS[row] - 1), 4, GREY)
            yield from (disc(_at(row, place), 9, GREY) for place in range(ROWS[row]))
            yield from (disc(_at(row, place), 54, WHITE, (row, place), live=True) for place in range(count))
        x, y = 270, -290
        yield ring((x, y), 130, "rival", width=18 if state.rival_in else 6)
        for side in (-1, 1):
            yield box((x + side * 44 - 14, y - 18), (26, 12 if state.rival_in else 50), GREY, "rival")
        yield box((x - 14, y + 54), (110, 34) if state.rival_won else (64, 10), GREY, "rival", radius=17)

    def press(self, state: State, key: tuple[int, int], at: Spot) -> State:
        return state if state.rival_in else State(replaced(state.rows, *key), THINKING_TICKS)

    def tick(self, state: State) -> State:
        if state.rival_in != 1:
            return state._replace(rival_in=max(0, state.rival_in - 1))
        if state.rival_won:
            return self.start
        stalling = (state.rows.index(max(state.rows)), max(state.rows) - 1)
        rows = replaced(state.rows, *(_winning_move(state.rows) or stalling))
        return State(rows) if any(rows) else State(rows, GLOATING_TICKS, rival_won=True)

    def solved(self, state: State) -> bool:
        return not any(state.rows) and not state.rival_won

    def hint(self, state: State) -> Gesture:
        if state.rival_in:
            return WAIT
        return tap(_at(*move)) if (move := _winning_move(state.rows)) else UNDO
