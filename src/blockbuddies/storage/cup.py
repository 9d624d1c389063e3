"""The latest Party Cup, finished or not."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, joined
from blockbuddies.core.library import Library
from blockbuddies.party.cup.cup import FORMAT, Cup
from blockbuddies.storage.cup_formats import upgraded
from blockbuddies.storage.document import read_document, write_document
from blockbuddies.storage.files import data_folder, stamped, vanished
from blockbuddies.storage.save_queue import Save, SaveQueue


class CupFile:
    """cup.json. Two cups cannot be merged, so if it has changed underneath, ours is saved beside it."""

    def __init__(self, saves: SaveQueue, games: Library, home: str) -> None:
        self._games, self._home = games, home
        self._saves, self._path = saves, data_folder() / "cup.json"
        self._loaded = False
        self._seen: Cup | None = None  # what the file held when it was last loaded or written
        self._cup: Cup | None = None  # the one being played
        self._copies: dict[str, Path] = {}  # by the cup's id

    def load(self) -> tuple[Cup | None, str | None]:
        """The cup, if there is one, and any notice."""
        if self in self._saves.contents(CupFile):
            return self._cup, None
        self._loaded = True
        try:
            self._seen, notice = self._read()
        except UserError as error:
            return None, joined("", (str(error), "."))
        self._cup = self._seen
        return self._cup, notice

    def save(self, cup: Cup) -> str | None:
        """It may replace the cup that `load` gave, but no other. Returns any notice."""
        self._saves.wait()
        if not self._loaded:
            self.load()
        self._cup = cup
        return self._saves.save(self._path, Save("cup", partial(self._write, cup), self))

    def restore(self) -> str | None:
        """Write the file again if it has vanished."""
        gone = vanished(self._path) and not self._saves.owes(self._path)
        return self.save(self._cup) if gone and self._cup else None

    def moved_on(self, cup: Cup) -> Cup | None:
        """The same cup as another copy of the game has played it, if that has got at least as far."""
        if self in self._saves.contents(CupFile):
            return None  # our results are not yet safe
        with suppress(UserError):
            stored, _ = self._read()
            if stored and stored != cup and stored.id == cup.id and len(stored.results) >= len(cup.results):
                self._cup = self._seen = stored
                self._copies.pop(cup.id, None)
                return stored
        return None

    def _read(self) -> tuple[Cup | None, str | None]:
        cup, notice = read_document(self._path, Cup, FORMAT)
        return cup and upgraded(cup, self._games, self._home), notice

    def _write(self, cup: Cup) -> str | None:
        stored, notice = self._read()
        if stored is None or stored == self._seen or cup.continues(stored):
            write_document(self._path, cup)
            self._seen = cup
            return notice
        told = cup.id in self._copies
        write_document(copy := self._copies.get(cup.id) or stamped(self._path, "copy"), cup)
        self._copies[cup.id] = copy
        if told:
            return None
        return N_("The saved cup has changed and is kept, so this one is saved as {file}.", file=copy.name)


def cup_file(games: Library, home: str, saves: SaveQueue | None = None) -> CupFile:
    """A new `CupFile`, unless an earlier one still has a save to make."""
    saves = saves or SaveQueue()
    return next(iter(saves.contents(CupFile)), None) or CupFile(saves, games, home)
