"""Creations as files: those that arrive, and those that are saved to be sent."""

import contextlib
import os
import re
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any
from urllib.request import url2pathname

import platformdirs

from blockbuddies.core.creations import Creation, CreationKind
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, joined
from blockbuddies.core.library import Library
from blockbuddies.storage.codes import NoCodeError, code_of, may_hold_a_code, read_code
from blockbuddies.storage.files import HOME, data_folder, read_text, write_atomically

LIMIT_MB = 1
ENDINGS = (".txt", ".json", ".toml")


def text_of(path: Path) -> str:
    """A file's text. One with a code may be in any encoding, since Notepad and PowerShell have others."""
    try:
        return read_text(path, LIMIT_MB)
    except UserError as error:
        if isinstance(cause := error.__cause__, UnicodeDecodeError):
            text = cause.object.decode("ascii", "ignore").replace("\0", "")
            if may_hold_a_code(text):
                return text
        raise


def opened(path: Path, games: Library) -> Creation:
    """A creation's own file, or any text with a code in it. What it holds counts, and not its name."""
    text = text_of(path)
    for kind in games.creation_kinds.values():
        if kind.resembles(text):
            return Creation(kind, kind.load(path))
    try:
        return read_code(text, games.creation_kinds)
    except NoCodeError:
        raise UserError(N_("{file} is no build, course, arena or code", file=str(path))) from None
    except UserError as error:
        raise UserError(joined(": ", [str(path), str(error)]), error.cause) from error


def received(text: str, games: Library) -> Creation:
    """From a code, or from a file's path as a shell or a file manager gives it."""
    line = text.strip().strip("\"'")
    if address := re.search(r"(?m)^file://[^/\n]*(/[^\r\n]*)", line):
        line = url2pathname(address[1])
    named = line.isprintable() and line.lower().endswith(ENDINGS) and not may_hold_a_code(line)
    if named or os.path.lexists(line):
        return opened(Path(line), games)
    return read_code(text, games.creation_kinds)


def save_code(creation: Creation) -> Path:
    return export(creation.thing.name, f"{code_of(creation)}\n".encode(), ".txt", _downloads())


def own(games: Library) -> list[tuple[CreationKind[Any], Path]]:
    """All of the player's creations, the latest first. None is read."""
    found = []
    for kind in games.creation_kinds.values():
        for path in kind.listed():
            with contextlib.suppress(OSError):
                found.append((path.stat().st_mtime_ns, kind, path))
    return [(kind, path) for _, kind, path in sorted(found, key=lambda each: -each[0])]


def arrived(most: int) -> list[Path]:
    """The latest downloads that could be creations."""
    found = []
    with contextlib.suppress(OSError), os.scandir(_downloads()) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                if entry.name.lower().endswith(ENDINGS) and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.path))
    return [Path(path) for _, path in sorted(found, reverse=True)[:most]]


def pictures() -> Path:
    """The folder in which photos are saved, where people would look for them."""
    return _for_people("pictures") or platformdirs.user_pictures_path() / "Block Buddies"


def export(name: str, data: bytes, ending: str, folder: Path) -> Path:
    """Save it as a new file, whose name has only the letters and digits of `name`, and the time."""
    words = re.findall(r"[^\W_]+", name) or ["Build"]
    stem = f"{'-'.join(words)}_{datetime.now():%Y-%m-%d_%H%M%S}"
    names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    path = next(path for name in names if not os.path.lexists(path := folder / f"{name}{ending}"))
    write_atomically(path, data)
    return path


def _downloads() -> Path:
    return _for_people("downloads") or platformdirs.user_downloads_path()


def _for_people(name: str) -> Path | None:
    """A game that is given a home of its own touches nothing outside it."""
    return data_folder() / name if os.environ.get(HOME) else None
