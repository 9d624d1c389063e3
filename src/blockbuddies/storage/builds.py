"""The gallery: each build is one JSON file."""

import contextlib
import os
import re
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import platformdirs

from blockbuddies.core.errors import UserError
from blockbuddies.core.events.blocks import Cell
from blockbuddies.games.blocks.free import Blocks
from blockbuddies.games.blocks.models import Name, Paint, refuse_twins
from blockbuddies.storage.files import HOME, STAMP, data_folder, decode_json, read_text, write_atomically

FORMAT = 1
LIMIT_MB = 1


class Build(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Name
    blocks: Blocks

    def __post_init__(self) -> None:
        refuse_twins(self.blocks)
        if not self.blocks:
            raise ValueError("it has no blocks")

    @property
    def colors(self) -> dict[Cell, Paint]:
        return {(x, y, z): color for x, y, z, _, color in self.blocks}


def listed() -> list[Path]:
    """The last changed first. None is read, so a large gallery is as quick as a small one."""
    found = []
    with contextlib.suppress(OSError), os.scandir(_folder()) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                    found.append((entry.stat().st_mtime_ns, entry.path))
    return [Path(path) for _, path in sorted(found, reverse=True)]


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


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"cannot delete {path}: {error.strerror}") from error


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
