"""The menu that Esc opens during a match."""

from collections.abc import Callable
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.language import N_
from blockbuddies.ui.button import Action, Button, main_button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card


class PauseMenu(Menu):
    veils = covers_panel = True

    def __init__(
        self,
        ui: Ui,
        resume: Action,
        restart: Action,
        leave: Action,
        labels: tuple[str, str],
        settings: Action,
        at_stake: bool = False,
        legend: Callable[[], Widget] | None = None,
        on_keys: bool = True,
    ) -> None:
        """`labels` name the buttons for `restart` and `leave`.

        With much `at_stake`, they ask first.
        """
        super().__init__(ui, "resume", {Move.BACK: resume})
        self._resume, self._restart, self._leave = resume, restart, leave
        self._labels, self._settings = labels, settings
        self._at_stake, self._legend, self._on_keys = at_stake, legend, on_keys

    @property
    def prompt(self) -> str:
        return N_("Paused")

    def move(self, move: Move, by: Source = None) -> None:
        """A pad's Start paused, so it resumes. Space does nothing mid-round."""
        super().move(Move.BACK if by and move is Move.START else move, by)

    def compose(self) -> Widget:
        restart, leave = self._labels
        choices = Column(
            Label(N_("Paused"), 44),
            main_button("resume", N_("Resume"), self._resume, fill=self.ui.skin.accent),
            Button("restart", restart, partial(self._end, restart, self._restart), (260, 48)),
            Button("settings", N_("Settings"), self._settings, (260, 48)),
            Button("leave", leave, partial(self._end, leave, self._leave), (260, 48)),
            Label(
                N_("Esc resumes. Hold it to quit.") if self._on_keys else "",
                15,
                self.ui.skin.soft,
                bold=False,
            ),
            gap=16,
        )
        parts = [choices, self._legend()] if self._legend else [choices]
        content = Row(*parts, gap=30) if self.ui.viewport.wide else Column(*parts, gap=30)
        return card(content, fill=self.ui.skin.card)

    def _end(self, label: str, action: Action) -> None:
        if self._at_stake:
            stay = partial(self.ui.screens.pop_to, self)
            self.ui.screens.push(
                Confirm(self.ui, N_("End this match?"), label, action, stay, keep=N_("Stay"))
            )
        else:
            action()
