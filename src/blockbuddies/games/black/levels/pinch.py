"""Squeeze a moon between two fingers until nothing is left."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.pieces import arrow, clue, disc, ring
from blockbuddies.systems.black.level import Fingers, Gesture, Level

FULL, GONE = 340, 30  # its radius


class State(NamedTuple):
    radius: float = FULL
    span: float | None = None  # between the two fingers


class Pinch(Level[State]):
    # Translators: with two fingers.
    name = NC_("puzzle", "Pinch")
    nudge = N_("It is pressed from both sides.")
    rule = N_("Put two fingers down and bring them together.")
    start = State()
    margin = 80
    undoable = counts_moves = False

    def pieces(self, state: State) -> Iterator[Piece]:
        size = state.radius / FULL
        yield disc((0, 0), state.radius, BLACK if self.solved(state) else WHITE, "moon")
        for number, (x, y, radius) in enumerate(((-120, -130, 62), (130, 40, 84), (-60, 180, 40))):
            yield disc((x * size, y * size), radius * size, GREY, number)
        for side in (0.125, 0.625):
            yield ring(polar(state.radius + 150, side), 48, side, width=8)
            yield from clue(arrow(polar(state.radius + 56, side), side + 0.5, GREY, side, size=36))

    def light(self, state: State) -> float:
        return state.radius

    def touch(self, state: State, fingers: Fingers) -> State:
        if len(fingers) != 2:
            return State(state.radius)
        span = math.dist(*fingers)
        return State(min(FULL, state.radius + (span - (state.span or span)) / 2), span)

    def solved(self, state: State) -> bool:
        return state.radius <= GONE

    def hint(self, state: State) -> Gesture:
        one, other = ((polar(470, side), polar(90, side)) for side in (0.125, 0.625))
        return Gesture("drag", one, others=(other,))


FIRST_EDITION = Pinch()
STAGES = (FIRST_EDITION,)
