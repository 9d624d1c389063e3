"""A question before something that cannot be undone."""

from collections.abc import Callable

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card

KEEP = N_("Keep")


class Confirm(Menu):
    """The safe answer has the focus."""

    covers_panel = True

    def __init__(
        self,
        ui: Ui,
        question: str,
        verb: str,
        do: Callable[[], None],
        back: Callable[[], None],
        keep: str = KEEP,
        note: str = "",
        safe: bool = False,
    ) -> None:
        """`verb` and `keep` label the buttons for `do` and `back`.

        If `do` is `safe`, it is the obvious one.
        """
        super().__init__(ui, "confirm" if safe else "keep", {Move.BACK: back})
        self._fills = (theme.BUTTON, theme.ACCENT) if safe else (theme.ACCENT, theme.WARNING)
        self._question, self._verb, self._do, self._back, self._keep = question, verb, do, back, keep
        self._note = note
        # It stands in for a card over a match, which stays in view, or it would seem to have gone already.
        self._replaced = ui.screens.top if isinstance(ui.screens.top, Menu) and ui.screens.top.veils else None
        if self._replaced:
            self._replaced.stage.root.hide()
            self.veils = True

    @property
    def prompt(self) -> str:
        return self._question

    def close(self) -> None:
        if self._replaced:
            self._replaced.stage.root.show()
        super().close()

    def compose(self) -> Widget:
        answers = Row(
            Button("keep", self._keep, self._back, (150, 52), fill=self._fills[0], text_size=22),
            Button("confirm", self._verb, self._do, (150, 52), fill=self._fills[1], text_size=22),
            gap=16,
        )
        words = [Label(self._question, 24, width=answers.width)]
        if self._note:
            words.append(Label(self._note, 16, theme.SOFT_TEXT, bold=False, width=answers.width))
        return card(Column(Column(*words, gap=10), answers, gap=24))
