"""A JSON file in the player's folder that the game keeps up to date, such as the progress."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import joined
from blockbuddies.storage.files import data_folder, decode_json, read_or_set_aside, vanished, write_atomically
from blockbuddies.storage.save_queue import Save, SaveQueue

T = TypeVar("T", bound=msgspec.Struct)

LIMIT_MB = 1


def read_document(path: Path, kind: type[T], newest_format: int) -> tuple[T | None, str | None]:
    """Its content if it has any, and a notice if it was set aside. Raises if it must be left alone."""
    return read_or_set_aside(path, LIMIT_MB, partial(decode_json, kind=kind, newest_format=newest_format))


def write_document(path: Path, content: object) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(content)) + b"\n")


class Document(Generic[T]):
    """A file that is changed by edits.

    An edit is applied to the file as it is at the moment of writing, so that what another copy of the game
    has saved is kept. So is any key that this copy does not know, such as the progress in a game that is
    not installed just now. Each method returns any notice for the player.
    """

    def __init__(
        self, name: str, empty: T, newest_format: int, saves: SaveQueue | None = None, what: str = ""
    ) -> None:
        """`what` is the kind of save that a failure names, if that is not the file's own name."""
        self._what = what or Path(name).stem
        self._path, self._newest_format = data_folder() / name, newest_format
        self._saves = saves or SaveQueue()
        self._empty = self._stored = empty  # as last read or written, to stand in for a file that has gone
        self._edits: list[Callable[[T], None]] = []  # not yet written
        self._unknown: dict[str, msgspec.Raw] = {}
        self.content = empty  # with the edits

    def load(self) -> str | None:
        for owed in self._saves.contents(Document):
            if owed._path == self._path:
                self._stored, self._edits = owed._stored, owed._edits
        try:
            notice = self._read()
        except UserError as error:
            notice = joined("", (str(error), "."))
        self.content = self._edited()
        return notice

    def change(self, edit: Callable[[T], None]) -> str | None:
        """`edit` changes the content that it is given."""
        loading = self.load()
        self._edits.append(edit)
        self.content = self._edited()
        return self._saves.save(self._path, Save(self._what, self._write, self)) or loading

    def restore(self) -> str | None:
        """Write the file again if it has vanished."""
        return self.change(lambda _: None) if self.content != self._empty and vanished(self._path) else None

    def _edited(self) -> T:
        content = deepcopy(self._stored)
        for edit in self._edits:
            edit(content)
        return content

    def _read(self) -> str | None:
        found, notice = read_or_set_aside(self._path, LIMIT_MB, self._decode)
        self._stored, self._unknown = found or (self._stored, self._unknown)
        return notice

    def _decode(self, text: str) -> tuple[T, dict[str, msgspec.Raw]]:
        stored = decode_json(text, type(self._empty), self._newest_format)
        parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        return stored, {key: part for key, part in parts.items() if key not in stored.__struct_fields__}

    def _write(self) -> str | None:
        notice = self._read()
        content = self._edited()
        write_document(self._path, msgspec.structs.asdict(content) | self._unknown)
        self._stored = content
        self._edits.clear()
        return notice
