"""Which levels of Black are solved and in how few moves, and the stars won for each blueprint."""

from typing import Annotated

import msgspec

from blockbuddies.games.black.levels import LEVELS
from blockbuddies.storage.document import Document
from blockbuddies.storage.save_queue import SaveQueue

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

    def add(self, other: "_File") -> None:
        """Keep the better of each."""
        for level, solved in other.black.items():
            counts = filter(None, (solved.best, self.black.get(level, solved).best))
            self.black[level] = _Solved(min(counts, default=None))
        self.black = dict(sorted(self.black.items()))
        for model, built in other.blueprints.items():
            old = self.blueprints.get(model, built)
            self.blueprints[model] = Built(max(old.stars, built.stars), min(old.ticks, built.ticks))


class Progress:
    """Each method that touches the disk returns a notice for the player, or nothing if all went well."""

    def __init__(self, saves: SaveQueue | None = None) -> None:
        self._document = Document("progress.json", _File(FORMAT), FORMAT, saves)

    @property
    def best(self) -> dict[int, int | None]:
        """For each solved level."""
        return {level: solved.best for level, solved in self._document.content.black.items()}

    @property
    def built(self) -> dict[str, Built]:
        """By the name of the model."""
        return self._document.content.blueprints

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
        return self._document.load()

    def record(self, level: int, moves: int | None) -> str | None:
        return self._add(_File(FORMAT, black={level: _Solved(moves)}))

    def record_blueprint(self, model: str, built: Built) -> str | None:
        return self._add(_File(FORMAT, blueprints={model: built}))

    def _add(self, news: _File) -> str | None:
        news.add(self._document.content)  # in case an older file has taken this one's place
        return self._document.change(lambda file: file.add(news))
