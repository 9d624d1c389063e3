"""Three keys are black only while held. It takes three fingers."""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, WHITE, Piece
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.pieces import box, ring
from blockbuddies.systems.black.level import Fingers, Gesture, Level

KEYS, WIDTH, HEIGHT = (-310, 0, 310), 290, 800

State = frozenset[int]  # the keys that are down


class Chord(Level[State]):
    # Translators: in music.
    name = NC_("puzzle", "Chord")
    nudge = N_("One finger cannot play it.")
    # Translators: keys as of a piano.
    rule = N_("Hold all three keys down at once.")
    start = frozenset()
    undoable = counts_moves = False

    def pieces(self, state: State) -> Iterator[Piece]:
        for x in KEYS:
            yield box((x, 0), (WIDTH, HEIGHT), BLACK if x in state else WHITE, x, radius=30)
            yield from (ring((x, 230), radius, x, width=7) for radius in (24, 48, 72))
        yield from (box((x, -190), (150, 440), BLACK) for x in (-155, 155))

    def touch(self, state: State, fingers: Fingers) -> State:
        return frozenset(
            x for x in KEYS if any(abs(fx - x) < WIDTH / 2 and abs(fy) < HEIGHT / 2 for fx, fy in fingers)
        )

    def solved(self, state: State) -> bool:
        return len(state) == len(KEYS)

    def hint(self, state: State) -> Gesture:
        first, *others = (((x, 230),) for x in KEYS)
        return Gesture("hold", first, others=tuple(others))


FIRST_EDITION = Chord()
STAGES = (FIRST_EDITION,)
