"""Nim, against an opponent who never slips. Whoever takes the last bead wins.

Each stage can be won by leaving the rows in equal pairs, and then copying. The rival knows the general rule:
add the rows' lengths in binary without carrying, and leave that sum at zero.
"""

import math
from collections.abc import Iterator
from functools import reduce
from operator import xor
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.moves import replaced, tap
from blockbuddies.games.black.pieces import box, disc, line, polygon, ring
from blockbuddies.systems.black.level import UNDO, WAIT, Gesture, Level

PITCH = 128
THINKING_TICKS, GLOATING_TICKS = 36, 70

Rows = tuple[int, ...]


class State(NamedTuple):
    rows: Rows
    rival_in: int = 0  # ticks until the rival moves; 0 on your turn
    rival_won: bool = False


def _at(row: int, place: int) -> Spot:
    return (place - 3) * PITCH, -170 + row * 165


def _winning_move(rows: Rows) -> tuple[int, int] | None:
    """A row, and how many to leave in it."""
    total = reduce(xor, rows)
    return next(((row, count ^ total) for row, count in enumerate(rows) if count ^ total < count), None)


def _crown(at: Spot, size: float, shade: float) -> Iterator[Piece]:
    x, y = at
    yield box((x, y + size * 0.45), (size * 1.7, size * 0.5), shade, "crown", radius=4)
    for side in (-1, 0, 1):
        corners = ((side * 0.5 - 0.35, 0.3), (side * 0.95, abs(side) * 0.25 - 0.8), (side * 0.5 + 0.35, 0.3))
        yield polygon(((x + dx * size, y + dy * size) for dx, dy in corners), shade, "crown")


class Duel(Level[State]):
    name = NC_("puzzle", "Duel")
    nudge = N_("Two equal rows are a trap for whoever moves next.")
    rule = N_(
        "In turns, take a bead and all to its right. To get the last, make the rows equal, and then copy."
    )

    def __init__(self, *rows: int) -> None:
        self.start = State(rows)

    def pieces(self, state: State) -> Iterator[Piece]:
        for row, (count, at_first) in enumerate(zip(state.rows, self.start.rows, strict=True)):
            yield line(_at(row, 0), _at(row, at_first - 1), 4, GREY)
            yield from (disc(_at(row, place), 9, GREY) for place in range(at_first))
            yield from (disc(_at(row, place), 54, WHITE, (row, place), live=True) for place in range(count))
        left = [row for row, count in enumerate(state.rows) if count]
        if len(left) == 1:  # its first bead is now the last, and there for the taking
            yield from _crown(_at(left[0], 0), 34, BLACK)
        else:
            yield from _crown((40, -360) if state.rival_won else (-384, -360), 56, GREY)
        x, y = 270, -290
        yield ring((x, y), 130, "rival", width=18 if state.rival_in else 6)
        for side in (-1, 1):
            yield box((x + side * 44 - 14, y - 18), (26, 12 if state.rival_in else 50), GREY, "rival")
        yield box((x - 14, y + 54), (110, 34) if state.rival_won else (64, 10), GREY, "rival", radius=17)

    def preview(self, state: State, at: Spot) -> Iterator[Piece]:
        """A stroke through the beads that a tap would take."""
        if state.rival_in:
            return
        for row, count in enumerate(state.rows):
            for place in range(count):
                if math.dist(_at(row, place), at) < PITCH / 2:
                    start, end = polar(30, 0.75, _at(row, place)), polar(30, 0.25, _at(row, count - 1))
                    yield line(start, end, 14, GREY, "taken")

    def note(self, state: State) -> str:
        if state.rival_won:
            return N_("Your rival took the last bead.")
        return N_("Whoever takes the last bead wins.")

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


FIRST_EDITION = Duel(2, 3, 5, 7)
STAGES = (
    Duel(1, 4).hinted(
        N_("Leave your rival no way to take both."),
        N_("Take a bead and all to its right. Leave one in each row."),
    ),
    Duel(4, 7),
    Duel(3, 5, 3, 7).hinted(
        N_("Two pairs are as good as one."),
        N_("Leave the rows in equal pairs. Whatever your rival does to a row, do to its twin."),
    ),
)
