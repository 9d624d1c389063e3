"""A card of news at a party, such as how meeting another home is going."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blockbuddies.controls.menu import Move
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Widget, card, fitted


class NewsCard(Menu):
    """A headline, some words that may change, and the ways on.

    Back is the last of those, unless it is given.
    """

    covers_panel = veils = True

    def __init__(
        self,
        ui: Ui,
        title: str,
        words: str | Callable[[], str],
        choices: Sequence[Choice],
        code: str = "",
        back: Action | None = None,
    ) -> None:
        # The press that opened it closes it.
        start = {Move.START: back} if back and choices[0][2] is back else {}
        super().__init__(ui, choices[0][0], {Move.BACK: back or choices[-1][2], **start})
        self._title, self._choices, self._code = title, choices, code
        self._words: Callable[[], str] = (lambda: words) if isinstance(words, str) else words
        self._shown = ""

    @property
    def prompt(self) -> str:
        return self._title

    def update(self, seconds: float) -> None:
        if self._shown != self._words():
            self.layout()

    def compose(self) -> Widget:
        wide, self._shown = self.ui.viewport.wide, self._words()
        width, (first, *others) = 620 if wide else 340, self._choices
        content = Column(
            fitted(self._title, 40 if wide else 28, width),
            *self._codes(width),
            Label(self._shown, 20 if wide else 16, theme.SOFT_TEXT, bold=False, width=width),
            Column(main_button(*first, 300), *(Button(*other, (300, 46)) for other in others), gap=12),
            gap=22,
        )
        return card(content, (30, 26) if wide else (14, 18))

    def _codes(self, width: float) -> list[Widget]:
        return [fitted(self._code, 84, width, theme.ACCENT)] if self._code else []
