"""The cards and the readout of playing between homes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_
from blockbuddies.core.words import listed
from blockbuddies.render.stage import Stage
from blockbuddies.render.text import width_of
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, main_button
from blockbuddies.ui.hud import KeptWidgets
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Widget, card, fitted

DELAY_STEP = 10  # milliseconds; a finer figure would never stand still
DELAY_WIDTH = 190
NOTICED_SECONDS = 2  # of silence, by when a match has stood still for a while
ISLANDS_APART = N_("Each home has its own island, where the others only stroll. You meet in the matches.")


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
        super().__init__(ui, choices[0][0], {Move.BACK: back or choices[-1][2]})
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


class Line(NamedTuple):
    """The one to another home."""

    names: Sequence[str]
    milliseconds: int
    silent_seconds: int
    host: bool = False

    @property
    def who(self) -> str:
        return listed(self.names[:2]) or (N_("The host") if self.host else N_("A guest"))

    @property
    def words(self) -> str:
        who = self.who
        if self.silent_seconds:
            return N_("{who}: silent for {seconds} s", who=who, seconds=self.silent_seconds)
        delay = max(1, round(self.milliseconds / DELAY_STEP)) * DELAY_STEP
        return N_("{who}: {milliseconds} ms", who=who, milliseconds=delay)


class DelayPanel:
    """Each other home's delay, over every screen."""

    def __init__(self, ui: Ui) -> None:
        self._ui, self._stage = ui, Stage(ui.stage.output, ui.stage.root.attach_new_node("delays", sort=1))
        self._kept: KeptWidgets | None = None
        self._labels: list[Label] = []
        self._made_for: object = None
        self._shown_at = -1.0
        self._silent: list[str] = []

    def show(self, lines: Sequence[Line]) -> None:
        ui, now = self._ui, self._ui.screens.presses.now
        before, self._silent = (
            self._silent,
            [each.who for each in lines if each.silent_seconds >= NOTICED_SECONDS],
        )
        for who in set(self._silent) - set(before):
            ui.notify(N_("Waiting for {names}", names=who))
        made_for = (len(lines), ui.viewport, ui.free_area)
        if made_for != self._made_for:
            self._made_for, self._shown_at = made_for, -1
            self._lay_out(len(lines))
        if self._kept and now - self._shown_at > (0.2 if any(line.silent_seconds for line in lines) else 1):
            self._shown_at = now
            for label, line in zip(self._labels, lines, strict=True):
                label.set_text(line.words)
                label.set_color(theme.WARNING if line.silent_seconds else theme.SOFT_TEXT)
                label.gui.set_scale(min(1, DELAY_WIDTH / (13 * max(1, width_of(line.words)))), 1, 1)
            self._kept.refresh(tuple(line.words for line in lines))

    def close(self) -> None:
        self._lay_out(0)
        self._stage.root.remove_node()

    def _lay_out(self, count: int) -> None:
        if self._kept:
            self._kept.destroy()
        self._kept, self._labels = None, [Label("", 13) for _ in range(count)]
        if count:
            content, area = Widget(DELAY_WIDTH, 17 * count - 4), self._ui.free_area
            for number, label in enumerate(self._labels):
                content.add(label, DELAY_WIDTH / 2, 17 * number)
            panel = Panel(content, (8, 5), radius=11)
            self._kept = KeptWidgets(
                self._ui, self._stage, {panel: (area.right - panel.width - 4, area.bottom - panel.height - 4)}
            )
