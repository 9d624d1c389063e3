"""Place the lamp so that every window is in shadow. In the end one window needs a loose pillar."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Box, Piece, Polygon
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between, clamp, polar, turned
from blockbuddies.games.black.moves import drag
from blockbuddies.games.black.pieces import arrow, box, clue, disc, polygon, ring
from blockbuddies.systems.black.hits import gap
from blockbuddies.systems.black.level import Gesture, Level

ROOM, PILLAR, WINDOW = 440, 46, 30
Window = tuple[Spot, float | None]  # and how far towards it, from the answer, a fixed pillar stands


class State(NamedTuple):
    lamp: Spot = (60, 30)
    loose: Spot | None = None
    carrying: bool = False


def _shadow(lamp: Spot, pillar: Spot) -> list[Spot]:
    """Between the two tangents, out past the walls."""
    distance = math.dist(lamp, pillar)
    toward, spread = turned((lamp[0], lamp[1] - 1), pillar, lamp), math.asin(PILLAR / distance) / math.tau
    near = math.sqrt(distance**2 - PILLAR**2)
    corners = ((near, -spread), (2400, -spread), (2400, spread), (near, spread))
    return _within_room([polar(reach, toward + side, lamp) for reach, side in corners])


def _within_room(corners: list[Spot]) -> list[Spot]:
    """A polygon, clipped by each wall in turn."""
    for axis, side in product((0, 1), (-1, 1)):
        kept: list[Spot] = []
        for a, b in pairwise(corners + corners[:1]):
            a_past, b_past = a[axis] * side - ROOM - 4, b[axis] * side - ROOM - 4
            if a_past <= 0:
                kept.append(a)
            if a_past * b_past < 0:
                kept.append(between(a, b, a_past / (a_past - b_past)))
        corners = kept
    return corners


def _shades(pillar: Spot, window: Spot, lamp: Spot) -> bool:
    # A ray that meets the pillar is little shorter than the way by its middle. That rules most out cheaply.
    detour = math.dist(lamp, pillar) + math.dist(pillar, window) - math.dist(lamp, window)
    return detour < PILLAR and gap(Polygon(tuple(_shadow(lamp, pillar))), window) < -WINDOW


class Lamp(Level[State]):
    name = NC_("puzzle", "Lamp")
    nudge = N_("Each window needs something between it and the light.")
    rule = N_("Drag the lamp until shadows cover every window.")

    def __init__(self, answer: Spot, *windows: Window) -> None:
        self._answer, self._windows = answer, [at for at, _ in windows]
        self._fixed = [between(answer, at, share) for at, share in windows if share]
        self.start = State(loose=(250, -230) if len(self._fixed) < len(windows) else None)

    def pieces(self, state: State) -> Iterator[Piece]:
        yield Piece(Box((0, 0), (2 * ROOM, 2 * ROOM), 20), BLACK if self.solved(state) else GREY)
        for window in self._windows:
            for dx, dy in product((-11, 11), repeat=2):
                yield box((window[0] + dx, window[1] + dy), (19, 19), WHITE, radius=2)
        yield from (polygon(_shadow(state.lamp, pillar), BLACK) for pillar in self._pillars(state))
        for pillar in self._pillars(state):
            yield disc(pillar, PILLAR + 5, BLACK, "loose" if pillar == state.loose else None)
        yield from (disc(pillar, PILLAR - 4, GREY) for pillar in self._fixed)
        if state.loose:
            yield ring(state.loose, PILLAR, "loose", width=8, live=True)
            yield disc(state.loose, 8, GREY, "loose")
            for quarter in range(4):
                yield from clue(
                    arrow(polar(22, quarter / 4, state.loose), quarter / 4, GREY, "loose", size=12)
                )
        glow = BLACK if self.solved(state) else WHITE
        yield disc(state.lamp, 32, glow, "lamp", live=True)
        for ray in range(8):
            yield disc(polar(50, ray / 8, state.lamp), 7, glow, "lamp")

    def light(self, state: State) -> float:
        return 1 + len(self._bare(state.lamp, self._pillars(state)))

    def press(self, state: State, key: str, at: Spot) -> State:
        return state._replace(carrying=True)

    def drag(self, state: State, key: str, at: Spot) -> State:
        at = (clamp(at[0], 40 - ROOM, ROOM - 40), clamp(at[1], 40 - ROOM, ROOM - 40))
        moved = state._replace(lamp=at) if key == "lamp" else state._replace(loose=at)
        return moved if all(math.dist(moved.lamp, pillar) > 90 for pillar in self._pillars(moved)) else state

    def release(self, state: State, key: str) -> State:
        return state._replace(carrying=False)

    def solved(self, state: State) -> bool:
        return not state.carrying and not self._bare(state.lamp, self._pillars(state))

    def hint(self, state: State) -> Gesture:
        bare = self._bare(state.lamp, self._fixed)
        if state.loose and len(bare) == 1:
            return drag(state.loose, between(state.lamp, bare[0], 0.4))
        if state.loose and math.dist(self._answer, state.loose) <= 100:
            return drag(state.loose, (400, -400))
        return drag(state.lamp, self._answer)

    def _pillars(self, state: State) -> list[Spot]:
        return [*self._fixed, state.loose] if state.loose else self._fixed

    def _bare(self, lamp: Spot, pillars: Sequence[Spot]) -> list[Spot]:
        """The windows that are not wholly behind some pillar."""
        return [at for at in self._windows if not any(_shades(pillar, at, lamp) for pillar in pillars)]


FIRST_EDITION = Lamp(
    (170, -130), ((-370, -330), 0.5), ((-330, 350), 0.55), ((370, 370), 0.45), ((-375, 20), None)
).hinted(
    N_("One pillar is not like the others."),
    N_("Drag the lamp, and the one loose pillar, until shadows cover every window."),
)
STAGES = (
    Lamp((-100, 260), ((-200, -330), 0.5)),
    Lamp((-240, -200), ((360, -300), 0.45), ((-60, 370), 0.5)),
    FIRST_EDITION,
)
