"""A JSON file in the player's folder that the game keeps up to date, such as the progress."""

from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.storage.files import (
    NewerFormatError,
    data_folder,
    decode_json,
    read_text,
    set_aside,
    write_atomically,
)

T = TypeVar("T", bound=msgspec.Struct)

LIMIT_MB = 1


class Document(Generic[T]):
    """It never overwrites what it could not read. Each method also returns any notice for the player."""

    def __init__(self, name: str, kind: type[T], newest_format: int) -> None:
        self._name, self._kind, self._newest_format = name, kind, newest_format
        self._writable = True

    @property
    def path(self) -> Path:
        return data_folder() / self._name

    def load(self) -> tuple[T | None, str | None]:
        path, self._writable = self.path, True
        try:
            if not path.exists():
                return None, None
            return decode_json(read_text(path, LIMIT_MB), self._kind, self._newest_format), None
        except NewerFormatError as error:
            self._writable = False
            return None, f"{path.name} is left alone, so nothing will be saved in it: {error}."
        except (UserError, msgspec.DecodeError, OSError) as error:
            return None, self._set_aside(error)

    def save(self, content: T) -> str | None:
        """Call `load` first."""
        try:
            if self._writable:
                write_atomically(self.path, msgspec.json.format(msgspec.json.encode(content)) + b"\n")
        except UserError as error:
            return f"{self.path.name} was not saved: {error}."
        return None

    def _set_aside(self, error: Exception) -> str:
        try:
            return set_aside(self.path, error)
        except OSError:
            self._writable = False
            return f"{self._name} cannot be read, so nothing will be saved in it: {error}."
