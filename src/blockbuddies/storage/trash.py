"""Deleting that can be undone. A deleted file waits in `deleted/`, under its folder's name."""

import contextlib
import os
from pathlib import Path
from urllib.parse import unquote

from blockbuddies.storage.files import cannot_delete, cannot_write, data_folder, stamped

MOST_KEPT = 100  # for each folder


def put(path: Path, folder: Path | None = None) -> None:
    """It is listed under `folder`, by default its own. A file that has gone already is no trouble."""
    folder = folder or path.parent
    earlier = listed(folder)
    way_back = os.path.relpath(path, folder).replace("%", "%25").replace(os.sep, "%2F")
    # A number in front of its name keeps the order of deleting, whatever the clock says.
    number = _number(earlier[0]) + 1 if earlier else 1
    try:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            _trash_of(folder).mkdir(parents=True, exist_ok=True)
            path.rename(_trash_of(folder) / f"{number} {way_back}")
    except OSError as error:
        raise cannot_delete(path, error) from error
    for old in earlier[MOST_KEPT - 1 :]:
        with contextlib.suppress(OSError):
            old.unlink()


def listed(folder: Path) -> list[Path]:
    """What was deleted from a folder, the latest first."""
    with contextlib.suppress(OSError):
        return sorted(filter(_number, _trash_of(folder).iterdir()), key=_number, reverse=True)
    return []


def take_back(folder: Path) -> Path | None:
    """Put back what was deleted last, and return where it now is."""
    for deleted in listed(folder):
        path = Path(os.path.normpath(folder / unquote(deleted.name.partition(" ")[2])))
        if os.path.lexists(path):
            path = stamped(path, "undeleted")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            return deleted.rename(path)
        except OSError as error:
            raise cannot_write(path, error) from error
    return None


def _trash_of(folder: Path) -> Path:
    return data_folder() / "deleted" / folder.name


def _number(path: Path) -> int:
    """0 for a file that the game did not put there."""
    number, _, name = path.name.partition(" ")
    return int(number) if number.isdecimal() and name else 0
