"""Where stored files live, and the careful way in which each is read and written."""

import contextlib
import os
import re
import shutil
import tempfile
import time
import tomllib
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import platformdirs

from blockbuddies.core.errors import UserError, one_line

T = TypeVar("T")

HOME = "BLOCKBUDDIES_HOME"
MEGABYTE = 1024 * 1024
STAMP = "%Y-%m-%d_%H%M%S_%f"  # the time in a file's name, in UTC
DRAFTS = ".saving-blockbuddies-"  # begins the name of the folder in which a file is written
ABANDONED_SECONDS = 600  # a newer draft may be another window's

# tomllib's time and memory grow with the square of the number of parts in a dotted name.
_ENDLESS_NAME = re.compile(
    r"""(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){16}""", re.MULTILINE
)


class NewerFormatError(UserError):
    pass


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def decode_json(text: str, kind: type[T], newest_format: int) -> T:
    """Damage raises msgspec's DecodeError. The format is read first: a newer file may have any shape."""
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version > newest_format:
            raise NewerFormatError(
                f"it has format {version}, from a newer release; update the game to open it"
            )
        return msgspec.json.decode(text, type=kind)
    except RecursionError as error:
        raise msgspec.DecodeError("it is nested too deeply") from error
    except msgspec.DecodeError as error:
        raise msgspec.DecodeError(one_line(error)) from error


def decode_toml(text: str) -> dict[str, Any]:
    """Damage raises ValueError."""
    if name := _ENDLESS_NAME.search(text):
        line = text.count("\n", 0, name.start()) + 1
        raise ValueError(f"A name has too many parts (at line {line})")
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def data_folder() -> Path:
    home = os.environ.get(HOME)
    return Path(home) if home else platformdirs.user_data_path("blockbuddies", appauthor=False)


def read_text(path: Path, limit_mb: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit_mb * MEGABYTE + 1)
        if len(data) > limit_mb * MEGABYTE:
            raise UserError(f"{path} is over the limit of {limit_mb} MB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text; save it again as UTF-8") from error


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, the path holds either all of its old content or all of the new."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFTS) as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    _remove_abandoned_drafts(path.parent)


def set_aside(path: Path, damage: Exception) -> str:
    """Keep a damaged file under another name, and return a notice. Raises OSError if it cannot be moved."""
    kept = path.with_stem(f"{path.stem}.damaged-{datetime.now(UTC):{STAMP}}")
    path.rename(kept)
    return f"{path.name} could not be read, and is kept as {kept.name}: {damage}."


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed while it saves leaves one."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(f"{DRAFTS}*"):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(draft, ignore_errors=True)
