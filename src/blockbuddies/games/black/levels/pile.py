"""Pick-up sticks: one goes only when nothing lies on it."""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    between,
    line,
    tap,
)
from blockbuddies.systems.black.hits import distance_to_segment
from blockbuddies.systems.black.level import Gesture, Level

WIDTH, SHADOW = 62, 13
# From the bottom of the pile to its top.
STICKS = (
    ((-400, -150), (390, -260)),
    ((-330, 390), (-190, -400)),
    ((-410, 190), (400, 330)),
    ((330, -400), (210, 410)),
    ((-390, -330), (330, 150)),
    ((40, 420), (-50, -410)),
    ((-400, 30), (180, -380)),
    ((-180, 370), (410, -90)),
    ((-410, 310), (60, 50)),
)

State = frozenset[int]  # the sticks that are left


def _touch(one: int, other: int) -> bool:
    points = (between(*STICKS[one], step / 60) for step in range(61))
    return any(distance_to_segment(point, *STICKS[other]) < WIDTH for point in points)


class Pile(Level[State]):
    name = "Pile"
    nudge = "Some of them are pinned down."
    rule = "A stick goes only when nothing lies on it."
    start = frozenset(range(len(STICKS)))

    def pieces(self, state: State) -> Iterator[Piece]:
        for stick in sorted(state):
            yield line(*STICKS[stick], WIDTH + 2 * SHADOW, BLACK, stick)
            yield line(*STICKS[stick], WIDTH, WHITE, stick, live=True)

    def press(self, state: State, key: int, at: Spot) -> State:
        return state if any(other > key and _touch(key, other) for other in state) else state - {key}

    def solved(self, state: State) -> bool:
        return not state

    def hint(self, state: State) -> Gesture:
        return tap(between(*STICKS[max(state)], 0.5))
