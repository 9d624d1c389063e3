"""The player's folder of replays, as a list. A file's name says when it was made and whether it is kept."""

import contextlib
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from blockbuddies.core.errors import UserError
from blockbuddies.storage import replays
from blockbuddies.storage.files import STAMP

_GAMES_OWN_NAME = re.compile(r"(2\d{3}-\d\d-\d\d_\d{6}_\d{6})_[a-z]+(_kept)?\.json")


@dataclass(frozen=True)
class Entry:
    path: Path
    when: datetime

    @property
    def kept(self) -> bool:
        return not replays.AUTOMATIC_NAME.fullmatch(self.path.name)

    @property
    def given_name(self) -> str:
        """What a player renamed it to, if anything."""
        return "" if _GAMES_OWN_NAME.fullmatch(self.path.name) else self.path.stem

    @cached_property
    def header(self) -> replays.Header | UserError:
        """The file is not read until this is asked for."""
        try:
            return replays.load_header(self.path)
        except UserError as error:
            return error


def entries() -> list[Entry]:
    """The newest first."""
    found = []
    with contextlib.suppress(OSError):  # a folder that cannot be listed is as good as empty
        for path in replays.folder().glob("*.json"):
            with contextlib.suppress(OSError, ValueError, OverflowError):
                if path.is_file():
                    found.append(Entry(path, _made(path)))
    return sorted(found, key=lambda entry: (entry.when, entry.path), reverse=True)


def set_kept(entry: Entry, kept: bool) -> Entry:
    if isinstance(entry.header, UserError):
        raise entry.header
    path = entry.path.with_name(replays.automatic_name(entry.when, entry.header.game))
    path = path.with_stem(f"{path.stem}_kept") if kept else path
    try:
        if path.exists():
            raise UserError(f"cannot rename {entry.path.name}, because there is already a {path.name}")
        entry.path.rename(path)
    except OSError as error:
        raise UserError(f"cannot rename {entry.path}: {error.strerror}") from error
    return replace(entry, path=path)


def _made(path: Path) -> datetime:
    if named := _GAMES_OWN_NAME.fullmatch(path.name):
        with contextlib.suppress(ValueError):
            return datetime.strptime(named[1], STAMP).replace(tzinfo=UTC)
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)
