"""The way between the hub and the games."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from blockbuddies.app.black import BlackScreen
from blockbuddies.app.play import PlayScreen
from blockbuddies.app.views import LOOKS
from blockbuddies.catalog import BLACK, DEFAULT_MODE, GAMES, Setup
from blockbuddies.core.errors import UserError
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.screen import Ui


class Flow:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._last: dict[str, Setup] = {}  # so that each game comes back with the seats that it had

    def play(self, setup: Setup, at_once: bool = False) -> PlayScreen | BlackScreen:
        """Open a game at its start card or title, or `at_once` in play."""
        self._ui.pop_to(None)
        screen = (BlackScreen if setup.game is BLACK else PlayScreen)(self._ui, setup, self._to_hub)
        self._ui.push(screen)
        screen.begin(at_once)
        return screen

    def _to_hub(self, left: Setup) -> None:
        self._last[left.game.name] = left
        self._ui.pop_to(None)
        pitches = {name: look.pitch for name, look in LOOKS.items()}
        self._ui.push(Hub(self._ui, pitches, partial(self._choose, seed=left.seed + 1), focus=left.game.name))

    def _choose(self, name: str, seed: int) -> None:
        game = GAMES[name]
        try:
            usual = Setup(game, DEFAULT_MODE, game.default_seats, seed, rules_for(game, DEFAULT_MODE))
        except UserError as error:
            self._ui.notify(str(error))
        else:
            self.play(replace(self._last.get(name, usual), seed=seed))
