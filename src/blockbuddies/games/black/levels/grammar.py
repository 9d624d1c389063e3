"""Cards rewrite a string of beads, until one of them can take it all away."""

from collections.abc import Hashable, Iterator

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_, counted
from blockbuddies.games.black.moves import shortest, tap
from blockbuddies.games.black.pieces import arrow, box, disc, frame, line
from blockbuddies.systems.black.level import RESTART, Gesture, Level

LONGEST, PITCH, STRING = 8, 114, -290


def _beads(beads: str, left: Spot, pitch: float, shade: float, key: Hashable) -> Iterator[Piece]:
    """o is a round bead and x a square one."""
    for number, bead in enumerate(beads):
        at, size = (left[0] + (number + 0.5) * pitch, left[1]), pitch * 0.86
        yield box(at, (size, size), shade, key, radius=size / 2 if bead == "o" else size / 10)


def _card(card: int) -> Spot:
    return 0, -10 + card * 175


class Grammar(Level[str]):
    # Translators: rules that rewrite a string of beads.
    name = NC_("puzzle", "Grammar")
    nudge = N_("Only one card takes beads away. Make what it wants.")
    rule = N_("A card swaps the first beads that match its left side for its right side. Leave none.")

    def __init__(self, start: str, *cards: tuple[str, str]) -> None:
        self.start, self._cards = start, cards

    def pieces(self, state: str) -> Iterator[Piece]:
        left = -LONGEST * PITCH / 2
        yield frame(
            (0, STRING), (LONGEST * PITCH + 24, PITCH + 24), radius=24, width=8 if self.note(state) else 3
        )
        yield from (disc((left + (slot + 0.5) * PITCH, STRING), 7, GREY) for slot in range(LONGEST))
        yield from _beads(state, (left, STRING), PITCH, WHITE, "string")
        for card, (before, after) in enumerate(self._cards):
            (_, y), pitch = _card(card), min(78, 360 / len(before))
            usable, middle = self._rewritten(state, card) != state, max(0, len(before) * pitch - 280)
            yield frame((0, y), (720, 140), card, radius=36, width=10 if usable else 2, live=True)
            yield from _beads(before, (middle - 50 - len(before) * pitch, y), pitch, GREY, card)
            yield from arrow((middle, y), 0.25, GREY, card)
            yield from _beads(after, (middle + 50, y), pitch, GREY, card)

    def preview(self, state: str, at: Spot) -> Iterator[Piece]:
        """A bar under the beads that the card at the pointer would swap."""
        for card, (before, _) in enumerate(self._cards):
            if abs(at[0]) < 360 and abs(at[1] - _card(card)[1]) < 70 and before in state:
                first, y = state.index(before) - LONGEST / 2, STRING + 100
                yield line(
                    ((first + 0.15) * PITCH, y), ((first + len(before) - 0.15) * PITCH, y), 14, GREY, "match"
                )

    def note(self, state: str) -> str:
        if any(len(state.replace(*card, 1)) > LONGEST for card in self._cards):
            return counted("The tray holds only {count} bead.", "The tray holds only {count} beads.", LONGEST)
        stuck = state and all(self._rewritten(state, card) == state for card in range(len(self._cards)))
        return N_("No card matches. Undo, or restart.") if stuck else ""

    def press(self, state: str, key: int, at: Spot) -> str:
        return self._rewritten(state, key)

    def solved(self, state: str) -> bool:
        return not state

    def hint(self, state: str) -> Gesture:
        cards = range(len(self._cards))
        way = shortest(state, lambda beads: ((c, self._rewritten(beads, c)) for c in cards), self.solved)
        return tap(_card(way[0])) if way else RESTART

    def _rewritten(self, beads: str, card: int) -> str:
        after = beads.replace(*self._cards[card], 1)
        return after if len(after) <= LONGEST else beads


FIRST_EDITION = Grammar("oxo", ("o", "oox"), ("oo", "xx"), ("xxo", ""))
STAGES = (
    Grammar("oxxo", ("x", "o"), ("oooo", "")),
    Grammar("xx", ("x", "xo"), ("o", "xx"), ("xxx", "")).hinted(
        N_("It has to get longer before it can get shorter."),
        N_("Squares go in threes, and each round bead is worth two. Grow it to six squares."),
    ),
    Grammar("oooo", ("o", "xo"), ("xo", "ox"), ("xooxoox", "")).hinted(
        N_("One card makes a square, and another walks it along."),
        N_("Only the first square walks, so place the furthest one before you make the next."),
    ),
)
