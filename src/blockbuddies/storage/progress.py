"""Which levels of Black are solved, and in how few moves."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.games.black.levels import LEVELS
from blockbuddies.storage.files import NewerFormatError, data_folder, decode_json, read_text, write_atomically

FORMAT = 1
LIMIT_MB = 1
UNSOLVED_OPEN = 3

Positive = Annotated[int, msgspec.Meta(ge=1)]


class _Solved(msgspec.Struct):
    best: Positive | None = None  # none if it has only been solved with "Show a move"


class _File(msgspec.Struct):
    format: int
    black: dict[Positive, _Solved]


class Progress:
    """Each method that touches the disk returns a notice for the player, or nothing if all went well."""

    def __init__(self) -> None:
        self.best: dict[int, int | None] = {}  # for each solved level
        self._writable = True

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
        path, self._writable = _path(), True
        try:
            stored = decode_json(read_text(path, LIMIT_MB), _File, FORMAT).black if path.exists() else {}
        except NewerFormatError as error:
            self._writable = False
            return f"{path.name} is left alone, so progress will not be saved: {error}."
        except (UserError, msgspec.DecodeError, OSError) as error:
            return self._set_aside(path, error)
        for level, solved in stored.items():
            self._add(level, solved.best)
        return None

    def record(self, level: int, moves: int | None) -> str | None:
        notice = self.load()  # another window may have solved something since
        self._add(level, moves)
        if self._writable:
            file = _File(FORMAT, {level: _Solved(best) for level, best in sorted(self.best.items())})
            try:
                write_atomically(_path(), msgspec.json.format(msgspec.json.encode(file)) + b"\n")
            except UserError as error:
                return f"Progress was not saved: {error}."
        return notice

    def _add(self, level: int, moves: int | None) -> None:
        self.best[level] = min(filter(None, (moves, self.best.get(level))), default=None)

    def _set_aside(self, path: Path, error: Exception) -> str:
        kept = path.with_name(f"progress.damaged-{datetime.now(UTC):%Y-%m-%d_%H%M%S_%f}.json")
        try:
            path.rename(kept)
        except OSError:
            self._writable = False
            return f"{path.name} cannot be read, so progress will not be saved: {error}."
        return f"{path.name} could not be read, and is kept as {kept.name}: {error}."


def _path() -> Path:
    return data_folder() / "progress.json"
