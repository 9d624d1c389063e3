"""The player's folder of replays, as a list."""

from dataclasses import dataclass, replace
from functools import cached_property

from blockbuddies.core.errors import UserError
from blockbuddies.storage import replays
from blockbuddies.storage.replay_names import ReplayName, in_order_of_play


@dataclass(frozen=True)
class Entry(ReplayName):
    @cached_property
    def header(self) -> replays.Header | UserError:
        """The file is not read until this is asked for."""
        try:
            return replays.load_header(self.path)
        except UserError as error:
            return error


def entries() -> list[Entry]:
    """The last played first."""
    return [Entry(name.path, name.when, name.clock) for name in in_order_of_play(replays.folder())]


def set_kept(entry: Entry, kept: bool) -> Entry:
    path = entry.path_if(kept)
    try:
        if path.exists():
            raise UserError(f"cannot rename {entry.path.name}, because there is already a {path.name}")
        entry.path.rename(path)
    except OSError as error:
        raise UserError(f"cannot rename {entry.path}: {error.strerror}") from error
    return replace(entry, path=path)
