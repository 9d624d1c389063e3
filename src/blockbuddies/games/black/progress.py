"""Which levels are solved, and in how few moves."""

from msgspec import UNSET, Struct, UnsetType

from blockbuddies.core.language import counted
from blockbuddies.core.library import Library
from blockbuddies.games.black.levels import ALL_LEVELS, LEVELS
from blockbuddies.storage.progress import Positive, ProgressSection
from blockbuddies.storage.save_queue import SaveQueue

UNSOLVED_OPEN = 3


class Solved(Struct, frozen=True):
    best: Positive | None = None  # none if it counts no moves, or has only been solved with "Show a move"
    stages: Positive | UnsetType = UNSET  # that the best is for, if more than one


SECTIONS = {"black": dict[Positive, Solved]}


class Progress(ProgressSection[int, Solved]):
    def __init__(self, games: Library, saves: SaveQueue | None = None) -> None:
        super().__init__(games, "black", _better, saves)

    @property
    def best(self) -> dict[int, int | None]:
        """The fewest moves for each solved level, or None where none are recorded."""
        return {level: solved.best for level, solved in self.entries.items()}

    @property
    def open_levels(self) -> list[int]:
        unsolved = [level for level in range(1, len(LEVELS) + 1) if level not in self.entries]
        return sorted([*self.entries, *unsolved[:UNSOLVED_OPEN]])

    @property
    def tally(self) -> str:
        """Bonus levels are not counted."""
        solved = sum(level <= len(LEVELS) for level in self.entries)
        # Translators: of the levels. One that is solved has gone black.
        return counted(
            "{count} of {total} are black", "{count} of {total} are black", solved, total=len(LEVELS)
        )

    @property
    def first_unsolved(self) -> int | None:
        """Level 1 is hard, so it waits once the player has gone past it."""
        unsolved = [level for level in self.open_levels if level not in self.entries]
        return next(
            (level for level in unsolved if level > 1 or not self.entries), min(unsolved, default=None)
        )

    def to_beat(self, level: int) -> int | None:
        """A best from before a level had stages is no measure of it now."""
        solved = self.entries.get(level, Solved())
        return solved.best if (solved.stages or 1) == len(ALL_LEVELS[level - 1]) else None

    def record(self, level: int, moves: int | None) -> str | None:
        stages = len(ALL_LEVELS[level - 1])
        return self.add(level, Solved(moves, stages if moves and stages > 1 else UNSET))


def _better(one: Solved, other: Solved) -> Solved:
    return min(one, other, key=lambda each: (each.best is None, -(each.stages or 1), each.best or 0))
