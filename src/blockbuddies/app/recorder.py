"""The saving of a live match's replay as it grows."""

from dataclasses import replace

from blockbuddies.app.match_runner import MatchRunner
from blockbuddies.core.language import english
from blockbuddies.core.library import Library
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live
from blockbuddies.storage import replays
from blockbuddies.storage.save_queue import SaveQueue

AUTOSAVE_TICKS = ticks(5)  # the most that is lost if the process is killed


class Recorder:
    def __init__(self, saves: SaveQueue, games: Library, session: Live, runner: MatchRunner) -> None:
        self._saves, self._session, self._runner = saves, session, runner
        self.file = replays.ReplayFile(games)
        self._saved_ticks = 0

    def due(self, running: bool) -> bool:
        """Whether it is time for an autosave. A pause may last all night, so it gets one at once."""
        unsaved = self._session.confirmed.ticks - self._saved_ticks
        return not self._saves.busy and unsaved >= (AUTOSAVE_TICKS if running else 1)

    def save(self, in_background: bool) -> str | None:
        """Returns any notice."""
        match, names = self._session.confirmed, tuple(english(side.name) for side in self._runner.sides)
        self._saved_ticks = match.ticks
        summary = replays.Summary(names, english(self._runner.outcome().headline) if match.over else "")
        replay = replace(self._session.replay(), summary=summary)
        if not in_background:
            return self._saves.save(self.file, self.file.saving(replay))
        self._saves.save_in_background(self.file, self.file.saving_so_far(replay))
        return None
