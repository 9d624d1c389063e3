"""Drag the sun below the horizon, and the sky goes with it. Then that raises the moon."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import clamp
from blockbuddies.games.black.moves import drag
from blockbuddies.games.black.pieces import arrow, box, clue, disc, line
from blockbuddies.systems.black.level import Gesture, Level

HORIZON, NOON, RADIUS = 130, -230, 120
NIGHT = HORIZON + RADIUS + 20
BANDS = 9


class State(NamedTuple):
    sun: float = NOON
    grip: float | None = None  # how far below its middle it is held


def _sky(day: float) -> Iterator[Piece]:
    for band in range(BANDS):
        height = 58 * clamp(day * 1.7 - 0.7 + band * 0.08, 0, 1) * min(1, day * 4)
        if height > 0:
            yield box((0, HORIZON - 36 - (BANDS - 1 - band) * 66), (900, height), WHITE, band, radius=4)


class Sunset(Level[State]):
    name = NC_("puzzle", "Sunset")
    nudge = N_("It is getting late.")
    rule = N_("Drag the sun down below the horizon.")
    start = State()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        day = (NIGHT - state.sun) / (NIGHT - NOON)
        yield from _sky(day)
        yield disc((0, state.sun), RADIUS + 22, BLACK, "sun", live=True)
        yield disc((0, state.sun), RADIUS, WHITE, "sun")
        yield from clue(arrow((0, state.sun), 0.5, GREY, "sun"))
        yield box((0, HORIZON + 185), (920, 370), BLACK, "sea", radius=0)
        yield line((-447, HORIZON + 4), (447, HORIZON + 4), 6, GREY, "sea")
        for ripple in range(6):
            width = (420 - 62 * ripple) * day
            if width > 0:
                yield box(
                    (14 * (-1) ** ripple, HORIZON + 50 + 50 * ripple), (width, 16), WHITE, ("ripple", ripple)
                )

    def light(self, state: State) -> float:
        return NIGHT - state.sun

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


LEVEL, HIGH_TIDE = 20, -170  # the height at which sun and moon balance, and that to which the sea can rise
PLACES = {"sun": (-220, 1), "moon": (220, -1)}  # across the sky, and which way each goes as the sun sinks


class Scales(NamedTuple):
    tilt: float = -250  # how far the sun is below the balance
    sea: float = HORIZON
    hand: float | None = None


class Tide(Level[Scales]):
    name = Sunset.name
    nudge = N_("If they will not both go down, something else must come up.")
    rule = N_("Drag the sun until it is level with the moon, and then drag the sea up over both.")
    start = Scales()
    undoable = False

    def pieces(self, state: Scales) -> Iterator[Piece]:
        yield from _sky(self.light(state) / self.light(self.start))
        ends = {key: (x, LEVEL + way * state.tilt) for key, (x, way) in PLACES.items()}
        yield line(ends["sun"], ends["moon"], 16, GREY, "beam")
        for key, at in ends.items():
            yield disc(at, RADIUS + 22, BLACK, key, live=True)
            yield disc(at, RADIUS, WHITE, key)
        yield disc((ends["moon"][0] + 50, ends["moon"][1] - 24), RADIUS * 0.8, BLACK, "moon")
        yield box((0, (state.sea + 480) / 2), (920, 480 - state.sea), BLACK, "sea", radius=0, live=True)
        for row in range(3):
            crests = ((x * 30, state.sea + 14 + row * 70 + 10 * (-1) ** x) for x in range(-15, 16))
            yield from (line(a, b, 8 - 2 * row, GREY, ("wave", row)) for a, b in pairwise(crests))
        yield from clue(arrow((0, state.sea + 50), 0, GREY, "rise", size=36))

    def light(self, state: Scales) -> float:
        """How far the higher of the two stands out of the sea."""
        return max(0, state.sea - (LEVEL - abs(state.tilt) - RADIUS))

    def press(self, state: Scales, key: str, at: Spot) -> Scales:
        return state._replace(hand=at[1])

    def drag(self, state: Scales, key: str, at: Spot) -> Scales:
        moved = at[1] - (at[1] if state.hand is None else state.hand)
        if key == "sea":
            return Scales(state.tilt, clamp(state.sea + moved, HIGH_TIDE, HORIZON), at[1])
        return Scales(clamp(state.tilt + moved * PLACES[key][1], -250, 250), state.sea, at[1])

    def release(self, state: Scales, key: str) -> Scales:
        return state._replace(hand=None)

    def solved(self, state: Scales) -> bool:
        return not self.light(state)

    def hint(self, state: Scales) -> Gesture:
        if LEVEL - abs(state.tilt) - RADIUS > HIGH_TIDE:
            return drag((0, state.sea + 170), (0, HIGH_TIDE + 130))
        x, top = PLACES["sun" if state.tilt < 0 else "moon"][0], LEVEL - abs(state.tilt) - RADIUS
        return drag((x, top), (x, top + abs(state.tilt)))


FIRST_EDITION = Sunset()
STAGES = (FIRST_EDITION, Tide())
