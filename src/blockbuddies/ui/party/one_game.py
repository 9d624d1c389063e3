"""The games that a party can play outside a cup, by kind, and the modes of one that has several."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.shelf_menu import ShelfMenu
from blockbuddies.ui.widgets import Column, Label, Widget, fitted


class OneGameMenu(ShelfMenu):
    covers_panel = True

    def __init__(
        self, ui: Ui, play: Callable[[Game, str], None], back: Action, not_on_offer: Collection[str] = ()
    ) -> None:
        offered = ui.games.without(not_on_offer).values()
        games = [game for game in offered if not (game.controls.shared or game.campaign)]
        super().__init__(
            ui, games, games[0].id, {Move.BACK: back, Move.START: lambda: self.move(Move.ACCEPT)}
        )
        self._play, self._back = play, back

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        return Column(
            Label(N_("One game"), 44 if wide else 32),
            self.shelves(1080, 520) if wide else self.shelves(396, 566 + self.spare_height()),
            Button("back", N_("Back"), self._back, (130, 46)),
            gap=20 if wide else 14,
        )

    def choose(self, game: Game) -> None:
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
