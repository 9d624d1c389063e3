"""Hold the pupil until it swells past the corners of the eye."""

from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    disc,
    line,
    polar,
    polygon,
)
from blockbuddies.systems.black.level import Gesture, Level

HALF_WIDTH, HALF_HEIGHT = 450, 250
RESTING, SWELL, SHRINK = 70, 3, 5  # its radius, and how that changes in a tick

_LID = [(x * HALF_WIDTH, HALF_HEIGHT * (1 - x * x)) for x in (step / 14 for step in range(-14, 14))]
EYE = [*_LID, *((-x, -y) for x, y in _LID)]


class State(NamedTuple):
    radius: int = RESTING
    held: bool = False


class Pupil(Level[State]):
    name = "Pupil"
    nudge = "A tap is too brief for it."
    rule = "Press the pupil and keep holding."
    start = State()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        for lash in range(-3, 4):
            root = (lash * 105, -HALF_HEIGHT * (1 - (lash * 105 / HALF_WIDTH) ** 2) - 36)
            yield line(root, polar(80, lash / 36, root), 18, GREY)
        yield polygon(EYE, WHITE)
        yield disc((0, 0), 190, GREY, "iris", live=True)
        yield disc((0, 0), state.radius, BLACK, "pupil", live=True)

    def press(self, state: State, key: str, at: Spot) -> State:
        return State(state.radius + 20, held=True)

    def release(self, state: State, key: str) -> State:
        return state._replace(held=False)

    def tick(self, state: State) -> State:
        return state._replace(
            radius=state.radius + SWELL if state.held else max(RESTING, state.radius - SHRINK)
        )

    def solved(self, state: State) -> bool:
        return state.radius > HALF_WIDTH + 10

    def hint(self, state: State) -> Gesture:
        return Gesture("hold", ((0, 0),), linger=(HALF_WIDTH + 20) // SWELL)
