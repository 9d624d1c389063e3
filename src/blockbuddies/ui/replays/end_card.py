"""The result at the end of a replay."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.language import N_
from blockbuddies.ui.button import Choice
from blockbuddies.ui.result import Outcome, ResultCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Widget

HINT = N_("Press left to seek back")


class EndCard(ResultCard):
    """A result card from which left, where it leads to no other button, seeks back into the replay."""

    def __init__(
        self, ui: Ui, outcome: Outcome, again: Choice, leave: Choice, seek_back: Callable[[], None]
    ) -> None:
        super().__init__(ui, outcome, again, leave)
        self._seek_back = seek_back

    @property
    def prompt(self) -> str:
        return N_("{result}. Press left to seek back.", result=self._outcome.headline)

    def compose(self) -> Widget:
        hint = Panel(Label(HINT, 16, self.ui.skin.soft, bold=False), (14, 6), fill=self.ui.skin.card)
        return Column(super().compose(), hint, gap=8)

    def move(self, move: Move, by: Source = None) -> None:
        focus = self.focus
        super().move(move, by)
        if move is Move.LEFT and self.focus == focus:
            self._seek_back()
