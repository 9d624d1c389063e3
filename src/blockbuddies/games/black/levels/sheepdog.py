"""Sheep keep their distance from the pointer, and lambs follow it. Get them all into the hole."""

import math
from collections.abc import Collection, Iterator, Sequence

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between, clamp, polar
from blockbuddies.games.black.pieces import box, disc, ring
from blockbuddies.systems.black.level import Gesture, Level

PEN, HOLE, SHEEP = 380, 78, 36
SHYNESS = 125
HEEL = 50  # how near a lamb comes
FLOCK = ((250, 0.03), (300, 0.2), (215, 0.37), (290, 0.52), (240, 0.69), (305, 0.86))

State = tuple[Spot | None, ...]  # None has gone in


def _moved(sheep: Spot, dog: Spot, lamb: bool) -> Spot | None:
    distance = math.dist(sheep, dog)
    if not 0 < distance < SHYNESS:
        return sheep
    wanted = min(distance, max(HEEL, distance - 24)) if lamb else min(SHYNESS, distance + 24)
    sheep = between(dog, sheep, wanted / distance)
    from_middle = math.hypot(*sheep)
    return None if from_middle < HOLE else between((0, 0), sheep, min(1, (PEN - SHEEP - 12) / from_middle))


class Sheepdog(Level[State]):
    name = NC_("puzzle", "Sheepdog")
    nudge = N_("They do not like you coming close.")
    rule = N_("Sheep step away from the dog. Get behind each one and herd it into the hole.")
    undoable = counts_moves = False
    margin = 100  # to get behind one at the fence

    def __init__(self, flock: Sequence[Spot], lambs: Collection[int] = ()) -> None:
        self.start, self._lambs = tuple(polar(*place) for place in flock), lambs

    def pieces(self, state: State) -> Iterator[Piece]:
        yield ring((0, 0), PEN, width=5)
        yield from (disc(polar(PEN - 2, post / 24), 10, GREY) for post in range(24))
        yield from (ring((0, 0), HOLE * size, width=2 + 6 * size) for size in (1, 0.68, 0.38))
        for number, sheep in enumerate(state):
            if sheep:
                size = SHEEP * (1 if number in self._lambs else 1.55)
                yield from (
                    disc(polar(size * 0.62, tuft / 6, sheep), size * 0.55, WHITE, number) for tuft in range(6)
                )
                yield box(sheep, (size * 0.72, size * 0.94), BLACK, number, radius=size / 3)
                yield box((sheep[0], sheep[1] - size * 0.28), (size * 1.2, size * 0.28), BLACK, number)

    def preview(self, state: State, at: Spot) -> Iterator[Piece]:
        """The dog."""
        x, y = (clamp(part, -PEN - 50, PEN + 50) for part in at)
        for side in (-1, 1):
            yield box((x + side * 40, y - 4), (26, 66), GREY, "dog", radius=13, angle=-side * 0.35)
        yield disc((x, y), 40, BLACK, "dog")
        yield disc((x, y), 36, GREY, "dog")
        yield from (disc((x + side * 14, y - 9), 6, BLACK, "dog") for side in (-1, 1))
        yield box((x, y + 12), (22, 15), BLACK, "dog", radius=7)

    def hover(self, state: State, at: Spot) -> State:
        return tuple(sheep and _moved(sheep, at, number in self._lambs) for number, sheep in enumerate(state))

    def solved(self, state: State) -> bool:
        return not any(state)

    def hint(self, state: State) -> Gesture:
        sheep = min(filter(None, state), key=lambda at: math.hypot(*at))
        if state.index(sheep) in self._lambs:
            return Gesture("sweep", (sheep, (0, 0)))
        distance = math.hypot(*sheep)
        behind, driven = ((distance + SHYNESS + 15) / distance, (HOLE + SHYNESS - 35) / distance)
        return Gesture("sweep", (between((0, 0), sheep, behind), between((0, 0), sheep, driven)))


FIRST_EDITION = Sheepdog(FLOCK)
STAGES = (
    Sheepdog(FLOCK[::2]),
    Sheepdog(FLOCK, lambs=(1, 3, 5)).hinted(
        N_("The little ones are not afraid."),
        N_("Lambs follow the dog. Lead them over the hole, and drive the sheep into it."),
    ),
)
