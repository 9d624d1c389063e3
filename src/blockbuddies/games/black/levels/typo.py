"""The reels read BLANK. Spin them until they name the colour."""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    Grid,
    box,
    replaced,
    tap,
    words,
)
from blockbuddies.systems.black.level import Gesture, Level

REELS = ("BPFC", "LR", "AIO", "NSC", "K")
ANSWER = "BLACK"
GRID = Grid(len(REELS), 1, 186)

State = tuple[int, ...]  # how far each reel has turned


def _reading(state: State) -> str:
    return "".join(reel[turn] for reel, turn in zip(REELS, state, strict=True))


class Typo(Level[State]):
    name = "Typo"
    nudge = "Nearly the right word."
    rule = "Tap a letter to spin it, until they spell BLACK."
    start = (0,) * len(REELS)

    def pieces(self, state: State) -> Iterator[Piece]:
        for number, (reel, turn) in enumerate(zip(REELS, state, strict=True)):
            x, _ = GRID.at((number, 0))
            yield box(
                (x, 0), (172, 270), BLACK if self.solved(state) else WHITE, number, radius=22, live=True
            )
            yield words((x, 0), reel[turn], 200, BLACK, number)
            for side in (-1, 1) if len(reel) > 1 else ():
                yield words((x, side * 225), reel[(turn + side) % len(reel)], 96, GREY, number)

    def press(self, state: State, key: int, at: Spot) -> State:
        return replaced(state, key, (state[key] + 1) % len(REELS[key]))

    def solved(self, state: State) -> bool:
        return _reading(state) == ANSWER

    def hint(self, state: State) -> Gesture:
        wrong = next(number for number, letter in enumerate(_reading(state)) if letter != ANSWER[number])
        return tap(GRID.at((wrong, 0)))
