"""Make fuses burn out together. Time moves only when you tap, and a fuse can be lit at both ends."""

from collections.abc import Iterator
from itertools import product

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.moves import shortest, tap
from blockbuddies.games.black.pieces import box, disc, line, polygon, ring
from blockbuddies.systems.black.level import RESTART, Gesture, Level

PITCH, SPACING = 100, 210

Fuse = tuple[int, int]  # segments burnt from the left and from the right
State = tuple[Fuse, ...]
End = tuple[int, int]  # a fuse and a side


def _spark(at: Spot, size: float, shade: float, key: End) -> Piece:
    return polygon(
        (polar(size if point % 2 else size * 0.4, point / 16, at) for point in range(16)), shade, key
    )


class Fuses(Level[State]):
    # Translators: cords that burn.
    name = NC_("puzzle", "Fuses")
    nudge = N_("One that finishes early grows back.")
    rule = N_("Each tap lights an end and burns every lit end by one. Make them all finish on the same tap.")

    def __init__(self, *lengths: int) -> None:
        self._lengths, self.start = lengths, ((0, 0),) * len(lengths)

    def pieces(self, state: State) -> Iterator[Piece]:
        for fuse, (left, right) in enumerate(state):
            length = self._lengths[fuse]
            yield line(self._end_at((fuse, 0)), self._end_at((fuse, 1)), 4, GREY)
            for segment in range(left, length - right):
                yield box(self._at(fuse, segment), (PITCH - 10, 96), WHITE, ("segment", fuse, segment))
            for side, burnt in enumerate((left, right)):
                yield disc(self._end_at((fuse, side)), 40, GREY if burnt else BLACK, (fuse, side), live=True)
                yield ring(self._end_at((fuse, side)), 40, (fuse, side), width=7)
                if not burnt:
                    yield _spark(self._end_at((fuse, side)), 24, GREY, (fuse, side))
                elif left + right < length:
                    yield _spark(
                        self._at(fuse, length - right - 0.2 if side else left - 0.8), 34, WHITE, (fuse, side)
                    )

    def press(self, state: State, key: End, at: Spot) -> State:
        return self._lit(state, key)

    def solved(self, state: State) -> bool:
        return all(self._spent(state))

    def hint(self, state: State) -> Gesture:
        def tidy_moves(state: State) -> Iterator[tuple[End, State]]:
            """Leaving out those that let a fuse finish early keeps the search small."""
            moves = ((end, self._lit(state, end)) for end in product(range(len(state)), (0, 1)))
            return ((end, after) for end, after in moves if len(set(self._spent(after))) == 1)

        way = shortest(state, tidy_moves, self.solved)
        return tap(self._end_at(way[0])) if way else RESTART

    def _at(self, fuse: int, segment: float) -> Spot:
        x, y = segment - (self._lengths[fuse] - 1) / 2, fuse - (len(self._lengths) - 1) / 2
        return x * PITCH, y * SPACING

    def _end_at(self, end: End) -> Spot:
        return self._at(end[0], self._lengths[end[0]] + 0.05 if end[1] else -1.05)

    def _spent(self, state: State) -> list[bool]:
        return [sum(fuse) >= length for fuse, length in zip(state, self._lengths, strict=True)]

    def _lit(self, state: State, end: End) -> State:
        regrown = [(0, 0) if spent else fuse for fuse, spent in zip(state, self._spent(state), strict=True)]
        return tuple(
            (left + (left > 0 or end == (fuse, 0)), right + (right > 0 or end == (fuse, 1)))
            for fuse, (left, right) in enumerate(regrown)
        )


FIRST_EDITION = Fuses(5, 1, 7, 3)
STAGES = (
    Fuses(1, 3, 2),
    FIRST_EDITION,
    Fuses(5, 5, 5).hinted(
        N_("They are alike, but they cannot start together."),
        N_("A fuse that is lit at both ends burns twice as fast."),
    ),
)
