"""The lamps are a binary number. Add cards to it until it overflows to zero.

Each card's last dot is in another column, and adding never changes the lamps to the right of that dot. So
the lamps can be put out from right to left, and only one set of cards works.
"""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    disc,
    frame,
    ring,
    shortest,
    tap,
    words,
)
from blockbuddies.systems.black.level import UNDO, Gesture, Level

LAMPS = 8
CARDS = (0b00101000, 0b01000101, 0b11000000, 0b00010110, 0b10100000, 0b01001100, 0b10000000, 0b00110000)
_NEEDED = (1, 5, 7, 2)
START = -sum(CARDS[card] for card in _NEEDED) % (1 << LAMPS)
PITCH = 112

State = frozenset[int]  # the cards that are spent


def _total(state: State) -> int:
    return (START + sum(CARDS[card] for card in state)) % (1 << LAMPS)


def _x(bit: int) -> float:
    return ((LAMPS - 1) / 2 - bit) * PITCH


def _y(card: int) -> float:
    return -215 + card * 94


class Overflow(Level[State]):
    name = "Overflow"
    nudge = "Two in a column make one in the next. Work from the right."
    rule = "The lamps count in binary, and each card adds its dots once. Carry everything off the left end."
    start = frozenset()

    def pieces(self, state: State) -> Iterator[Piece]:
        for bit in range(LAMPS):
            yield disc((_x(bit), -385), 48, WHITE if _total(state) >> bit & 1 else BLACK, ("lamp", bit))
            yield ring((_x(bit), -385), 52)
            yield words((_x(bit), -470), str(1 << bit), 40, GREY)
        yield words((0, -300), "+", 70, GREY)
        for card, dots in enumerate(CARDS):
            if card not in state:
                yield frame((0, _y(card)), (LAMPS * PITCH + 20, 78), card, radius=39, live=True)
                yield from (
                    disc((_x(bit), _y(card)), 26 if dots >> bit & 1 else 4, GREY, card)
                    for bit in range(LAMPS)
                )

    def press(self, state: State, key: int, at: Spot) -> State:
        return state | {key}

    def solved(self, state: State) -> bool:
        return _total(state) == 0

    def hint(self, state: State) -> Gesture:
        way = shortest(
            state, lambda spent: ((each, spent | {each}) for each in range(len(CARDS))), self.solved
        )
        return tap((0, _y(min(way, key=lambda card: CARDS[card] & -CARDS[card])))) if way else UNDO
