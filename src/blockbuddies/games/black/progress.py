"""Which levels are solved, and in how few moves."""

from msgspec import Struct

from blockbuddies.games.black.levels import LEVELS
from blockbuddies.storage.progress import Positive, ProgressSection
from blockbuddies.storage.save_queue import SaveQueue

UNSOLVED_OPEN = 3


class Solved(Struct, frozen=True):
    best: Positive | None = None  # none if it has only been solved with "Show a move"


SECTIONS = {"black": dict[Positive, Solved]}


class Progress(ProgressSection[int, Solved]):
    def __init__(self, saves: SaveQueue | None = None) -> None:
        super().__init__("black", _better, saves)

    @property
    def best(self) -> dict[int, int | None]:
        """For each solved level."""
        return {level: solved.best for level, solved in self.entries.items()}

    @property
    def open_levels(self) -> list[int]:
        unsolved = [level for level in range(1, len(LEVELS) + 1) if level not in self.entries]
        return sorted([*self.entries, *unsolved[:UNSOLVED_OPEN]])

    @property
    def tally(self) -> str:
        """Bonus levels are not counted."""
        return f"{sum(level <= len(LEVELS) for level in self.entries)} of {len(LEVELS)} are black"

    @property
    def first_unsolved(self) -> int | None:
        return next((level for level in self.open_levels if level not in self.entries), None)

    def record(self, level: int, moves: int | None) -> str | None:
        return self.add(level, Solved(moves))


def _better(one: Solved, other: Solved) -> Solved:
    return Solved(min(filter(None, (one.best, other.best)), default=None))
