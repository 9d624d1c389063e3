"""Where the editor keeps its work: as a draft from the first change, and as an arena once it is finished."""

import contextlib
import os
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.arena_file import ArenaFile, text_of
from blockbuddies.storage import trash
from blockbuddies.storage.files import STAMP, data_folder, delete, write_atomically
from blockbuddies.storage.save_queue import Save, SaveQueue


def drafts_folder(game: str) -> Path:
    return data_folder() / "drafts" / game


def drafts(game: str) -> list[Path]:
    """A game's draft files, the newest first."""
    with contextlib.suppress(OSError):
        return sorted(drafts_folder(game).glob("*.toml"), reverse=True)
    return []


class Work:
    """One arena that is being edited. The file that it came from is untouched until it is finished."""

    def __init__(self, saves: SaveQueue, game: str, start: ArenaDrawing | Path) -> None:
        """A file with more than a drawing's mistakes raises ArenaError."""
        self._saves, self._game = saves, game
        self._draft = new_draft(game)
        self._drafted: ArenaDrawing | None = None  # what the draft held when it was last read or written
        self._source: Path | None = None
        self._comments: Sequence[str] = ()
        self.is_draft = False
        if isinstance(start, Path):
            file = ArenaFile(start, ArenaDrawing)
            self._comments, self.is_draft = file.comments, start.parent == drafts_folder(game)
            if self.is_draft:
                self._draft, self._drafted = start, file.arena
            else:
                self._source = start
            start = file.arena
        self.opened = self._kept = start

    def keep_draft(self, drawing: ArenaDrawing) -> None:
        if drawing != self._kept:
            self._kept, self.is_draft = drawing, True
            self._saves.save_in_background(self, Save("arena", partial(self._write_draft, drawing)))

    def finish(self, drawing: ArenaDrawing) -> str | None:
        """Returns a notice if there was any trouble."""
        return self._saves.save(self, Save("arena", partial(self._write, drawing)))

    def _write_draft(self, drawing: ArenaDrawing) -> str | None:
        forked = os.path.lexists(self._draft) and not _holds(self._draft, self._drafted)
        if forked:
            self._draft = new_draft(self._game)
        write_atomically(self._draft, text_of(drawing, self._comments).encode())
        self._drafted = drawing
        return N_("This draft was changed elsewhere too, so there are now two.") if forked else None

    def _write(self, drawing: ArenaDrawing) -> None:
        if not (self._source and drawing == self.opened):
            # If someone has edited the file meanwhile, both are kept.
            path = (
                self._source
                if self._source and _holds(self._source, self.opened)
                else new_path(arenas.folder() / self._game, drawing)
            )
            write_atomically(path, text_of(drawing, self._comments).encode())
            self._source, self.opened = path, drawing
        if _holds(self._draft, self._drafted):
            delete(self._draft)


def new_path(folder: Path, drawing: ArenaDrawing) -> Path:
    """An unused file name. Its number also keeps it clear of the names that Windows reserves."""
    stem = "-".join(re.findall(r"[^\W_]+", drawing.name)) or "Arena"
    paths = (folder / f"{stem}-{number}.toml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def new_draft(game: str) -> Path:
    """Some clocks stand still for milliseconds, so the time alone may name a draft that is there."""
    stamp = f"{datetime.now(UTC):{STAMP}}"
    paths = (drafts_folder(game) / f"{stamp}{'_' * number}.toml" for number in count())
    return next(path for path in paths if not os.path.lexists(path))


def rename(path: Path, name: str) -> None:
    file = ArenaFile(path, ArenaDrawing)
    if name != file.arena.name:
        write_atomically(path, text_of(replace(file.arena, name=name), file.comments).encode())


def discard(path: Path, game: str) -> None:
    """A game's drafts and arenas share one trash, so that they come back in the order in which they went."""
    trash.put(path, arenas.folder() / game)


def can_undelete(game: str) -> bool:
    return bool(trash.listed(arenas.folder() / game))


def undelete(game: str) -> Path | None:
    return trash.take_back(arenas.folder() / game)


def _holds(path: Path, drawing: ArenaDrawing | None) -> bool:
    with contextlib.suppress(UserError):
        return ArenaFile(path, ArenaDrawing).arena == drawing
    return False
