"""Two beads in a column become one in the column to its left, and from the last they fall off the page.

It is adding in binary, where you can see it. Each card's last bead is in another column, and a card never
changes the columns to the right of that bead. So the columns can be emptied from right to left.
"""

from collections.abc import Iterator
from operator import add
from typing import NamedTuple

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.moves import shortest, tap
from blockbuddies.games.black.pieces import disc, frame, line, ring
from blockbuddies.systems.black.level import UNDO, WAIT, Gesture, Level

SHELF, HOP_TICKS = -385, 16


class State(NamedTuple):
    beads: tuple[int, ...]  # in each column, from the right
    spent: frozenset[int] = frozenset()  # cards
    waited: int = 0  # ticks since a pair last hopped


def _hopped(beads: tuple[int, ...]) -> tuple[int, ...]:
    pair = next((column for column, count in enumerate(beads) if count > 1), None)
    if pair is None:
        return beads
    return tuple(count - 2 * (column == pair) + (column == pair + 1) for column, count in enumerate(beads))


def _settled(beads: tuple[int, ...]) -> tuple[int, ...]:
    return beads if (after := _hopped(beads)) == beads else _settled(after)


def _row(drawing: str) -> tuple[int, ...]:
    return tuple(int(mark == "o") for mark in reversed(drawing))


class Overflow(Level[State]):
    name = NC_("puzzle", "Overflow")
    nudge = N_("Start with the card that adds a bead to the lone one furthest right.")
    rule = N_(
        "Two beads in a column hop left as one. Pair each lone bead, from the right, until all fall off."
    )

    def __init__(self, shelf: str, cards: str, slowly: bool = True) -> None:
        self.start, self._cards, self._slowly = State(_row(shelf)), list(map(_row, cards.split())), slowly
        self._pitch, self._spacing = min(170, 896 / len(shelf)), min(170, 752 / len(self._cards))

    def pieces(self, state: State) -> Iterator[Piece]:
        radius, columns = self._pitch * 0.43, len(state.beads)
        yield line((self._x(columns - 0.6), SHELF + 92), (self._x(-0.5), SHELF + 92), 10, GREY)
        for column, count in enumerate(state.beads):
            yield ring((self._x(column), SHELF), radius + 4, width=3)
            for bead in range(count):  # a pair huddles, and one key lets it glide on as the next bead
                at = polar(radius / 2 * (count > 1), bead / count, (self._x(column), SHELF))
                yield disc(
                    at, radius / min(count, 2), WHITE, "hopping" if count > 1 and not bead else (column, bead)
                )
        for card, beads in enumerate(self._cards):
            if card not in state.spent:
                y, size = self._y(card), (columns * self._pitch + 20, self._spacing - 16)
                yield frame((0, y), size, card, radius=size[1] / 2, live=True)
                for column, count in enumerate(beads):
                    yield disc((self._x(column), y), self._spacing * 0.28 if count else 4, GREY, card)

    def note(self, state: State) -> str:
        if len(state.spent) < len(self._cards) or not any(_settled(state.beads)):
            return ""
        return N_("No cards are left. Undo, or restart.")

    def press(self, state: State, key: int, at: Spot) -> State:
        return self._added(state, key, settle=not self._slowly)

    def tick(self, state: State) -> State:
        if max(state.beads) < 2:
            return state
        if state.waited < HOP_TICKS:
            return state._replace(waited=state.waited + 1)
        return State(_hopped(state.beads), state.spent)

    def solved(self, state: State) -> bool:
        return not any(state.beads)

    def hint(self, state: State) -> Gesture:
        if max(state.beads) > 1:
            return WAIT

        def moves(now: State) -> Iterator[tuple[int, State]]:
            unspent = (card for card in range(len(self._cards)) if card not in now.spent)
            return ((card, self._added(now, card, settle=True)) for card in unspent)

        way = shortest(state, moves, self.solved)
        return tap((0, self._y(min(way, key=lambda card: self._cards[card].index(1))))) if way else UNDO

    def _added(self, state: State, card: int, settle: bool) -> State:
        beads = tuple(map(add, state.beads, self._cards[card]))
        return State(_settled(beads) if settle else beads, state.spent | {card})

    def _x(self, column: float) -> float:
        return ((len(self.start.beads) - 1) / 2 - column) * self._pitch

    def _y(self, card: int) -> float:
        return -262 + (card + 0.5) * self._spacing


FIRST_EDITION = Overflow(
    ".ooooooo", "..o.o... .o...o.o oo...... ...o.oo. o.o..... .o..oo.. o....... ..oo....", slowly=False
)
STAGES = (
    Overflow("ooooo", "....o").hinted(
        N_("There is only one card."), N_("Two beads in a column hop left as one.")
    ),
    Overflow("o.oo.", "..o.. .o... ....o ...o."),
    Overflow(".o.oo.o", "..o.o.. .o....o o.o.... ...o.o. .o.o... oo....."),
)
