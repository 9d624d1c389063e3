"""Drag the sun below the horizon, and the sky goes with it."""

from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    arrow,
    box,
    clamp,
    disc,
    drag,
    line,
)
from blockbuddies.systems.black.level import Gesture, Level

HORIZON, NOON, RADIUS = 130, -230, 120
NIGHT = HORIZON + RADIUS + 20
BANDS = 9


class State(NamedTuple):
    sun: float = NOON
    grip: float | None = None  # how far below its middle it is held


class Sunset(Level[State]):
    name = "Sunset"
    nudge = "It is getting late."
    rule = "Drag the sun down below the horizon."
    start = State()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        day = (NIGHT - state.sun) / (NIGHT - NOON)
        for band in range(BANDS):
            height = 58 * clamp(day * 1.7 - 0.7 + band * 0.08, 0, 1) * min(1, day * 4)
            if height > 0:
                yield box((0, HORIZON - 36 - (BANDS - 1 - band) * 66), (900, height), WHITE, band, radius=4)
        yield disc((0, state.sun), RADIUS + 22, BLACK, "sun", live=True)
        yield disc((0, state.sun), RADIUS, WHITE, "sun")
        yield from arrow((0, state.sun), 0.5, GREY, "sun")
        yield box((0, HORIZON + 185), (920, 370), BLACK, "sea", radius=0)
        yield line((-447, HORIZON + 4), (447, HORIZON + 4), 6, GREY, "sea")
        for ripple in range(6):
            width = (420 - 62 * ripple) * day
            if width > 0:
                yield box(
                    (14 * (-1) ** ripple, HORIZON + 50 + 50 * ripple), (width, 16), WHITE, ("ripple", ripple)
                )

    def press(self, state: State, key: str, at: Spot) -> State:
        return state._replace(grip=at[1] - state.sun)

    def drag(self, state: State, key: str, at: Spot) -> State:
        return state._replace(sun=clamp(at[1] - (state.grip or 0), NOON, NIGHT))

    def release(self, state: State, key: str) -> State:
        return State(state.sun)

    def solved(self, state: State) -> bool:
        return state.sun >= NIGHT

    def hint(self, state: State) -> Gesture:
        return drag((0, state.sun - RADIUS / 2), (0, NIGHT))
