"""The reels read BLANK. Spin them until they name the colour."""

from collections.abc import Iterator

from blockbuddies.components.black import BLACK, GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.moves import tap
from blockbuddies.games.black.pieces import Grid, box, line, words
from blockbuddies.systems.black.level import Gesture, Level

ANSWER = "BLACK"
GRID = Grid(len(ANSWER), 1, 186)

State = tuple[int, ...]  # how far each reel has turned


class Typo(Level[State]):
    name = NC_("puzzle", "Typo")
    # Translators: the reels read BLANK and must spell BLACK, in Latin letters in every language.
    # For players with no English, add that the word is this game's name.
    nudge = N_("Nearly the right word.")
    # Translators: {word} is BLACK, the English word, which the player copies letter by letter.
    rule = N_("Tap a letter to spin it, until they spell {word}.", word=ANSWER)
    start = (0,) * len(ANSWER)

    def __init__(self, *reels: str, linked: bool = False) -> None:
        self._reels, self._linked = reels, linked

    def pieces(self, state: State) -> Iterator[Piece]:
        for number, (reel, turn) in enumerate(zip(self._reels, state, strict=True)):
            x, _ = GRID.at((number, 0))
            yield box(
                (x, 0), (172, 270), BLACK if self.solved(state) else WHITE, number, radius=22, live=True
            )
            yield words((x, 0), reel[turn], 200, BLACK, number)
            if len(reel) > 1:
                for side in (-1, 1):
                    yield words((x, side * 225), reel[(turn + side) % len(reel)], 96, GREY, number)
            if self._linked and number:
                yield line((x - 122, 104), (x - 64, 104), 22, GREY)

    def light(self, state: State) -> float:
        return len(self._wrong(state))

    def press(self, state: State, key: int, at: Spot) -> State:
        spun = (key, key + 1) if self._linked else (key,)
        return tuple((turn + (n in spun)) % len(self._reels[n]) for n, turn in enumerate(state))

    def solved(self, state: State) -> bool:
        return not self._wrong(state)

    def hint(self, state: State) -> Gesture:
        return tap(GRID.at((self._wrong(state)[0], 0)))

    def _wrong(self, state: State) -> list[int]:
        return [number for number, turn in enumerate(state) if self._reels[number][turn] != ANSWER[number]]


FIRST_EDITION = Typo("BPFC", "LR", "AIO", "NSC", "K")
STAGES = (
    FIRST_EDITION,
    Typo("CBT", "LRH", "OAI", "CNS", "KTE", linked=True).hinted(
        N_("Each drags its neighbour along, but only on one side."),
        # Translators: {word} is BLACK, the English word, which the player copies letter by letter.
        N_("A reel also spins the one to its right. Spell {word} from left to right.", word=ANSWER),
    ),
)
