"""What the settings menus share: the card, the chips, and keeping up with the settings."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.controls.menu import Move
from blockbuddies.core.color import BLACK, faded, mixed
from blockbuddies.core.language import N_
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, Choice, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, fitted

GAP = 8  # between buttons, with room for the focus ring
NOTICE_ROOM = 54  # beneath the card, so that a message covers no button


class SettingsSheet(Menu):
    covers_panel = True

    def __init__(self, ui: Ui, focus: str, back: Callable[[], None]) -> None:
        super().__init__(ui, focus, {Move.BACK: back, Move.START: lambda: self.move(Move.ACCEPT)})
        self._back = back
        self._shown = ui.settings.current

    def layout(self) -> None:
        self._shown = self.ui.settings.current
        super().layout()

    def area(self) -> Rect:
        return super().area()._replace(bottom=self.ground.bottom - theme.MARGIN - NOTICE_ROOM)

    def update(self, seconds: float) -> None:
        if self._shown is not self.ui.settings.current:  # M and F11 change them too
            self.layout()

    def draw_backdrop(self, pen: Pen) -> None:
        """Opaque, or the menu beneath would show round the card."""
        plain = faded(self.ui.skin.card, 1)
        top, bottom = theme.BACKDROP if self.ui.skin == theme.BRIGHT else (plain, plain)
        pen.gradient(self.ground, top, bottom)

    def tell(self, notice: str | None) -> None:
        """Show the outcome of a change."""
        self.ui.tell(notice)
        self.layout()

    def sheet(self, title: str, body: Widget, other: Choice) -> Widget:
        """A card that ends in one other button and the way back."""
        wide = self.ui.viewport.wide
        width = 220 if wide else (theme.TALL_WIDTH - 12) / 2
        done = main_button("done", N_("Done"), self._back, width, self.ui.skin.accent)
        foot = Row(Button(*other, (width, 56), text_size=19 if wide else 17), done, gap=12)
        content = Column(Label(title, 44 if wide else 34), body, foot, gap=26 if wide else 18)
        return card(content, (36, 28) if wide else (16, 20), self.ui.skin.card)

    def chip(
        self,
        name: str,
        text: str,
        action: Callable[[], object],
        size: Point,
        chosen: bool,
        text_size: float = 17,
    ) -> Button:
        """One of a few choices that lie side by side."""
        accent = self.ui.skin.accent
        label = fitted(text, text_size, size[0] - 12, mixed(accent, BLACK, 0.9) if chosen else theme.TEXT)
        return Button(name, label, action, size, fill=accent if chosen else theme.BUTTON)


def share(width: float, count: int) -> float:
    """The width of each of several buttons that fill a row."""
    return (width - GAP * (count - 1)) / count


def spread(left: Widget, right: Widget, width: float) -> Widget:
    return Row(left, Widget(width - left.width - right.width, 0), right, gap=0)
