"""Play in a game that takes the player's own arenas."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from msgspec import structs

from blockbuddies.app.new_rules import OwnArenas
from blockbuddies.app.play import PlayScreen
from blockbuddies.app.ways import Ways
from blockbuddies.catalog import Setup
from blockbuddies.games.tag.rules import TagRules
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import StartCard


class ArenaPlayScreen(PlayScreen):
    """The arenas are checked behind the start card. A match waits for them all, so a seed means one match."""

    def __init__(self, ui: Ui, setup: Setup, ways: Ways) -> None:
        """`setup` has only the game's own arenas."""
        self._rules, self._own = cast(TagRules, setup.rules), OwnArenas(ui, [setup.game])
        super().__init__(ui, self._with_own(setup), ways)

    def restart(self) -> None:
        self._own.when_ready(super().restart)

    def next_setup(self) -> Setup:
        return self._with_own(super().next_setup())

    def update(self, seconds: float) -> None:
        if isinstance(self.ui.screens[-1], StartCard):
            self._own.update()
        super().update(seconds)

    def _with_own(self, setup: Setup) -> Setup:
        return replace(setup, rules=structs.replace(self._rules, arenas=self._rules.arenas + self._own.found))
