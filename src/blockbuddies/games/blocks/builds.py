"""The gallery: each build is one JSON file."""

import contextlib
import os
import re
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import msgspec
import platformdirs
from msgspec.structs import force_setattr, replace

from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.errors import UserError
from blockbuddies.games.blocks.free import Blocks
from blockbuddies.games.blocks.models import Name, Paint, refuse_twins
from blockbuddies.storage.files import (
    HOME,
    STAMP,
    MissingError,
    UnreadableError,
    data_folder,
    decode_json,
    read_text,
    write_atomically,
)
from blockbuddies.storage.save_queue import Save, SaveQueue

FORMAT = 2  # which adds the owners 3 and 4
LIMIT_MB = 1


class Build(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Name
    blocks: Blocks

    def __post_init__(self) -> None:
        refuse_twins(self.blocks)
        # Builds are passed round, so one stays at format 1 for as long as it can.
        force_setattr(self, "format", FORMAT if any(block[3] > 2 for block in self.blocks) else 1)
        if not self.blocks:
            raise ValueError("it has no blocks")

    @property
    def colors(self) -> dict[Cell, Paint]:
        return {(x, y, z): color for x, y, z, _, color in self.blocks}


class BuildFile:
    """One build and its file, which another copy of the game may change meanwhile.

    If one of them changes the name and the other the blocks, the file gets both. If both change the same
    thing, the file stays as it is and ours goes on as another build.
    """

    def __init__(self, saves: SaveQueue, path: Path, build: Build) -> None:
        self._saves, self.path = saves, path
        self._seen = build  # as last read or written
        self._changes: dict[str, object] = {}  # the last that were asked for

    @property
    def build(self) -> Build:
        return replace(self._seen, **self._changes) if self._saves.owes(self) else self._seen

    def change(self, **fields: object) -> str | None:
        """Returns any notice. Even with nothing new, a file that has vanished is written again."""
        self._saves.wait()
        return self._saves.save(self, self._saving(fields))

    def change_in_background(self, **fields: object) -> None:
        self._saves.save_in_background(self, self._saving(fields))

    def delete(self) -> None:
        self._saves.wait()
        if self._stored() not in (None, self._seen):
            raise UserError("This build has just been changed elsewhere, so it was not deleted")
        try:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                self.path.unlink()
        except OSError as error:
            raise UserError(f"cannot delete {self.path}: {error.strerror}") from error
        self._saves.cancel(self)

    def _saving(self, fields: dict[str, object]) -> Save:
        self._changes = self._changes | fields if self._saves.owes(self) else fields
        return Save("build", partial(self._write, self._changes), self)

    def _stored(self) -> Build | None:
        try:
            return load(self.path)
        except MissingError:
            return None

    def _write(self, fields: dict[str, object]) -> str | None:
        seen, ours = self._seen, replace(self._seen, **fields)
        try:
            stored = self._stored()
        except UnreadableError:
            raise
        except UserError:  # damaged, or from a newer release
            return self._write_as_new(ours)
        if stored and ours == seen:
            return None
        changes = {field: value for field, value in fields.items() if value != getattr(seen, field)}
        theirs = stored or seen
        if any(getattr(theirs, field) not in (getattr(seen, field), new) for field, new in changes.items()):
            return self._write_as_new(ours)
        save(self.path, merged := replace(theirs, **changes))
        self._seen = merged
        return None if theirs == seen else "This build was changed elsewhere too. Both changes are kept."

    def _write_as_new(self, ours: Build) -> str:
        save(path := new_path(), ours)
        self.path, self._seen = path, ours
        return "This build was changed elsewhere too, so the Gallery now has both versions."


def opened(path: Path, saves: SaveQueue) -> BuildFile:
    """The build as the player last left it, even if that is not yet on disk."""
    owed = (file for file in saves.contents(BuildFile) if file.path == path)
    return next(owed, None) or BuildFile(saves, path, load(path))


def listed(saves: SaveQueue | None = None) -> list[Path]:
    """The last changed first, after any still owed. None is read, so a large gallery is quick too."""
    owed = [file.path for file in reversed(saves.contents(BuildFile))] if saves else []
    found = []
    with contextlib.suppress(OSError), os.scandir(_folder()) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                    found.append((entry.stat().st_mtime_ns, entry.path))
    return list(dict.fromkeys([*owed, *(Path(path) for _, path in sorted(found, reverse=True))]))


def new_path() -> Path:
    return _folder() / f"{datetime.now(UTC):{STAMP}}.json"


def load(path: Path) -> Build:
    text = read_text(path, LIMIT_MB)
    try:
        return decode_json(text, Build, FORMAT)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged or not a build: {error}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def save(path: Path, build: Build) -> None:
    write_atomically(path, msgspec.json.encode(build) + b"\n")


def export(name: str, png: bytes) -> Path:
    """Save a picture where people look for pictures. Only a name's letters and digits reach the file's."""
    folder = (
        data_folder() / "pictures"
        if os.environ.get(HOME)
        else platformdirs.user_pictures_path() / "Block Buddies"
    )
    words = re.findall(r"[^\W_]+", name) or ["Build"]
    path = folder / f"{'-'.join(words)}_{datetime.now():%Y-%m-%d_%H%M%S}.png"
    write_atomically(path, png)
    return path


def _folder() -> Path:
    return data_folder() / "builds"
