"""The last screen after an unexpected error. A bundle has no terminal in which to say it."""

from collections.abc import Sequence

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_
from blockbuddies.ui import theme
from blockbuddies.ui.button import main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Widget, card

DEAF_SECONDS = 1.5  # people are still pressing buttons for the match


class CrashCard(Menu):
    covers_panel = True

    def __init__(self, ui: Ui, lines: Sequence[str]) -> None:
        super().__init__(ui, "close", {Move.BACK: self.quit})
        self._lines, self._age = lines, 0.0

    @property
    def listening(self) -> bool:
        return self._age >= DEAF_SECONDS

    def compose(self) -> Widget:
        width = 720 if self.ui.viewport.wide else 330
        return card(
            Column(
                Label(N_("Something went wrong"), 40 if self.ui.viewport.wide else 28),
                Label(N_("Sorry! It is the game's fault, and it has to close."), 20, width=width),
                *(Label(line, 17, theme.SOFT_TEXT, bold=False, width=width) for line in self._lines),
                main_button("close", N_("Close"), self.quit),
                gap=22,
            )
        )

    def update(self, seconds: float) -> None:
        self._age += seconds
