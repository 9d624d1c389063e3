"""The gallery: each build is one JSON file."""

import contextlib
import os
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import asdict, force_setattr, replace

from blockbuddies.components.blocks import COLORS, Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, joined
from blockbuddies.core.pieces import CUBE
from blockbuddies.games.blocks.free import Blocks
from blockbuddies.games.blocks.models import BlockRow, Maker, Name, check_rows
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

FORMAT = 3  # 2 adds the owners 3 and 4, and 3 the other colours and pieces
LIMIT_MB = 1


class Build(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Name
    maker: Maker = ""
    blocks: Blocks

    def __post_init__(self) -> None:
        # In order and with no turn for a cube, as in its file, so that a typed one is not taken for edited.
        force_setattr(self, "blocks", tuple(sorted(_as_stored(BlockRow(*row)) for row in self.blocks)))
        check_rows(self.blocks)
        if not self.blocks:
            raise ValueError("it has no blocks")
        # Builds are passed round, so each has the oldest format that can hold it.
        force_setattr(self, "format", max(map(_format_of, self.blocks)))

    @property
    def by_cell(self) -> dict[Cell, Block]:
        return {row[:3]: row.block for row in self.blocks}


def _as_stored(row: BlockRow) -> BlockRow:
    return row._replace(turn=0) if row.turn and row.piece == CUBE else row


def _format_of(row: BlockRow) -> int:
    return 3 if row.piece != CUBE or row.color not in COLORS else 2 if row.owner > 2 else 1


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
            raise UserError(N_("This build has just been changed elsewhere, so it was not deleted"))
        trash.put(self.path)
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
        return None if theirs == seen else N_("This build was changed elsewhere too. Both changes are kept.")

    def _write_as_new(self, ours: Build) -> str:
        save(path := new_path(), ours)
        self.path, self._seen = path, ours
        return N_("This build was changed elsewhere too, so the Gallery now has both versions.")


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


def can_undelete() -> bool:
    return bool(trash.listed(_folder()))


def undelete() -> Path | None:
    """Bring back the build that was deleted last."""
    return trash.take_back(_folder())


def new_path() -> Path:
    return _folder() / f"{datetime.now(UTC):{STAMP}}.json"


def load(path: Path) -> Build:
    text = read_text(path, LIMIT_MB)
    try:
        return decode_json(text, Build, FORMAT)
    except msgspec.DecodeError as error:
        message = N_("{file} is damaged or not a build: {detail}", file=str(path), detail=str(error))
        raise UserError(message, str(error)) from error
    except NewerFormatError as error:
        raise NewerFormatError(joined(": ", [str(path), str(error)])) from error


def save(path: Path, build: Build) -> None:
    fields = asdict(build) | {"blocks": [row.short for row in build.blocks]}
    write_atomically(
        path, msgspec.json.encode({key: value for key, value in fields.items() if value}) + b"\n"
    )


def _folder() -> Path:
    return data_folder() / "builds"
