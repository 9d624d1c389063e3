"""Circle the hub to wind in a ribbon."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    arrow,
    between,
    box,
    disc,
    polar,
    ring,
    trail,
    wind,
    winding,
)
from blockbuddies.systems.black.level import Gesture, Level

HUB, RIM, CRANK = (0, -215), 215, 150
TURNS = 3  # to wind it all


def _ribbon() -> list[Spot]:
    points: list[Spot] = [(HUB[0] + RIM, HUB[1]), (HUB[0] + RIM, 0)]
    points += [polar(80, 0.25 + step / 16, (RIM - 80, 0)) for step in range(1, 5)]
    for row, way in enumerate((-1, 1, -1)):
        y = 80 + row * 120
        points += [(x * way * 60, y) for x in range(-1 if row == 0 else -5, 7)]
        points += [polar(60, way * step / 16, (way * 360, y + 60)) for step in range(1, 9)]
    return [*points, *((x * 60, 440) for x in range(-5, 4))]


RIBBON = _ribbon()


class State(NamedTuple):
    wound: float = 0  # turns
    hand: Spot | None = None


class Spool(Level[State]):
    name = "Spool"
    nudge = "That looks like a handle."
    rule = "Drag round and round the hub, against the clock, to wind the ribbon in."
    start = State()
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        out = math.ceil(len(RIBBON) * (1 - state.wound / TURNS))
        yield from trail(RIBBON[: max(0, out)], 44, WHITE, "ribbon")
        yield disc(HUB, RIM, BLACK, "reel", live=True)
        yield ring(HUB, RIM, "reel", width=10)
        for spoke in range(6):
            yield disc(
                polar(CRANK, spoke / 6 - state.wound, HUB), 30 if spoke else 46, GREY, ("spoke", spoke)
            )
        crank = polar(CRANK, -state.wound, HUB)
        yield box(
            between(HUB, crank, 0.5), (34, CRANK + 34), GREY, "arm", radius=17, angle=-math.tau * state.wound
        )
        yield disc(crank, 32, BLACK if self.solved(state) else WHITE, "crank")
        yield from arrow(polar(RIM + 40, -0.08, HUB), -0.33)

    def press(self, state: State, key: str, at: Spot) -> State:
        return State(state.wound, at)

    def drag(self, state: State, key: str, at: Spot) -> State:
        return State(wind(state.wound, state.hand or at, at, HUB), at)

    def release(self, state: State, key: str) -> State:
        return State(state.wound)

    def solved(self, state: State) -> bool:
        return state.wound >= TURNS

    def hint(self, state: State) -> Gesture:
        return winding(HUB, CRANK, state.wound, min(1, TURNS - state.wound))
