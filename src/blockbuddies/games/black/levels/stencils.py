"""Turn the plates until their blades, with the fixed ones, shut out all twelve parts of the light."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar, turned
from blockbuddies.games.black.moves import drag, replaced, tap
from blockbuddies.games.black.pieces import disc, polygon, ring
from blockbuddies.systems.black.level import WAIT, Gesture, Level

PARTS = 12
LIGHT, LIGHT_RADIUS, PLATE_RADIUS = (0, -150), 320, 125


class State(NamedTuple):
    turns: tuple[int, ...]  # of each plate, in parts
    hand: Spot | None = None
    twist: float = 0  # turns that the hand has made since the plate last clicked round
    dragged: bool = False


def _wedge(center: Spot, inner: float, outer: float, part: int) -> list[Spot]:
    rim = [polar(outer, (part + 0.03 + 0.94 * step / 6) / PARTS, center) for step in range(7)]
    return [*rim, polar(inner, (part + 0.9) / PARTS, center), polar(inner, (part + 0.1) / PARTS, center)]


class Stencils(Level[State]):
    name = NC_("puzzle", "Stencils")
    nudge = N_("Each small plate is a copy of a stencil on the big light. Its black blades cast the shadows.")
    rule = N_("Drag a plate round, or tap it, to turn its black blades. Leave no gap.")

    def __init__(self, fixed: Collection[int], *blades: Collection[int]) -> None:
        self._fixed, self._blades, self.start = fixed, blades, State((0,) * len(blades))
        self._plates = [((plate - (len(blades) - 1) / 2) * 310, 345) for plate in range(len(blades))]

    def pieces(self, state: State) -> Iterator[Piece]:
        yield ring(LIGHT, LIGHT_RADIUS + 14, width=5)
        for part in range(PARTS):
            shade = WHITE if part in self._open(state.turns) else GREY if part in self._fixed else BLACK
            yield polygon(_wedge(LIGHT, 60, LIGHT_RADIUS, part), shade, ("light", part))
        for plate, (center, turn) in enumerate(zip(self._plates, state.turns, strict=True)):
            yield disc(center, PLATE_RADIUS, GREY, plate, live=True)
            for part in sorted(self._covered(plate, turn)):
                yield polygon(_wedge(center, 20, PLATE_RADIUS - 8, part), BLACK, ("blade", plate, part))
            yield disc(center, 12, BLACK, plate)

    def press(self, state: State, key: int, at: Spot) -> State:
        return State(state.turns, at)

    def drag(self, state: State, key: int, at: Spot) -> State:
        if state.hand is None or math.dist(at, self._plates[key]) < 30:  # where a nudge would be a great turn
            return state
        twist = state.twist + turned(state.hand, at, self._plates[key])
        clicks = round(twist * PARTS)
        return State(
            _turn(state.turns, key, clicks), at, twist - clicks / PARTS, state.dragged or clicks != 0
        )

    def release(self, state: State, key: int) -> State:
        return State(_turn(state.turns, key, 0 if state.dragged else 1))

    def solved(self, state: State) -> bool:
        return state.hand is None and not self._open(state.turns)

    def hint(self, state: State) -> Gesture:
        if state.turns == self._answer:  # it only remains to let go
            return WAIT
        plate = next(plate for plate, turn in enumerate(state.turns) if turn != self._answer[plate])
        clicks = (self._answer[plate] - state.turns[plate]) % PARTS
        return drag(*(polar(90, click / PARTS, self._plates[plate]) for click in range(clicks + 1)))

    @cached_property
    def _answer(self) -> tuple[int, ...]:
        return next(
            turns for turns in product(range(PARTS), repeat=len(self._blades)) if not self._open(turns)
        )

    def _covered(self, plate: int, turn: int) -> set[int]:
        return {(blade + turn) % PARTS for blade in self._blades[plate]}

    def _open(self, turns: Sequence[int]) -> set[int]:
        return set(range(PARTS)).difference(self._fixed, *(self._covered(*each) for each in enumerate(turns)))


class TappedStencils(Stencils):
    """A press turns a plate at once, so it cannot be dragged."""

    def press(self, state: State, key: int, at: Spot) -> State:
        return State(_turn(state.turns, key, 1))

    def release(self, state: State, key: int) -> State:
        return state

    def hint(self, state: State) -> Gesture:
        return tap(super().hint(state).path[0])


def _turn(turns: tuple[int, ...], plate: int, clicks: int) -> tuple[int, ...]:
    return replaced(turns, plate, (turns[plate] + clicks) % PARTS)


_THREE_PLATES = ((0, 5, 6), (5, 6, 9), (3, 6, 7), (0, 5, 11))
FIRST_EDITION = TappedStencils(*_THREE_PLATES)
STAGES = (
    Stencils((0, 1, 4, 5, 8, 10), (0, 1, 4, 5, 7, 9)),
    Stencils((0, 6), (0, 1, 3, 6, 7), (0, 1, 5, 7, 11)),
    Stencils(*_THREE_PLATES),
)
