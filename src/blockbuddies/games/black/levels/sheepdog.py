"""Sheep keep their distance from the pointer. Herd them into the hole."""

import math
from collections.abc import Iterator

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    between,
    box,
    disc,
    polar,
    ring,
)
from blockbuddies.systems.black.level import Gesture, Level

PEN, HOLE, SHEEP = 380, 78, 36
SHYNESS = 125
FLOCK = ((250, 0.03), (300, 0.2), (215, 0.37), (290, 0.52), (240, 0.69), (305, 0.86))

State = tuple[Spot | None, ...]  # None has gone in


def _shooed(sheep: Spot, dog: Spot) -> Spot | None:
    distance = math.dist(sheep, dog)
    if not 0 < distance < SHYNESS:
        return sheep
    sheep = between(dog, sheep, min(SHYNESS, distance + 24) / distance)
    from_middle = math.hypot(*sheep)
    return None if from_middle < HOLE else between((0, 0), sheep, min(1, (PEN - SHEEP - 12) / from_middle))


class Sheepdog(Level[State]):
    name = "Sheepdog"
    nudge = "They do not like you coming close."
    rule = "Sheep step away from the pointer. Get behind each one and herd it into the hole."
    start = tuple(polar(*place) for place in FLOCK)
    undoable = False

    def pieces(self, state: State) -> Iterator[Piece]:
        yield ring((0, 0), PEN, width=5)
        yield from (disc(polar(PEN - 2, post / 24), 10, GREY) for post in range(24))
        yield from (ring((0, 0), HOLE * size, width=2 + 6 * size) for size in (1, 0.68, 0.38))
        for number, sheep in enumerate(state):
            if sheep:
                yield from (
                    disc(polar(SHEEP * 0.62, tuft / 6, sheep), SHEEP * 0.55, WHITE, number)
                    for tuft in range(6)
                )
                yield box(sheep, (26, 34), BLACK, number)
                yield box((sheep[0], sheep[1] - 10), (44, 10), BLACK, number)

    def hover(self, state: State, at: Spot) -> State:
        return tuple(sheep and _shooed(sheep, at) for sheep in state)

    def solved(self, state: State) -> bool:
        return not any(state)

    def hint(self, state: State) -> Gesture:
        sheep = min(filter(None, state), key=lambda at: math.hypot(*at))
        distance = math.hypot(*sheep)
        behind, driven = ((distance + SHYNESS + 15) / distance, (HOLE + SHYNESS - 35) / distance)
        return Gesture("sweep", (between((0, 0), sheep, behind), between((0, 0), sheep, driven)))
