"""Three rules rewrite a string of beads. It has to grow before it can vanish."""

from collections.abc import Hashable, Iterator

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    arrow,
    box,
    frame,
    line,
    shortest,
    tap,
)
from blockbuddies.systems.black.level import RESTART, Gesture, Level

RULES = (("o", "oox"), ("oo", "xx"), ("xxo", ""))  # o is a round bead and x a square one
LONGEST = 8


def _rewritten(beads: str, rule: int) -> str:
    """A rule acts on the first match from the left."""
    after = beads.replace(*RULES[rule], 1)
    return after if len(after) <= LONGEST else beads


def _beads(beads: str, middle: Spot, pitch: float, shade: float, key: Hashable) -> Iterator[Piece]:
    for number, bead in enumerate(beads):
        at, size = (middle[0] + (number - (len(beads) - 1) / 2) * pitch, middle[1]), pitch * 0.86
        yield box(at, (size, size), shade, key, radius=size / 2 if bead == "o" else size / 10)


def _card(rule: int) -> Spot:
    return 0, -10 + rule * 175


class Grammar(Level[str]):
    name = "Grammar"
    nudge = "It has to get longer before it can get shorter."
    rule = "A card swaps the first beads that match its left side for its right side. Leave none."
    start = "oxo"

    def pieces(self, state: str) -> Iterator[Piece]:
        yield line((-480, -290), (480, -290), 5, GREY)
        yield from _beads(state, (0, -290), 114, WHITE, "string")
        for rule, (before, after) in enumerate(RULES):
            _, y = _card(rule)
            usable = _rewritten(state, rule) != state
            yield frame((0, y), (720, 140), rule, radius=36, width=10 if usable else 2, live=True)
            yield from _beads(before, (-190, y), 78, GREY, rule)
            yield from arrow((0, y), 0.25, GREY, rule)
            yield from _beads(after, (190, y), 78, GREY, rule)

    def press(self, state: str, key: int, at: Spot) -> str:
        return _rewritten(state, key)

    def solved(self, state: str) -> bool:
        return not state

    def hint(self, state: str) -> Gesture:
        way = shortest(
            state, lambda beads: ((r, _rewritten(beads, r)) for r in range(len(RULES))), self.solved
        )
        return tap(_card(way[0])) if way else RESTART
