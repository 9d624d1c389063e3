"""The player's folder of replays, as a list."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_
from blockbuddies.core.library import Library
from blockbuddies.storage import replays
from blockbuddies.storage.replay_names import ReplayName, in_order_of_play


@dataclass(frozen=True)
class Entry(ReplayName):
    games: Library = field(kw_only=True, compare=False, repr=False)

    @cached_property
    def header(self) -> replays.Header | UserError:
        """The file is not read until this is asked for."""
        try:
            return replays.load_header(self.path, self.games)
        except UserError as error:
            return error


def entries(games: Library) -> list[Entry]:
    """The last played first."""
    return [
        Entry(name.path, name.when, name.clock, games=games) for name in in_order_of_play(replays.folder())
    ]


def set_kept(entry: Entry, kept: bool) -> Entry:
    path = entry.path_if(kept)
    try:
        if path.exists():
            raise UserError(
                N_(
                    "cannot rename {file}, because there is already a {new_name}",
                    file=entry.path.name,
                    new_name=path.name,
                )
            )
        entry.path.rename(path)
    except OSError as error:
        raise UserError(
            N_("cannot rename {path}: {detail}", path=str(entry.path), detail=error.strerror)
        ) from error
    return replace(entry, path=path)
