"""The menu that Esc opens during a match."""

from blockbuddies.controls.menu import Move
from blockbuddies.render.sketch import Pen
from blockbuddies.ui.button import Action, Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Widget, card


class PauseMenu(Menu):
    def __init__(
        self, ui: Ui, resume: Action, restart: Action, leave: Action, labels: tuple[str, str]
    ) -> None:
        """`labels` name the buttons for `restart` and `leave`."""
        super().__init__(ui, "Resume", {Move.BACK: resume, Move.START: self._start})
        self._resume, self._restart, self._leave = resume, restart, leave
        self._labels = labels

    @property
    def prompt(self) -> str:
        return "Paused"

    def _start(self) -> None:
        """A pad's Start paused, so it resumes. Space does nothing mid-round."""
        if self.ui.acting:
            self._resume()

    def draw_backdrop(self, pen: Pen) -> None:
        pen.gradient(self.ui.free_area, self.ui.skin.veil, self.ui.skin.veil)

    def compose(self) -> Widget:
        return card(
            Column(
                Label("Paused", 44),
                main_button("Resume", self._resume, fill=self.ui.skin.accent),
                Button(self._labels[0], self._restart, (260, 48)),
                Button("Settings", self.ui.open_settings, (260, 48)),
                Button(self._labels[1], self._leave, (260, 48)),
                Label("Esc resumes. Hold it to quit.", 15, self.ui.skin.soft, bold=False),
                gap=16,
            ),
            fill=self.ui.skin.card,
        )
