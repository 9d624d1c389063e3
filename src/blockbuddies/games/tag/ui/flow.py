"""Play in a game that takes the player's own arenas."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from msgspec import structs

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.core.setup import Setup
from blockbuddies.games.tag.rules import TagRules
from blockbuddies.games.tag.ui.own_arenas import OwnArenas
from blockbuddies.ui.start_card import StartCard


class ArenaFlow(PlayFlow):
    """The arenas are checked behind the start card. A match waits for them all, so a seed means one match."""

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        """`setup` has only the game's own arenas."""
        self._rules, self._own = cast(TagRules, setup.rules), OwnArenas(navigator.shell.ui, [setup.game])
        super().__init__(navigator, self._with_own(setup))

    def restart(self) -> None:
        self._own.when_ready(super().restart)

    def next_setup(self) -> Setup:
        return self._with_own(super().next_setup())

    def update(self) -> None:
        if isinstance(self.ui.screens[-1], StartCard):
            self._own.update()

    def _with_own(self, setup: Setup) -> Setup:
        return replace(setup, rules=structs.replace(self._rules, arenas=self._rules.arenas + self._own.found))
