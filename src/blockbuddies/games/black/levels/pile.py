"""Pick-up sticks: one goes only when nothing lies on it, or in the end under it."""

from collections.abc import Iterable, Iterator, Sequence

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import between
from blockbuddies.games.black.moves import tap
from blockbuddies.games.black.pieces import disc, line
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

Stick = tuple[Spot, Spot]
State = frozenset[int]  # the sticks that are left


def _crossing(at: Spot, sticks: Iterable[Stick]) -> bool:
    return any(distance_to_segment(at, *stick) < WIDTH for stick in sticks)


def _along(stick: Stick) -> list[Spot]:
    return [between(*stick, step / 60) for step in range(61)]


class Pile(Level[State]):
    # Translators: of sticks.
    name = NC_("puzzle", "Pile")
    nudge = N_("Some of them are pinned down.")
    rule = N_("A stick goes only when nothing lies on it.")

    def __init__(self, sticks: Sequence[Stick], from_below: bool = False) -> None:
        self._sticks, self._way = sticks, -1 if from_below else 1
        self.start = frozenset(range(len(sticks)))

    def pieces(self, state: State) -> Iterator[Piece]:
        for stick in sorted(state):
            yield line(*self._sticks[stick], WIDTH + 2 * SHADOW, BLACK, stick)
            yield line(*self._sticks[stick], WIDTH, WHITE, stick, live=True)
            if self._way < 0:  # it hangs by its ends
                yield from (disc(end, 13, GREY, stick) for end in self._sticks[stick])

    def press(self, state: State, key: int, at: Spot) -> State:
        in_the_way = [self._sticks[other] for other in state if (other - key) * self._way > 0]
        return state if any(_crossing(at, in_the_way) for at in _along(self._sticks[key])) else state - {key}

    def solved(self, state: State) -> bool:
        return not state

    def hint(self, state: State) -> Gesture:
        free = max(state, key=lambda stick: stick * self._way)
        above = [self._sticks[other] for other in state if other > free]
        return tap(next(at for at in _along(self._sticks[free])[4:] if not _crossing(at, above)))


FIRST_EDITION = Pile(STICKS)
STAGES = (
    Pile(STICKS[:4]),
    FIRST_EDITION,
    Pile([((y, -x), (to_y, -to_x)) for (x, y), (to_x, to_y) in STICKS[:7]], from_below=True).hinted(
        N_("These are hanging, and want to fall."), N_("A stick drops only when nothing lies under it.")
    ),
)
