"""What `play --reload` shows while the game is broken. It is for authors, so it is in English."""

from blockbuddies.check.mistake import Mistake
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.language import N_
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Widget, card


class MistakeCard(Menu):
    covers_panel = True

    def __init__(self, ui: Ui, mistake: Mistake) -> None:
        super().__init__(ui, "quit", {})
        self._mistake = mistake

    def move(self, move: Move, by: Source = None) -> None:
        """A press that was meant for the match must not quit. A click does, and so does holding Esc."""

    def compose(self) -> Widget:
        wide, (file, line) = self.ui.viewport.wide, self._mistake.place
        width = 820 if wide else 330
        return card(
            Column(
                Label(f"{file.name}, line {line}", 36 if wide else 24, width=width),
                Label(self._mistake.message, 24 if wide else 18, bold=False, width=width),
                Label("Save the file to play again.", 18, theme.SOFT_TEXT, bold=False, width=width),
                Button("quit", N_("Quit"), self.quit, (160, 48)),
                gap=22,
            )
        )
