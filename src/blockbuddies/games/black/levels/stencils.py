"""Turn three plates until their blades, with the fixed ones, shut out all twelve parts of the light."""

from collections.abc import Iterator
from itertools import product

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    disc,
    polar,
    polygon,
    replaced,
    ring,
    tap,
)
from blockbuddies.systems.black.level import Gesture, Level

PARTS = 12
LIGHT, LIGHT_RADIUS, PLATE_RADIUS = (0, -150), 320, 125
FIXED = (0, 5, 6)
BLADES = ((5, 6, 9), (3, 6, 7), (0, 5, 11))
PLATES = ((-310, 345), (0, 345), (310, 345))

State = tuple[int, ...]  # how far each plate has turned


def _covered(plate: int, turn: int) -> set[int]:
    return {(blade + turn) % PARTS for blade in BLADES[plate]}


def _open(state: State) -> set[int]:
    return set(range(PARTS)).difference(FIXED, *(_covered(plate, turn) for plate, turn in enumerate(state)))


def _wedge(center: Spot, inner: float, outer: float, part: int) -> list[Spot]:
    rim = [polar(outer, (part + 0.03 + 0.94 * step / 6) / PARTS, center) for step in range(7)]
    return [*rim, polar(inner, (part + 0.9) / PARTS, center), polar(inner, (part + 0.1) / PARTS, center)]


class Stencils(Level[State]):
    name = "Stencils"
    nudge = "The three small plates lie over the big light."
    rule = "Tap a plate to turn its black blades. Leave no gap that all three let through."
    start = (0, 0, 0)

    def pieces(self, state: State) -> Iterator[Piece]:
        yield ring(LIGHT, LIGHT_RADIUS + 14, width=5)
        for part in range(PARTS):
            shade = WHITE if part in _open(state) else GREY if part in FIXED else BLACK
            yield polygon(_wedge(LIGHT, 60, LIGHT_RADIUS, part), shade, ("light", part))
        for plate, (center, turn) in enumerate(zip(PLATES, state, strict=True)):
            yield disc(center, PLATE_RADIUS, GREY, plate, live=True)
            for part in sorted(_covered(plate, turn)):
                yield polygon(_wedge(center, 20, PLATE_RADIUS - 8, part), BLACK, ("blade", plate, part))
            yield disc(center, 12, BLACK, plate)

    def press(self, state: State, key: int, at: Spot) -> State:
        return replaced(state, key, (state[key] + 1) % PARTS)

    def solved(self, state: State) -> bool:
        return not _open(state)

    def hint(self, state: State) -> Gesture:
        answer = next(filter(self.solved, product(range(PARTS), repeat=len(PLATES))))
        return tap(next(at for at, turn, wanted in zip(PLATES, state, answer, strict=True) if turn != wanted))
