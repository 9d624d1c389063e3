"""Twist a black grille across a white one with two fingers, while a third holds the white one still."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar, turned
from blockbuddies.games.black.pieces import box, disc, line, ring
from blockbuddies.systems.black.level import Fingers, Gesture, Level

CENTER, RADIUS, PITCH = (0, -80), 330, 88
BRAKE, BRAKE_RADIUS = (0, 410), 80
ALIGNED = 0.012  # turns


class State(NamedTuple):
    white: float = 0  # turns
    black: float = 0.25
    grip: Spot | None = None  # from one twisting finger to the other
    braked: bool = False


def _bars(turns: float, width: float, shade: float) -> Iterator[Piece]:
    for bar in range(-3, 4):
        length = 2 * math.sqrt(RADIUS**2 - (bar * PITCH) ** 2) + width - 70
        at = polar(bar * PITCH, turns, CENTER)
        yield box(at, (length, width), shade, (shade, bar), radius=width, angle=math.tau * turns)


class Grille(Level[State]):
    # Translators: a grating of bars.
    name = NC_("puzzle", "Grille")
    nudge = N_("Both turn together, unless something holds one back.")
    rule = N_("Keep a finger on the brake, and twist with two more until the black bars hide the white.")
    start = State()
    undoable = counts_moves = False

    def pieces(self, state: State) -> Iterator[Piece]:
        yield from _bars(state.white, 0 if self.solved(state) else 38, WHITE)
        yield from _bars(state.black, 58, BLACK)
        yield ring(CENTER, RADIUS + 20, width=6)
        for knob in (0, 0.5):
            yield ring(polar(RADIUS + 17, state.black + knob, CENTER), 50, knob, width=10)
        yield line(
            (0, CENTER[1] + RADIUS + 20), (0, BRAKE[1] - BRAKE_RADIUS), 22 if state.braked else 6, GREY, "rod"
        )
        yield disc(BRAKE, BRAKE_RADIUS - 20, GREY if state.braked else BLACK, "brake")
        yield ring(BRAKE, BRAKE_RADIUS, "brake", width=10)

    def touch(self, state: State, fingers: Fingers) -> State:
        twisting = [finger for finger in fingers if math.dist(finger, BRAKE) > BRAKE_RADIUS + 20]
        braked = len(twisting) < len(fingers)
        if len(twisting) != 2:
            return State(state.white, state.black, None, braked)
        grip = (twisting[0][0] - twisting[1][0], twisting[0][1] - twisting[1][1])
        twist = turned(state.grip or grip, grip)
        return State(state.white if braked else state.white + twist, state.black + twist, grip, braked)

    def solved(self, state: State) -> bool:
        return abs(_to_go(state)) < ALIGNED

    def hint(self, state: State) -> Gesture:
        turns = [0.25 + _to_go(state) * step / 8 for step in range(9)]
        one, other = (tuple(polar(250, turn + side, CENTER) for turn in turns) for side in (0, 0.5))
        return Gesture("drag", one, others=(other, (BRAKE,) * len(turns)))


def _to_go(state: State) -> float:
    """The bars look the same after half a turn."""
    return (state.white - state.black + 0.25) % 0.5 - 0.25


FIRST_EDITION = Grille()
STAGES = (FIRST_EDITION,)
