"""Every mode that a party can play by itself, outside a cup."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.game_picture import SHAPE, picture_of
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Widget, fitted


class OneGameMenu(PagedMenu):
    title = N_("One game")
    grids = ((2, 4), (5, 2))

    def __init__(self, ui: Ui, play: Callable[[Game, str], None], back: Action) -> None:
        super().__init__(ui, back)
        self._modes = [
            (game, mode) for game in ui.games.values() if not game.controls.shared for mode in game.modes
        ]
        self._play = play

    def count(self) -> int:
        return len(self._modes)

    def item(self, index: int) -> Widget:
        (game, mode), width = self._modes[index], 180 if self.ui.viewport.wide else 160
        title = "" if mode == DEFAULT_MODE else game.mode(mode).title
        words = (fitted(game.short_title, 18, width), fitted(title, 15, width, theme.SOFT_TEXT))
        face = Column(picture_of(game, width, width / SHAPE), *words, gap=5)
        size = (face.width + 12, face.height + 14)
        return Button(self.id_of(index), face, partial(self._play, game, mode), size, fill=theme.PANEL)
