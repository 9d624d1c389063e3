"""The party's menu: how long a cup is, which games are in it, and the button that starts it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from blockbuddies.controls.menu import Move
from blockbuddies.core.game import Game
from blockbuddies.core.language import N_, NC_, counted
from blockbuddies.core.library import Library
from blockbuddies.party.cup.cup import Length
from blockbuddies.party.cup.schedule import MINUTES, cup_games
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.party.icon_button import icon_button
from blockbuddies.ui.party.trophy import trophy
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.shelf_menu import ShelfMenu
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, fitted, grid

MANY_KEYS = 9
LENGTH_NAMES = {"short": NC_("cup", "Short"), "medium": NC_("cup", "Medium"), "long": NC_("cup", "Long")}


@dataclass
class CupChoices:
    length: Length = "medium"
    struck: set[str] = field(default_factory=set)
    settled: set[str] = field(default_factory=set)  # the games that `suit` leaves as they are
    not_on_offer: Sequence[str] = ()  # for want of phones

    def suit(self, games: Library, on_keys: bool) -> None:
        """A game with a dozen keys is too much for a shared keyboard, unless someone asks for it."""
        for id in cup_games(games):
            if len(games[id].controls.all) >= MANY_KEYS and id not in self.settled:
                self.struck = self.struck | {id} if on_keys else self.struck - {id}


class CupMenu(ShelfMenu):
    veils = True
    grids = ((2, 2), (5, 1))
    shows_pitches = False

    def __init__(
        self,
        ui: Ui,
        choices: CupChoices,
        start: Sequence[Choice],
        campaigns: Sequence[Choice],
        others: Sequence[Choice],
        leave: Choice,
        back: Action,
    ) -> None:
        """The first of `start` is the obvious one."""
        games = [ui.games[id] for id in cup_games(ui.games) if id not in choices.not_on_offer]
        super().__init__(ui, games, start[0][0], {Move.START: start[0][2], Move.BACK: back})
        self._choices, self._start, self._others, self._back = choices, start, others, back
        self._campaigns, self._leave = campaigns, leave

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        others = [Button(*other, (100 if wide else 90, 42), text_size=17) for other in self._others]
        content = Column(
            self._heading(wide),
            Row(*map(self._length, get_args(Length))),
            self.shelves(940, 262) if wide else self.shelves(372, 330 + self.spare_height()),
            Label(self._note(), 15 if wide else 11, theme.SOFT_TEXT, bold=False),
            self._ways(wide),
            grid(others, 8 if wide else 4, 6 if wide else 4),
            gap=16 if wide else 12,
        )
        return card(content, (28, 22) if wide else (12, 16))

    def choose(self, game: Game) -> None:
        on_offer = cup_games(self.ui.games.without(self._choices.not_on_offer))
        if set(on_offer) <= self._choices.struck ^ {game.id}:
            self.ui.notify(N_("A cup needs at least one game."))
        else:
            self._choices.struck ^= {game.id}
            self._choices.settled.add(game.id)
            self.layout()

    def left_out(self, game: Game) -> bool:
        return game.id in self._choices.struck

    def _heading(self, wide: bool) -> Widget:
        leave = icon_button(self._leave, icons.door, (190 if wide else 156, 42))
        words = fitted(N_("Party Cup"), 48 if wide else 32, 460 if wide else 160)
        title = Row(trophy(52 if wide else 36), words, gap=12)
        heading = Widget(940 if wide else 372, max(title.height, leave.height))
        heading.add(
            title, (heading.width - title.width) / 2 if wide else 0, (heading.height - title.height) / 2
        )
        heading.add(leave, heading.width - leave.width, (heading.height - leave.height) / 2)
        return heading

    def _ways(self, wide: bool) -> Widget:
        """The obvious way on, and beside it the others. A campaign's stands out in its colour."""
        main, *plain = self._start
        others = [
            *((each, theme.BUTTON) for each in plain),
            *((each, theme.ADVENTURE) for each in self._campaigns),
            (("back", N_("Island"), self._back), theme.BUTTON),
        ]
        gap, width = (14, 170) if wide else (6, min(98, 228 / len(others)))
        main_width = 260 if wide else 372 - len(others) * (width + gap)
        return Row(
            Button(*main, (main_width, 56), fill=theme.ACCENT, text_size=24 if wide else 21),
            *(Button(*way, (width, 56), fill=fill, text_size=21 if wide else 17) for way, fill in others),
            gap=gap,
        )

    def _note(self) -> str:
        if struck_for_keys := self._choices.struck - self._choices.settled:
            title = self.ui.games[min(struck_for_keys)].short_title
            return N_("{game} needs many keys. Choose it to bring it in.", game=title)
        return N_("Choose a game to leave it out. Someone who is alone gets three bots.")

    def _length(self, length: Length) -> Button:
        chosen = length == self._choices.length
        ink = theme.ON_COLOR if chosen else theme.TEXT
        size = (170 if self.ui.viewport.wide else 118, 54)
        minutes = counted("about {count} minute", "about {count} minutes", MINUTES[length])
        words = Column(
            fitted(LENGTH_NAMES[length], 20, size[0] - 8, ink),
            fitted(minutes, 13, size[0] - 8, ink, bold=False),
            gap=3,
        )
        return Button(
            length,
            words,
            partial(self._choose_length, length),
            size,
            fill=theme.TEXT if chosen else theme.BUTTON,
        )

    def _choose_length(self, length: Length) -> None:
        self._choices.length = length
        self.layout()
