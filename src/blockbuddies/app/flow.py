"""The way between the hub and the games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import cast

from blockbuddies.app.arena_play import ArenaPlayScreen
from blockbuddies.app.black.screen import BlackScreen
from blockbuddies.app.blocks.blueprint import BlueprintScreen
from blockbuddies.app.blocks.free import FreeScreen
from blockbuddies.app.cup.flow import open_cup
from blockbuddies.app.new_rules import OwnArenas
from blockbuddies.app.play import PlayScreen
from blockbuddies.app.replays.flow import open_replays
from blockbuddies.app.views import PITCHES
from blockbuddies.catalog import DEFAULT_MODE, GAMES, Setup
from blockbuddies.storage.arenas import ARENA_GAMES
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.screen import Ui

CUP = "Party Cup"

# By game and mode, for those that need more than a start card and a result.
SCREENS: dict[tuple[str, str], type[PlayScreen | BlackScreen]] = {
    ("blocks", "blueprint"): BlueprintScreen,
    ("blocks", "free"): FreeScreen,
    ("black", "classic"): BlackScreen,
    **{(name, mode): ArenaPlayScreen for name, game in ARENA_GAMES.items() for mode in game.modes},
}


class Flow:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._last: dict[str, Setup] = {}  # so that each game comes back with the mode and seats that it had
        self._seed = 0
        self._door = ""  # by which the hub was left, if not for a game
        # The hub's other doors. Each is given the way back.
        self._doors: dict[str, Callable[[Callable[[], None]], None]] = {
            CUP: partial(open_cup, ui),
            "Gallery": self._open_gallery,
            "Replays": partial(open_replays, ui),
        }

    def play(self, setup: Setup, at_once: bool = False) -> PlayScreen | BlackScreen:
        """Open a game at its start card or title, or `at_once` in play."""
        self._ui.pop_to(None)
        screen = SCREENS.get((setup.game.name, setup.mode), PlayScreen)(self._ui, setup, self)
        self._ui.push(screen)
        screen.begin(at_once)
        return screen

    def to_hub(self, left: Setup) -> None:
        self._seed = left.seed + 1
        if not self._door:
            self._last[left.game.name] = left
        self.hub(focus=self._door or left.game.name)

    def hub(self, focus: str) -> None:
        self._door = ""
        self._ui.pop_to(None)
        doors: dict[str, Callable[[], None]] = {name: partial(self._enter, name) for name in self._doors}
        doors[CUP] = self._enter_cup
        self._ui.push(Hub(self._ui, PITCHES, self._choose, doors, focus))

    def _enter(self, door: str) -> None:
        self._door = door
        self._ui.pop_to(None)
        self._doors[door](partial(self.hub, door))

    def _enter_cup(self) -> None:
        """Its matches have no start card behind which the arenas could be checked."""
        OwnArenas(self._ui, ARENA_GAMES.values()).when_ready(partial(self._enter, CUP))

    def _open_gallery(self, back: Callable[[], None]) -> None:
        cast(FreeScreen, self.play(self._setup("blocks", "free"))).open_gallery(back)

    def _choose(self, name: str) -> None:
        self.play(self._setup(name, self._last[name].mode if name in self._last else DEFAULT_MODE))

    def _setup(self, name: str, mode: str) -> Setup:
        game = GAMES[name]
        seats = self._last[name].seats if name in self._last else game.default_seats
        return Setup(game, mode, seats, self._seed, rules_for(game, mode))
