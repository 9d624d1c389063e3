"""`play --reload`: a window that starts its match again whenever the game's files are saved."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from blockbuddies.app.app import App
from blockbuddies.app.navigator import Navigator
from blockbuddies.check.arenas import in_arenas
from blockbuddies.check.crashes import crash
from blockbuddies.check.mistake import Mistake
from blockbuddies.check.source import Source
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import Game
from blockbuddies.core.setup import Setup
from blockbuddies.island.game import IslandGame
from blockbuddies.island.rules import IslandRules
from blockbuddies.ui.mistake_card import MistakeCard

LOOK_SECONDS = 0.1  # between looks at the files


class ReloadingApp(App):
    """Whatever the game raises is shown on a card, and the window stays."""

    def watch(self, source: Source, setup_of: Callable[[Game], Setup], more_files: Sequence[Path]) -> None:
        """Call it before the first frame."""
        self._source, self._setup_of, self._more_files = source, setup_of, more_files
        self._arenas: list[Path] = []
        self._seen: dict[Path, object] = {}
        self._until_look = LOOK_SECONDS
        self._start(first=True)

    def frame(self, seconds: float) -> None:
        self._until_look -= seconds
        if self._until_look <= 0:
            self._until_look = LOOK_SECONDS
            was, self._seen = self._seen, self._look()
            # A file that is still changing may be only half written.
            if self._seen == was and not self._seen.items() <= self._stamps.items():
                self._start()
                seconds = 0
        try:
            super().frame(seconds)
        except Exception as error:
            if isinstance(self.ui.screens.top, MistakeCard):  # so it is not the game's
                raise
            self._show_mistake(crash(error, self._source))

    def _start(self, first: bool = False) -> None:
        """The `first` time, a UserError is a mistake on the command line, and passes through."""
        self._stamps = self._look()
        try:
            self._open(self._source.load() if first else self._source.load_again())
        except (Exception, SystemExit) as error:  # it is somebody else's code
            if first and isinstance(error, UserError):
                raise
            self._show_mistake(crash(error, self._source))

    def _open(self, game: Game) -> None:
        self._close_screens()
        self.ui.games[game.id] = game
        if isinstance(game, IslandGame):
            modes = game.island_modes.values()
            self._arenas = [mode.arena_file(name) for mode in modes for name in mode.arenas]
            self._stamps |= _stamps_of(self._arenas)
            if mistake := next(in_arenas(self._source, game), None):
                self._show_mistake(mistake)
                return
        Navigator(self.shell).play(_without_count_in(self._setup_of(game)), at_once=True)

    def _look(self) -> dict[Path, object]:
        return _stamps_of([*self._source.files, *self._arenas, *self._more_files])

    def _show_mistake(self, mistake: Mistake) -> None:
        print(mistake, file=sys.stderr, flush=True)
        self._close_screens()
        self.ui.speaker.play_music(None)
        self.ui.screens.push(MistakeCard(self.ui, mistake))

    def _close_screens(self) -> None:
        """Those of a broken game may fail to close, or be only half made."""
        ui = self.ui
        while ui.screens:
            with suppress(Exception):
                ui.screens.pop_to(None)
        ui.stage.root.get_children().detach()
        self.shell.live = None


def _stamps_of(files: Iterable[Path]) -> dict[Path, object]:
    stamps: dict[Path, object] = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError):  # an editor may take it away for a moment
            stamps[file] = file.stat().st_mtime_ns, file.stat().st_size
    return stamps


def _without_count_in(setup: Setup) -> Setup:
    """A game's systems wait for the count-in, and an author wants to see them now."""
    if not isinstance(setup.rules, IslandRules):
        return setup
    return replace(setup, rules=structs.replace(setup.rules, count_in_ticks=1))
