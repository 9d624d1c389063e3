"""The card that shows the host's invites, and the one on which a guest enters one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.language import N_
from blockbuddies.net.invite import invite_within
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.naming import LETTERS, NameCard
from blockbuddies.ui.party.news_card import NewsCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Row, Widget, fitted

LONGEST_INVITE = 80
MOST_INVITES = 4  # that a card has room for


class InviteCard(NewsCard):
    """The host's invites, each with a button that copies it. Back is the first choice."""

    def __init__(
        self,
        ui: Ui,
        invites: Callable[[], Sequence[str]],
        words: Callable[[], str],
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(ui, N_("Invite another home"), words, choices, back=choices[0][2])
        self._invites = invites
        self._listed: Sequence[str] = ()
        self._copied = ""

    def move(self, move: Move, by: Source = None) -> None:
        """Space closes it, but not the Jump of someone who is running about beneath."""
        super().move(Move.BACK if move is Move.START and not by else move, by)

    def update(self, seconds: float) -> None:
        if self._listed != self._invites():
            self.layout()
        super().update(seconds)

    def _codes(self, width: float) -> list[Widget]:
        self._listed = self._invites()
        rows = (self._row(n, each, width) for n, each in enumerate(self._listed[:MOST_INVITES], start=1))
        return [Column(*rows, gap=10, align=1 if self.ui.viewport.wide else 0.5)]

    def _row(self, number: int, invite: str, width: float) -> Widget:
        label = N_("Copied") if invite == self._copied else N_("Copy")
        button = Button(f"copy {number}", label, partial(self._copy, invite), (120, 40), text_size=17)
        if self.ui.viewport.wide:
            return Row(fitted(invite, 84, width - button.width - 16, theme.ACCENT), button, gap=16)
        return Column(fitted(invite, 84, width, theme.ACCENT), button, gap=6)

    def _copy(self, invite: str) -> None:
        self._copied = invite if self.ui.clipboard.copy(invite) else ""
        if not self._copied:
            self.ui.notify(N_("The invite could not be copied. Read it out instead."))
        self.layout()


class CodeCard(NameCard):
    hint = N_("The host finds it under Invite. Letter case and spaces make no difference.")
    letters = LETTERS + "@.:"

    def __init__(self, ui: Ui, typed: str, done: Callable[[str], None], back: Action) -> None:
        super().__init__(ui, N_("Type the host's code"), typed, (), done, back, LONGEST_INVITE)
        self.selected = False  # so that one wrong letter can be mended

    def spell(self, letter: str) -> None:
        self.add(letter)

    def insert(self, text: str) -> None:
        """A whole invite replaces what is there, and is picked out of any message round it."""
        invite = invite_within(text)
        self.selected = bool(invite)
        super().insert(invite or text)
