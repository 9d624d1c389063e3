"""Each player's quickest run of each level, kept as a replay so that it can be raced."""

import contextlib
from pathlib import Path

from blockbuddies.core.errors import UserError
from blockbuddies.core.library import Library
from blockbuddies.storage import replays
from blockbuddies.storage.files import data_folder, write_atomically
from blockbuddies.storage.replays import Replay
from blockbuddies.storage.save_queue import Save


def best_run(games: Library, player: str, level: int) -> Replay | None:
    """A player's quickest run of a level. A damaged one counts as none, and the next finish replaces it."""
    with contextlib.suppress(UserError):
        return replays.load(_path(player, level), games)
    return None


def saving_if_best(games: Library, player: str, level: int, run: Replay) -> Save:
    def write() -> None:
        best = best_run(games, player, level)
        if not best or (run.ticks or 0) < (best.ticks or 0):
            write_atomically(_path(player, level), replays.encode(run))

    return Save("replay", write)


def _path(player: str, level: int) -> Path:
    return data_folder() / "ghosts" / f"{player}-{level}.json"
