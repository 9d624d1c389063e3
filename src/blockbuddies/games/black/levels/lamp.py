"""Place the lamp so that every window is in shadow. One window needs the loose pillar."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Box, Piece, Polygon
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    arrow,
    between,
    box,
    clamp,
    disc,
    drag,
    polar,
    polygon,
    ring,
    turned,
)
from blockbuddies.systems.black.hits import gap
from blockbuddies.systems.black.level import Gesture, Level

ROOM, PILLAR, WINDOW = 440, 46, 30
PLACES = range(-400, 401, 50)  # that the hint tries for the lamp
LIT = 0.3  # the shade of the floor
_BEST = (170, -130)
WINDOWS = ((-370, -330), (-330, 350), (370, 370), (-375, 20))
FIXED = tuple(
    between(_BEST, window, share) for window, share in zip(WINDOWS, (0.5, 0.55, 0.45), strict=False)
)


class State(NamedTuple):
    lamp: Spot = (60, 30)
    loose: Spot = (250, -230)
    carrying: bool = False


def _shadow(lamp: Spot, pillar: Spot) -> list[Spot]:
    """Between the two tangents, out past the walls."""
    distance = math.dist(lamp, pillar)
    toward, spread = turned((lamp[0], lamp[1] - 1), pillar, lamp), math.asin(PILLAR / distance) / math.tau
    near = math.sqrt(distance**2 - PILLAR**2)
    corners = ((near, -spread), (2400, -spread), (2400, spread), (near, spread))
    return _within_room([polar(reach, toward + side, lamp) for reach, side in corners])


def _within_room(corners: list[Spot]) -> list[Spot]:
    for axis, side in product((0, 1), (-1, 1)):
        kept: list[Spot] = []
        for a, b in pairwise(corners + corners[:1]):
            a_past, b_past = a[axis] * side - ROOM - 4, b[axis] * side - ROOM - 4
            kept += [a] * (a_past <= 0)
            if a_past * b_past < 0:
                kept.append(between(a, b, a_past / (a_past - b_past)))
        corners = kept
    return corners


def _bare(lamp: Spot, pillars: Sequence[Spot]) -> list[Spot]:
    """The windows that are not wholly behind some pillar."""
    return [window for window in WINDOWS if not any(_shades(pillar, window, lamp) for pillar in pillars)]


def _shades(pillar: Spot, window: Spot, lamp: Spot) -> bool:
    # A ray that meets the pillar is little shorter than the way by its middle. That rules most out cheaply.
    detour = math.dist(lamp, pillar) + math.dist(pillar, window) - math.dist(lamp, window)
    return detour < PILLAR and gap(Polygon(tuple(_shadow(lamp, pillar))), window) < -WINDOW


@cache
def _best_lamp() -> Spot:
    """The middle of the places from which the fixed pillars shade all the windows that they can."""
    clear = [at for at in product(PLACES, PLACES) if all(math.dist(at, p) > 100 for p in FIXED)]
    bare = {at: len(_bare(at, FIXED)) for at in clear}
    fewest = min(bare.values())
    best = [at for at, count in bare.items() if count == fewest]
    return Polygon(tuple(best)).at


class Lamp(Level[State]):
    name = "Lamp"
    nudge = "Each window needs something between it and the light."
    rule = "Drag the lamp, and the one loose pillar, until shadows cover every window."
    start = State()

    def pieces(self, state: State) -> Iterator[Piece]:
        yield Piece(Box((0, 0), (2 * ROOM, 2 * ROOM), 20), LIT)
        for window in WINDOWS:
            for dx, dy in product((-11, 11), repeat=2):
                yield box((window[0] + dx, window[1] + dy), (19, 19), WHITE, radius=2)
        for pillar in (*FIXED, state.loose):
            yield polygon(_shadow(state.lamp, pillar), BLACK)
        for pillar in FIXED:
            yield disc(pillar, PILLAR, GREY)
        yield disc(state.loose, PILLAR, BLACK, "loose")
        yield ring(state.loose, PILLAR, "loose", width=8, live=True)
        for quarter in range(4):
            yield from arrow(polar(20, quarter / 4, state.loose), quarter / 4, GREY, "loose", size=12)
        glow = BLACK if self.solved(state) else WHITE
        yield disc(state.lamp, 32, glow, "lamp", live=True)
        for ray in range(8):
            yield disc(polar(50, ray / 8, state.lamp), 7, glow, "lamp")

    def press(self, state: State, key: str, at: Spot) -> State:
        return state._replace(carrying=True)

    def drag(self, state: State, key: str, at: Spot) -> State:
        at = (clamp(at[0], 40 - ROOM, ROOM - 40), clamp(at[1], 40 - ROOM, ROOM - 40))
        moved = state._replace(lamp=at) if key == "lamp" else state._replace(loose=at)
        return moved if all(math.dist(moved.lamp, pillar) > 90 for pillar in (*FIXED, moved.loose)) else state

    def release(self, state: State, key: str) -> State:
        return state._replace(carrying=False)

    def solved(self, state: State) -> bool:
        return not state.carrying and not _bare(state.lamp, (*FIXED, state.loose))

    def hint(self, state: State) -> Gesture:
        bare = _bare(state.lamp, FIXED)
        if len(bare) > 1:
            lamp = _best_lamp()
            return (
                drag(state.lamp, lamp)
                if math.dist(lamp, state.loose) > 100
                else drag(state.loose, (400, -400))
            )
        return drag(state.loose, between(state.lamp, bare[0], 0.4))
