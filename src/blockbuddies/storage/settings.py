"""The player's settings, kept in a file that they may also edit by hand."""

import os
from pathlib import Path

import msgspec

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.library import Library
from blockbuddies.storage.bindings import (
    Bindings,
    KeyJob,
    default_bindings,
    key_jobs,
    label_of,
    objection,
    rebound,
    rival,
)
from blockbuddies.storage.files import data_folder, read_or_set_aside, vanished, write_atomically
from blockbuddies.storage.save_queue import Save, SaveQueue
from blockbuddies.storage.settings_schema import Name, Settings, entries, read
from blockbuddies.storage.settings_text import edited, first_text, parse

FILE_NAME = "settings.toml"
LIMIT_MB = 1
MOST_MISTAKES = 5  # named at once; more would not fit a notice
RESERVED_KEYS = {
    "escape": N_("That key is kept for pausing and going back, so nothing has changed."),
    "m": N_("That key is kept for muting, so nothing has changed."),
    "f11": N_("That key is kept for full screen, so nothing has changed."),
}
UNKNOWN_KEY = N_("That key is not one that the game knows, so nothing has changed.")


class SettingsFile:
    """Trouble with the disk never raises: it comes back as a notice for the player, and play goes on."""

    def __init__(self, games: Library, saves: SaveQueue | None = None) -> None:
        self._saves = saves or SaveQueue()
        self._games, self.usual_keys = games, default_bindings(games)
        self.current = Settings(keys=self.usual_keys)
        self._saved = self.current  # a save writes only what differs from this, so other edits survive

    def load(self) -> list[str]:
        self.current = self._saved = Settings(keys=self.usual_keys)
        try:
            text, notice = _fetch()
        except UserError as error:
            return [N_("The default settings are used, and {problem}.", problem=str(error))]
        if text is None:
            return [notice] if notice else []
        if not (table := parse(text)):
            return [N_("{file} is empty, so the default settings are used.", file=FILE_NAME)]
        self.current, mistakes = read(table, self.usual_keys)
        self._saved = self.current
        notices: list[str] = [
            N_("In {file}, {detail}.", file=FILE_NAME, detail=mistake) for mistake in mistakes[:MOST_MISTAKES]
        ]
        if more := len(mistakes) - len(notices):
            notices.append(
                counted(
                    "{file} has {count} more like that.",
                    "{file} has {count} more like that.",
                    more,
                    file=FILE_NAME,
                )
            )
        return notices

    def change(self, **values: object) -> str | None:
        """Apply new values and save them. They apply even if they cannot be saved."""
        self._saves.cancel(self)  # whatever was owed is among the differences
        self.current = msgspec.structs.replace(self.current, **values)
        return None if self.current == self._saved else self._saves.save(self, Save("settings", self._write))

    def rebind(self, game: str, seat: int, action: str, key: str) -> str | None:
        """Seats count from 1. Messages name no key, because the player's layout may print another."""
        if objection(key):
            return RESERVED_KEYS.get(key, UNKNOWN_KEY)
        keys, job = self.current.keys, KeyJob(game, seat, action)
        changes, swapped = {job: key}, None
        if other := rival(keys, job, key):
            changes[other] = key_jobs(keys)[job]
            swapped = N_(
                "That key was P{seat}'s {action}, so the two have swapped keys.",
                seat=other.seat,
                action=label_of(self._games, other.game, other.action),
            )
        return joined(" ", filter(None, (swapped, self.change(keys=rebound(keys, changes))))) or None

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
        # So are a pad's buttons.
        groups = set(map(_group, changes))
        whole_groups = {name: value for name, value in wanted.items() if _group(name) in groups}
        for attempt in (changes, whole_groups):
            draft = edited(text, attempt)
            if _meaning(draft, self.usual_keys) == _meaning(text, self.usual_keys) | attempt:
                return draft
        raise UserError(N_("the layout of {file} cannot be edited", file=FILE_NAME))


def _group(name: Name) -> Name:
    """What the names of values that can clash begin with."""
    return name[:2] if name[0] == "keys" else name[:1]


def _path() -> Path:
    return data_folder() / FILE_NAME


def _meaning(text: str, usual_keys: Bindings) -> dict[Name, object]:
    return entries(read(parse(text), usual_keys)[0])


def _fetch() -> tuple[str | None, str | None]:
    """The file's text if it has any, and a notice if it was set aside. Raises if it must be left alone."""

    def checked(text: str) -> str:
        read(parse(text), {})
        return text

    return read_or_set_aside(_path(), LIMIT_MB, checked)


def _store(text: str) -> None:
    path = Path(os.path.realpath(_path()))  # a link into someone's dotfiles stays a link
    # An atomic write replaces the file, and so would not notice that it is protected.
    if not vanished(path) and not os.access(path, os.W_OK):
        raise UserError(N_("{path} is read-only", path=str(path)))
    write_atomically(path, text.encode())
