"""Circle the hub to wind in a ribbon. Then a gear does it, the other way round."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between, polar
from blockbuddies.games.black.moves import drag, wind, winding
from blockbuddies.games.black.pieces import arrow, box, clue, disc, ring, trail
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
    name = NC_("puzzle", "Spool")
    nudge = N_("That looks like a handle.")
    # Translators: anticlockwise.
    rule = N_("Drag round and round the hub, against the clock, to wind the ribbon in.")
    start = State()
    undoable = False
    _direct = True  # the reel itself is turned

    def pieces(self, state: State) -> Iterator[Piece]:
        out = math.ceil(len(RIBBON) * (1 - state.wound / TURNS))
        yield from trail(RIBBON[: max(0, out)], 44, WHITE, "ribbon")
        yield disc(HUB, RIM, BLACK, "reel", live=self._direct)
        yield ring(HUB, RIM, "reel", width=10)
        for spoke in range(6):
            yield disc(polar(CRANK, spoke / 6 - state.wound, HUB), 30, GREY, ("spoke", spoke))
        yield from self._handle(state)

    def _handle(self, state: State) -> Iterator[Piece]:
        yield from self._crank(state, HUB, CRANK, -state.wound)
        yield from clue(arrow(polar(RIM + 40, -0.08, HUB), -0.33))

    def _crank(self, state: State, hub: Spot, length: float, turns: float) -> Iterator[Piece]:
        knob = polar(length, turns, hub)
        yield box(between(hub, knob, 0.5), (34, length + 34), GREY, "arm", radius=17, angle=math.tau * turns)
        yield disc(knob, 32, BLACK if self.solved(state) else WHITE, "crank")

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


GEAR, GEAR_RIM = (-345, -215), 112


def _mirrored(at: Spot) -> Spot:
    return 2 * GEAR[0] - at[0], at[1]


class GearedSpool(Spool):
    nudge = N_("Two wheels that mesh turn opposite ways.")
    # Translators: clockwise.
    rule = N_("Drag round and round the small wheel, with the clock.")
    _direct = False

    def _handle(self, state: State) -> Iterator[Piece]:
        yield ring(GEAR, GEAR_RIM, "gear", width=10, live=True)
        for hub, rim, teeth, turns in (
            (HUB, RIM, 24, -state.wound),
            (GEAR, GEAR_RIM, 12, state.wound + 1 / 24),
        ):
            yield from (
                disc(polar(rim + 6, turns + n / teeth, hub), 12, GREY, (hub, n)) for n in range(teeth)
            )
        yield from self._crank(state, GEAR, 66, state.wound)
        yield from clue(arrow(polar(GEAR_RIM + 50, 0, GEAR), 0.25))

    def drag(self, state: State, key: str, at: Spot) -> State:
        return State(wind(state.wound, _mirrored(state.hand or at), _mirrored(at), GEAR), at)

    def hint(self, state: State) -> Gesture:
        return drag(*map(_mirrored, winding(GEAR, 80, state.wound, min(1, TURNS - state.wound)).path))


FIRST_EDITION = Spool()
STAGES = (FIRST_EDITION, GearedSpool())
