"""The question before quitting with work that cannot be saved."""

from collections import Counter

from blockbuddies.controls.menu import Move
from blockbuddies.core.words import counted
from blockbuddies.storage.files import data_folder
from blockbuddies.storage.save_queue import SaveQueue, reason
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card

SEEN_SECONDS = 1.0  # so that a double click on the window's close button is one request


class UnsavedCard(Menu):
    """It leaves by itself once all is saved, as the player has already asked to quit."""

    covers_panel = True

    def __init__(self, ui: Ui, saves: SaveQueue, leave: Action, stay: Action) -> None:
        super().__init__(ui, "try_again", {Move.BACK: stay})
        self._saves, self._leave, self._stay = saves, leave, stay
        self._age, self._tried = 0.0, False

    @property
    def seen(self) -> bool:
        return self._age >= SEEN_SECONDS

    @property
    def prompt(self) -> str:
        return "Some work is not saved. See the big screen."

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        width = 600 if wide else 330
        cause = next((reason(error) for _, error in self._saves.failures), "")
        details = Column(
            Label(cause, 19, theme.WARNING, width=width),
            Label(f"Your files are in {data_folder()}", 15, theme.SOFT_TEXT, bold=False, width=width),
            gap=10,
        )
        retry = main_button("try_again", "Try again", self._try_again, 240 if wide else width)
        size = (166, 56) if wide else (158, 52)
        others = Row(
            Button("stay", "Stay", self._stay, size),
            Button("quit_anyway", "Quit anyway", self._leave, size, fill=theme.WARNING),
            gap=14,
        )
        return card(
            Column(
                Label("Still not saved" if self._tried else "Not saved yet", 40 if wide else 32),
                Label(f"Quitting now loses what is new in {self._losses()}.", 21, width=width),
                details,
                Row(retry, others, gap=14) if wide else Column(retry, others, gap=14),
                gap=22,
            )
        )

    def update(self, seconds: float) -> None:
        self._age += seconds
        if not self._saves.failures:
            self._leave()

    def _losses(self) -> str:
        counts = Counter(what for what, _ in self._saves.failures)
        names = [counted(count, what) if count > 1 else f"the {what}" for what, count in counts.items()]
        return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))

    def _try_again(self) -> None:
        self._saves.retry()
        if self._saves.failures:
            self._tried = True
            self.layout()
