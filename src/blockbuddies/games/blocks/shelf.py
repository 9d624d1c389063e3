"""A folder of what has been built, with one JSON file for each build or course."""

from __future__ import annotations

import contextlib
import os
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, joined
from blockbuddies.games.blocks.models import Maker, Name
from blockbuddies.storage import trash
from blockbuddies.storage.files import (
    STAMP,
    MissingError,
    NewerFormatError,
    UnreadableError,
    data_folder,
    decode_json,
    read_text,
    write_atomically,
)
from blockbuddies.storage.save_queue import Save, SaveQueue

LIMIT_MB = 1


class Work(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    name: Name
    maker: Maker = ""

    @property
    def by_cell(self) -> dict[Cell, Block]:
        raise NotImplementedError

    def stored(self) -> dict[str, object]:
        """The keys of its file. Any that are empty are left out."""
        raise NotImplementedError


W = TypeVar("W", bound=Work)


class Shelf(Generic[W]):
    def __init__(self, kind: type[W], folder: str, newest_format: int) -> None:
        self._kind, self._folder_name, self._newest_format = kind, folder, newest_format

    @property
    def folder(self) -> Path:
        return data_folder() / self._folder_name

    def opened(self, path: Path, saves: SaveQueue) -> WorkFile[W]:
        """Opens a file as the player last left it, even if that version has yet to be written."""
        owed = (file for file in saves.contents(WorkFile) if file.path == path)
        return next(owed, None) or WorkFile(self, saves, path, self.load(path))

    def listed(self, saves: SaveQueue | None = None) -> list[Path]:
        """All the files: any that have yet to be written, and then the rest, the last changed first.

        None is read, so a large gallery is quick too.
        """
        owed = [file.path for file in reversed(saves.contents(WorkFile))] if saves else []
        found = []
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                        found.append((entry.stat().st_mtime_ns, entry.path))
        own = (path for path in owed if path.parent == self.folder)
        return list(dict.fromkeys([*own, *(Path(path) for _, path in sorted(found, reverse=True))]))

    def can_undelete(self) -> bool:
        return bool(trash.listed(self.folder))

    def undelete(self) -> Path | None:
        """Bring back the one that was deleted last."""
        return trash.take_back(self.folder)

    def new_path(self) -> Path:
        return self.folder / f"{datetime.now(UTC):{STAMP}}.json"

    def load(self, path: Path) -> W:
        text = read_text(path, LIMIT_MB)
        try:
            return decode_json(text, self._kind, self._newest_format)
        except msgspec.DecodeError as error:
            message = N_("{file} is damaged or not a build: {detail}", file=str(path), detail=str(error))
            raise UserError(message, str(error)) from error
        except NewerFormatError as error:
            raise NewerFormatError(joined(": ", [str(path), str(error)])) from error

    def save(self, path: Path, work: W) -> None:
        fields = {key: value for key, value in work.stored().items() if value}
        write_atomically(path, msgspec.json.encode(fields) + b"\n")

    def add(self, work: W) -> Path:
        """Saves it as a new file, so that nothing is replaced."""
        while os.path.lexists(path := self.new_path()):  # a coarse clock gives one time twice
            pass
        self.save(path, work)
        return path


class WorkFile(Generic[W]):
    """One build or course and its file, which another copy of the game may change meanwhile.

    If one of them changes the name and the other the blocks, the file gets both. If both change the same
    thing, the file stays as it is and ours goes on as another.
    """

    def __init__(self, shelf: Shelf[W], saves: SaveQueue, path: Path, build: W) -> None:
        self._shelf, self._saves, self.path = shelf, saves, path
        self._seen = build  # as last read or written
        self._changes: dict[str, object] = {}  # the last that were asked for

    @property
    def build(self) -> W:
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
            raise UserError(N_("This build has just been changed elsewhere, so it was not deleted"))
        trash.put(self.path)
        self._saves.cancel(self)

    def _saving(self, fields: dict[str, object]) -> Save:
        self._changes = self._changes | fields if self._saves.owes(self) else fields
        return Save("build", partial(self._write, self._changes), self)

    def _stored(self) -> W | None:
        try:
            return self._shelf.load(self.path)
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
        self._shelf.save(self.path, merged := replace(theirs, **changes))
        self._seen = merged
        return None if theirs == seen else N_("This build was changed elsewhere too. Both changes are kept.")

    def _write_as_new(self, ours: W) -> str:
        self._shelf.save(path := self._shelf.new_path(), ours)
        self.path, self._seen = path, ours
        return N_("This build was changed elsewhere too, so the Gallery now has both versions.")
