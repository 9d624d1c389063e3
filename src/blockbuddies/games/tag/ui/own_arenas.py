"""The rules of a match that is about to be played in the window, with the player's own arenas.

Checking many large arenas takes seconds. `OwnArenas` spreads that over frames, and each verdict is
remembered, so that a match's start has little left to do.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec import Struct

from blockbuddies.app.presentation import OwnFilesUi
from blockbuddies.core.errors import FileFault
from blockbuddies.core.game import Game
from blockbuddies.core.language import N_
from blockbuddies.games.tag.arena import Arena
from blockbuddies.games.tag.arenas import ArenaCheck
from blockbuddies.games.tag.game import QUICK_TAG, TAG
from blockbuddies.games.tag.ui.arena_cards import CheckingCard, FaultsCard
from blockbuddies.storage.rules import todays_rules
from blockbuddies.ui.screen import Ui

# Seconds of checking in one frame.
AT_FIRST = 0.05  # enough for a few arenas, and lost in the change of screen
BEHIND_A_MENU = 0.008
WHILE_WAITING = 0.025

_read: set[FileFault] = set()  # by the player, since the program started


class ArenasUi(OwnFilesUi):
    def check(self, ui: Ui, then: Callable[[], None]) -> None:
        OwnArenas(ui, (TAG, QUICK_TAG)).when_ready(then)

    def rules(self, ui: Ui, game: Game, mode: str, chosen: Mapping[str, object]) -> Struct:
        """A fault that has come since the list was read gets only a notice."""
        faults: list[FileFault] = []
        rules = todays_rules(game, mode, faults.append, chosen)
        if news := [fault for fault in faults if fault not in _read]:
            ui.notify(N_("{file} is left out: {reason}.", file=news[0].name, reason=news[0].reason))
        return rules


class OwnArenas:
    """The check of the player's arenas for some games, and the cards that go with it."""

    def __init__(self, ui: Ui, games: Iterable[Game]) -> None:
        self._ui = ui
        self._checks = [ArenaCheck(game) for game in games]
        self._work(AT_FIRST)

    @property
    def found(self) -> tuple[Arena, ...]:
        """Those that have passed so far."""
        return tuple(arena for check in self._checks for arena in check.arenas)

    def update(self) -> None:
        """A frame's share of the work, while the top screen is a menu over which the faults may appear."""
        if self._work(BEHIND_A_MENU) == 1 and self._unread():
            self.when_ready(lambda: None)

    def when_ready(self, then: Callable[[], None]) -> None:
        """Call `then` once all are checked and any faults are read, which is usually at once."""
        ui = self._ui
        back = ui.screens.way_back()

        def go_on(read: Iterable[FileFault] = ()) -> None:
            _read.update(read)
            back()
            self.when_ready(then)

        if not all(check.done for check in self._checks):
            ui.screens.push(CheckingCard(ui, partial(self._work, WHILE_WAITING), go_on, back))
        elif unread := self._unread():
            ui.screens.push(FaultsCard(ui, unread, partial(go_on, unread)))
        else:
            then()

    def _unread(self) -> list[FileFault]:
        faults = {fault for check in self._checks for fault in check.faults}
        return sorted(faults - _read, key=lambda fault: (fault.name.lower(), fault.reason))

    def _work(self, seconds: float) -> float:
        """Returns the share that is done."""
        until = time.perf_counter() + seconds
        for check in self._checks:
            while not check.done:
                check.step()
                if time.perf_counter() > until:
                    break
        return sum(check.progress for check in self._checks) / len(self._checks)
