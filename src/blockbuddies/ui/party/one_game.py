"""The games that a party can play outside a cup, by kind, and the modes of one that has several."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_, NC_
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.game_picture import SHAPE, picture_of
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Widget, fitted

GENRES = {
    # Translators: kinds of game. In a scramble, everyone grabs what they can.
    "scramble": NC_("genre", "Scramble"),
    "survival": NC_("genre", "Survival"),
    "race": NC_("genre", "Race"),
    "chase": NC_("genre", "Chase"),
    "team": NC_("genre", "Teamwork"),
    "calm": NC_("genre", "Thinking"),
}


def genre_of(game: Game) -> str:
    cup = game.mode(DEFAULT_MODE).cup
    return cup.genre if cup else "calm"


class OneGameMenu(PagedMenu):
    title = N_("One game")
    grids = ((2, 4), (6, 2))

    def __init__(self, ui: Ui, play: Callable[[Game, str], None], back: Action) -> None:
        super().__init__(ui, back)
        games = (game for game in ui.games.values() if not game.controls.shared)
        self.games, self._play = sorted(games, key=lambda game: [*GENRES].index(genre_of(game))), play

    def count(self) -> int:
        return len(self.games)

    def item(self, index: int) -> Widget:
        game, width = self.games[index], 160
        words = (
            fitted(game.short_title, 18, width),
            fitted(GENRES[genre_of(game)], 15, width, theme.SOFT_TEXT),
        )
        face = Column(picture_of(game, width, width / SHAPE), *words, gap=5)
        size = (face.width + 12, face.height + 14)
        return Button(self.id_of(index), face, partial(self._choose, game), size, fill=theme.PANEL)

    def _choose(self, game: Game) -> None:
        if len(game.modes) > 1:
            self.ui.screens.push(ModesMenu(self.ui, game, self._play, partial(self.ui.screens.pop_to, self)))
        else:
            self._play(game, DEFAULT_MODE)


class ModesMenu(PagedMenu):
    grids = ((1, 4), (2, 2))

    def __init__(self, ui: Ui, game: Game, play: Callable[[Game, str], None], back: Action) -> None:
        super().__init__(ui, back)
        self.title, self._game, self._play = game.short_title, game, play

    def count(self) -> int:
        return len(self._game.modes)

    def item(self, index: int) -> Widget:
        mode = [*self._game.modes.values()][index]
        goal = Label((mode.cup and mode.cup.goal) or mode.goal, 15, theme.SOFT_TEXT, bold=False, width=340)
        face = Column(fitted(mode.title, 26, 340), goal, gap=6)
        return Button(
            self.id_of(index), face, partial(self._play, self._game, mode.id), (364, 116), fill=theme.PANEL
        )
