"""Where stored files live, and the careful way in which each is read and written."""

import contextlib
import os
import re
import secrets
import shutil
import time
import tomllib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import platformdirs

from blockbuddies.core.errors import UserError, one_line
from blockbuddies.core.language import N_

T = TypeVar("T")

HOME = "BLOCKBUDDIES_HOME"
MEGABYTE = 1024 * 1024
STAMP = "%Y-%m-%d_%H%M%S_%f"  # the time in a file's name, in UTC
DRAFTS = ".saving-blockbuddies-"  # begins the name of the folder in which a file is written
ABANDONED_SECONDS = 600  # a newer draft may be another window's
LOCK_FILE, LOCK_SECONDS = ".lock", 2
REPLACE_PAUSES = (0.01, 0.02, 0.05, 0.1)  # seconds

# tomllib's time and memory grow with the square of the number of parts in a dotted name.
_ENDLESS_NAME = re.compile(
    r"""(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){16}""", re.MULTILINE
)


class NewerFormatError(UserError):
    pass


class UnreadableError(UserError):
    """The system would not give a file's bytes just now, which says nothing about what it holds."""


class MissingError(UnreadableError):
    pass


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def cannot_write(path: Path, error: OSError) -> UserError:
    return UserError(N_("cannot write {path}: {detail}", path=str(path), detail=error.strerror))


def cannot_delete(path: Path, error: OSError) -> UserError:
    return UserError(N_("cannot delete {path}: {detail}", path=str(path), detail=error.strerror))


def decode_json(text: str, kind: type[T], newest_format: int) -> T:
    """Damage raises msgspec's DecodeError. The format is read first: a newer file may have any shape."""
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version > newest_format:
            raise NewerFormatError(
                N_(
                    "it has format {number}, from a newer release; update the game to open it", number=version
                ),
                N_("format {number}, from a newer release; update the game to open it", number=version),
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
            raise UserError(
                N_("{path} is over the limit of {limit} MB", path=str(path), limit=limit_mb),
                N_("over the limit of {limit} MB", limit=limit_mb),
            )
        return data.decode("utf-8-sig")
    except OSError as error:
        kind = MissingError if isinstance(error, FileNotFoundError | NotADirectoryError) else UnreadableError
        raise kind(N_("cannot read {path}: {detail}", path=str(path), detail=error.strerror)) from error
    except UnicodeDecodeError as error:
        raise UserError(
            N_("{path} is not UTF-8 text; save it again as UTF-8", path=str(path)),
            N_("not UTF-8 text; save it again as UTF-8"),
        ) from error


def read_or_set_aside(path: Path, limit_mb: int, decode: Callable[[str], T]) -> tuple[T | None, str | None]:
    """A file's content if it has any, and a notice if it was damaged and is now kept under another name.

    Raises UserError if the file must be left alone, and so must not be written either.
    """
    try:
        return decode(read_text(path, limit_mb)), None
    except MissingError:
        return None, None
    except (UnreadableError, NewerFormatError) as error:
        raise UserError(N_("{file} is left alone: {detail}", file=path.name, detail=str(error))) from error
    except (UserError, msgspec.DecodeError) as damage:
        kept = stamped(path, "damaged")
        try:
            path.rename(kept)
        except OSError as error:
            raise UserError(
                N_("{file} cannot be read: {detail}", file=path.name, detail=str(damage))
            ) from error
        return None, N_(
            "{file} could not be read, and is kept as {new_name}: {detail}.",
            file=path.name,
            new_name=kept.name,
            detail=str(damage),
        )


def stamped(path: Path, word: str) -> Path:
    """A name beside a file's, such as cup.damaged-TIME.json."""
    return path.with_stem(f"{path.stem}.{word}-{datetime.now(UTC):{STAMP}}")


def vanished(path: Path) -> bool:
    try:
        return not path.exists()
    except OSError:  # such as a folder that is denied
        return False


@contextlib.contextmanager
def locked() -> Iterator[None]:
    """Keeps other copies of the game from saving, so that no file changes between reading and writing."""
    from filelock import FileLock, Timeout  # slow to load, and not needed before the first save

    lock = FileLock(path := data_folder() / LOCK_FILE, timeout=LOCK_SECONDS)
    try:
        lock.acquire(poll_interval=0.005)
    except Timeout:
        raise UserError(N_("another copy of the game is saving")) from None
    except OSError as error:
        raise cannot_write(path, error) from error
    try:
        yield
    finally:
        lock.release()


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, the path holds either all of its old content or all of the new."""
    # Not tempfile's, which on Windows tries a denied folder again and again, almost for ever.
    draft = path.parent / f"{DRAFTS}{secrets.token_hex(4)}" / path.name
    try:
        draft.parent.mkdir(parents=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        finally:
            shutil.rmtree(draft.parent, ignore_errors=True)
    except OSError as error:
        raise cannot_write(path, error) from error
    _remove_abandoned_drafts(path.parent)


def delete(path: Path) -> None:
    """Delete a file, unless it has gone already."""
    try:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            path.unlink()
    except OSError as error:
        raise cannot_delete(path, error) from error


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while either file is open, as it is for a moment in a virus scanner."""
    for pause in REPLACE_PAUSES:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed while it saves leaves one."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(f"{DRAFTS}*"):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(draft, ignore_errors=True)
