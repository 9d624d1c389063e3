"""The way between the hub and the games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.app.black import BlackScreen
from blockbuddies.app.cup import open_cup
from blockbuddies.app.play import PlayScreen
from blockbuddies.app.replays import open_replays
from blockbuddies.app.views import PITCHES
from blockbuddies.catalog import DEFAULT_MODE, GAMES, Setup
from blockbuddies.storage.rules import todays_rules
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.screen import Ui

# By game and mode, for those that need more than a start card and a result.
SCREENS: dict[tuple[str, str], type[PlayScreen | BlackScreen]] = {("black", "classic"): BlackScreen}
# The hub's other doors.
DOORS = {"Party Cup": open_cup, "Replays": open_replays}


class Flow:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._last: dict[str, Setup] = {}  # so that each game comes back with the mode and seats that it had
        self._seed = 0

    def play(self, setup: Setup, at_once: bool = False) -> PlayScreen | BlackScreen:
        """Open a game at its start card or title, or `at_once` in play."""
        self._ui.pop_to(None)
        screen = SCREENS.get((setup.game.name, setup.mode), PlayScreen)(self._ui, setup, self)
        self._ui.push(screen)
        screen.begin(at_once)
        return screen

    def to_hub(self, left: Setup) -> None:
        self._last[left.game.name], self._seed = left, left.seed + 1
        self.hub(focus=left.game.name)

    def hub(self, focus: str) -> None:
        self._ui.pop_to(None)
        doors: dict[str, Callable[[], None]] = {name: partial(self._enter, name) for name in DOORS}
        self._ui.push(Hub(self._ui, PITCHES, self._choose, doors, focus))

    def _enter(self, door: str) -> None:
        self._ui.pop_to(None)
        DOORS[door](self._ui, partial(self.hub, door))

    def _choose(self, name: str) -> None:
        game, last = GAMES[name], self._last.get(name)
        mode, seats = (last.mode, last.seats) if last else (DEFAULT_MODE, game.default_seats)
        self.play(Setup(game, mode, seats, self._seed, todays_rules(game, mode, self._ui.notify)))
