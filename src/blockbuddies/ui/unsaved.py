"""The question before quitting with work that cannot be saved."""

from collections import Counter

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_, plural
from blockbuddies.core.words import listed
from blockbuddies.storage.files import data_folder
from blockbuddies.storage.save_queue import SaveQueue, reason
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card

SEEN_SECONDS = 1.0  # so that a double click on the window's close button is one request
# By the `what` of a save.
ONE = {
    # Translators: items of the list after "Quitting now loses what is new in:".
    "arena": N_("the arena"),
    "build": N_("the build"),
    "cup": N_("the cup"),
    "progress": N_("the progress"),
    "records": N_("the records"),
    "replay": N_("the replay"),
    "settings": N_("the settings"),
}
SEVERAL = {
    "arena": plural("{count} arena", "{count} arenas"),
    "build": plural("{count} build", "{count} builds"),
    "replay": plural("{count} replay", "{count} replays"),
}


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
        return N_("Some work is not saved. See the big screen.")

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        width = 600 if wide else 330
        cause = next((reason(error) for _, error in self._saves.failures), "")
        details = Column(
            Label(cause, 19, theme.WARNING, width=width),
            Label(
                N_("Your files are in {folder}", folder=str(data_folder())),
                15,
                theme.SOFT_TEXT,
                bold=False,
                width=width,
            ),
            gap=10,
        )
        retry = main_button("try_again", N_("Try again"), self._try_again, 240 if wide else width)
        size = (166, 56) if wide else (158, 52)
        others = Row(
            Button("stay", N_("Stay"), self._stay, size),
            Button(
                "quit_anyway", N_("Quit anyway"), self.ui.not_by_phone(self._leave), size, fill=theme.WARNING
            ),
            gap=14,
        )
        return card(
            Column(
                Label(N_("Still not saved") if self._tried else N_("Not saved yet"), 40 if wide else 32),
                Label(
                    N_("Quitting now loses what is new in: {things}.", things=self._losses()), 21, width=width
                ),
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
        return listed(
            [
                SEVERAL[what](count) if count > 1 and what in SEVERAL else ONE.get(what, what)
                for what, count in counts.items()
            ]
        )

    def _try_again(self) -> None:
        self._saves.retry()
        if self._saves.failures:
            self._tried = True
            self.layout()
