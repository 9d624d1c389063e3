"""The bar that says what is being shown again, and skips it."""

from __future__ import annotations

from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.replays.dock import Dock
from blockbuddies.ui.result import DEAF_SECONDS
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget

SKIP = "skip"


class SlowMotionBar(Dock):
    height = 80

    def __init__(self, ui: Ui, heading: str, caption: str, skip: tuple[str, Action], pause: Action) -> None:
        """`skip` is its button's label and action."""
        super().__init__(ui, SKIP, {Move.START: skip[1]})
        self._caption, self._skip, self._pause = caption, skip, pause
        self._heading, self._deaf_for = heading, DEAF_SECONDS
        self._done = 0.0

    @property
    def listening(self) -> bool:
        return self._deaf_for <= 0

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        self._badge = Drawing(52, 52, self._draw_badge)
        words = Column(
            Label(self._heading, 32 if wide else 23, theme.ACCENT),
            Label(self._caption, 18 if wide else 15, theme.SOFT_TEXT, bold=False),
            gap=3,
            align=0,
        )
        skip = Button(SKIP, *self._skip, (170 if wide else 124, 48), text_size=19 if wide else 17)
        return Row(Row(self._badge, words, gap=12), skip, gap=70 if wide else 24)

    def move(self, move: Move, by: Source = None) -> None:
        if move is Move.BACK:
            self._pause()
        else:
            super().move(move, by)

    def show(self, seconds: float, done: float, focused: bool) -> None:
        """`done` runs from 0 to 1."""
        self._deaf_for -= seconds
        self.buttons[SKIP].gui.set_alpha_scale(1 if self.listening else 0.35)
        self.show_focus(focused)
        if done != self._done:
            self._done = done
            self._badge.redraw()

    def _draw_badge(self, pen: Pen, at: Point) -> None:
        pen.ring(at, 23, 5, theme.BUTTON)
        pen.arc(at, 23, (0, self._done), 5, theme.ACCENT)
        icons.wind(pen, (at[0] - 2, at[1]), theme.TEXT, -1)
