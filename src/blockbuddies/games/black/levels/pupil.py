"""Hold the pupil until it swells past the corners of the eye. Then find the one at which all eyes stare."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between, polar
from blockbuddies.games.black.pieces import clue, disc, line, polygon, ring
from blockbuddies.systems.black.level import Gesture, Level

HALF_WIDTH, HALF_HEIGHT = 450, 250
RESTING, SWELL, SHRINK = 70, 3, 5  # its radius, and how that changes in a tick

_LID = [(x * HALF_WIDTH, HALF_HEIGHT * (1 - x * x)) for x in (step / 14 for step in range(-14, 14))]
EYE = [*_LID, *((-x, -y) for x, y in _LID)]


class State(NamedTuple):
    radius: int = RESTING
    held: bool = False


class Pupil(Level[State]):
    # Translators: of an eye.
    name = NC_("puzzle", "Pupil")
    nudge = N_("A tap is too brief for it.")
    rule = N_("Press the pupil and keep holding.")
    start = State()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        for lash in range(-3, 4):
            root = (lash * 105, -HALF_HEIGHT * (1 - (lash * 105 / HALF_WIDTH) ** 2) - 36)
            yield line(root, polar(80, lash / 36, root), 18, GREY)
        yield polygon(EYE, WHITE)
        yield disc((0, 0), 190, GREY, "iris", live=True)
        yield disc((0, 0), state.radius, BLACK, "pupil", live=True)

    def light(self, state: State) -> float:
        return max(0, HALF_WIDTH - state.radius)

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


# Where they stare, their scale, and the radius that hides all.
HIDDEN, SMALL, ALL_SEEN = ((170, 120), 0.32, 880)
EYES = (
    (-320, -350),
    (0, -370),
    (320, -330),
    (-320, -120),
    (-10, -140),
    (-320, 120),
    (-310, 360),
    (20, 380),
    (330, -100),
    (330, 370),
)


class Stare(Pupil):
    nudge = N_("What are they all looking at?")
    rule = N_("One more pupil hides in the dark, where their gazes meet. Hold that one.")

    def pieces(self, state: State) -> Iterator[Piece]:
        for number, at in enumerate(EYES):
            gaze = [between(at, HIDDEN, reach / math.dist(at, HIDDEN)) for reach in (30, 54)]
            yield polygon(((at[0] + x * SMALL, at[1] + y * SMALL * 1.15) for x, y in EYE), WHITE, number)
            yield disc(gaze[0], 54, GREY, number)
            yield disc(gaze[1], 27, BLACK, number)
        yield from clue([ring(HIDDEN, 40)])
        yield disc(HIDDEN, state.radius + 30, BLACK, "pupil", live=True)

    def light(self, state: State) -> float:
        return max(0, ALL_SEEN - state.radius)

    def tick(self, state: State) -> State:
        return super().tick(super().tick(state))

    def solved(self, state: State) -> bool:
        return state.radius > ALL_SEEN

    def hint(self, state: State) -> Gesture:
        return Gesture("hold", (HIDDEN,), linger=ALL_SEEN // SWELL // 2)


FIRST_EDITION = Pupil()
STAGES = (FIRST_EDITION, Stare())
