"""The player's settings, kept in a file that they may also edit by hand."""

import os
from pathlib import Path

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.storage.bindings import KeyJob, key_jobs, objection, rebound, rival
from blockbuddies.storage.files import data_folder, read_or_set_aside, vanished, write_atomically
from blockbuddies.storage.save_queue import Save, SaveQueue
from blockbuddies.storage.settings_schema import Name, Settings, entries, read
from blockbuddies.storage.settings_text import edited, first_text, parse

__all__ = ["Settings", "SettingsFile"]

FILE_NAME = "settings.toml"
LIMIT_MB = 1
MOST_MISTAKES = 5  # named at once; more would not fit a notice


class SettingsFile:
    """Trouble with the disk never raises: it comes back as a notice for the player, and play goes on."""

    def __init__(self, saves: SaveQueue | None = None) -> None:
        self._saves = saves or SaveQueue()
        self.current = Settings()
        self._saved = self.current  # a save writes only what differs from this, so other edits survive

    def load(self) -> list[str]:
        self.current = self._saved = Settings()
        try:
            text, notice = _fetch()
        except UserError as error:
            return [f"The default settings are used, and {error}."]
        if text is None:
            return [notice] if notice else []
        if not (table := parse(text)):
            return [f"{FILE_NAME} is empty, so the default settings are used."]
        self.current, mistakes = read(table)
        self._saved = self.current
        notices = [f"In {FILE_NAME}, {mistake}." for mistake in mistakes[:MOST_MISTAKES]]
        if more := len(mistakes) - len(notices):
            notices.append(f"{FILE_NAME} has {more} more like that.")
        return notices

    def change(self, **values: object) -> str | None:
        """Apply new values and save them. They apply even if they cannot be saved."""
        self._saves.cancel(self)  # whatever was owed is among the differences
        self.current = msgspec.structs.replace(self.current, **values)
        return None if self.current == self._saved else self._saves.save(self, Save("settings", self._write))

    def rebind(self, game: str, seat: int, action: str, key: str) -> str | None:
        """Seats count from 1. Messages name no key, because the player's layout may print another."""
        if reason := objection(key):
            return f"That key {reason}, so nothing has changed."
        keys, job = self.current.keys, KeyJob(game, seat, action)
        changes, swapped = {job: key}, None
        if other := rival(keys, job, key):
            changes[other] = key_jobs(keys)[job]
            swapped = f"That key was {other}, so the two have swapped keys."
        return " ".join(filter(None, (swapped, self.change(keys=rebound(keys, changes))))) or None

    def _write(self) -> str | None:
        text, notice = _fetch()  # afresh, since it may have been edited while the game ran
        _store(self._updated(text or ""))
        self._saved = self.current
        return notice

    def _updated(self, text: str) -> str:
        if not parse(text):  # at most comments
            return f"{text}\n{first_text(self.current)}".lstrip()
        wanted, saved = entries(self.current), entries(self._saved)
        changes = {name: value for name, value in wanted.items() if value != saved[name]}
        # A key typed into the file may clash with a new one. Then the game's keys are written as they play.
        games = {name[:2] for name in changes}
        whole_games = {name: value for name, value in wanted.items() if name[:2] in games}
        for attempt in (changes, whole_games):
            draft = edited(text, attempt)
            if _meaning(draft) == _meaning(text) | attempt:
                return draft
        raise UserError(f"the layout of {FILE_NAME} cannot be edited")


def _path() -> Path:
    return data_folder() / FILE_NAME


def _meaning(text: str) -> dict[Name, object]:
    return entries(read(parse(text))[0])


def _fetch() -> tuple[str | None, str | None]:
    """The file's text if it has any, and a notice if it was set aside. Raises if it must be left alone."""

    def checked(text: str) -> str:
        read(parse(text))
        return text

    return read_or_set_aside(_path(), LIMIT_MB, checked)


def _store(text: str) -> None:
    path = Path(os.path.realpath(_path()))  # a link into someone's dotfiles stays a link
    # An atomic write replaces the file, and so would not notice that it is protected.
    if not vanished(path) and not os.access(path, os.W_OK):
        raise UserError(f"{path} is read-only")
    write_atomically(path, text.encode())
