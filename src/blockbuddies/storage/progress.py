"""Which levels of Black are solved and in how few moves, and the stars won for each blueprint."""

from typing import Annotated

import msgspec

from blockbuddies.games.black.levels import LEVELS
from blockbuddies.storage.document import Document

FORMAT = 1
UNSOLVED_OPEN = 3

Positive = Annotated[int, msgspec.Meta(ge=1, lt=10**9)]


class _Solved(msgspec.Struct):
    best: Positive | None = None  # none if it has only been solved with "Show a move"


class Built(msgspec.Struct, frozen=True):
    """The best that a blueprint has been built."""

    stars: Annotated[int, msgspec.Meta(ge=1, le=3)]
    ticks: Positive


class _File(msgspec.Struct):
    format: int
    black: dict[Positive, _Solved] = {}
    blueprints: dict[str, Built] = {}


class Progress:
    """Each method that touches the disk returns a notice for the player, or nothing if all went well."""

    def __init__(self) -> None:
        self.best: dict[int, int | None] = {}  # for each solved level
        self.built: dict[str, Built] = {}  # by the name of the model
        self._document = Document("progress.json", _File, FORMAT)

    @property
    def open_levels(self) -> list[int]:
        unsolved = [level for level in range(1, len(LEVELS) + 1) if level not in self.best]
        return sorted([*self.best, *unsolved[:UNSOLVED_OPEN]])

    @property
    def tally(self) -> str:
        """Bonus levels are not counted."""
        return f"{sum(level <= len(LEVELS) for level in self.best)} of {len(LEVELS)} are black"

    @property
    def first_unsolved(self) -> int | None:
        return next((level for level in self.open_levels if level not in self.best), None)

    def load(self) -> str | None:
        """Add what the file holds to what is known."""
        file, notice = self._document.load()
        if file:
            for level, solved in file.black.items():
                self._add_level(level, solved.best)
            for model, built in file.blueprints.items():
                self._add_model(model, built)
        return notice

    def record(self, level: int, moves: int | None) -> str | None:
        self._add_level(level, moves)
        return self._save()

    def record_blueprint(self, model: str, built: Built) -> str | None:
        self._add_model(model, built)
        return self._save()

    def _add_level(self, level: int, moves: int | None) -> None:
        self.best[level] = min(filter(None, (moves, self.best.get(level))), default=None)

    def _add_model(self, model: str, built: Built) -> None:
        old = self.built.get(model, built)
        self.built[model] = Built(max(old.stars, built.stars), min(old.ticks, built.ticks))

    def _save(self) -> str | None:
        notice = self.load()  # another window may have saved something since
        black = {level: _Solved(best) for level, best in sorted(self.best.items())}
        return self._document.save(_File(FORMAT, black, self.built)) or notice
