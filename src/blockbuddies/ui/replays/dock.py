"""A strip of controls along the bottom of the window, which the scene keeps clear of."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.controls.menu import Move
from blockbuddies.core.color import faded
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Rect
from blockbuddies.ui import theme
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui


class Dock(Menu):
    """A menu that is not on the stack. A screen owns it, lays it out and hands it moves."""

    height: float

    def __init__(self, ui: Ui, focus: str, shortcuts: dict[Move, Callable[[], object]]) -> None:
        super().__init__(ui, focus, shortcuts)
        self._shield.hide()  # the HUD above it still takes clicks

    @property
    def strip(self) -> Rect:
        window = self.ui.viewport.area
        return window._replace(top=window.bottom - self.height)

    def area(self) -> Rect:
        return self.strip.inset(theme.MARGIN)

    def draw_backdrop(self, pen: Pen) -> None:
        strip, fill = self.strip, (*self.ui.skin.card[:3], 1)
        pen.gradient(strip, fill, fill)
        line = faded(self.ui.skin.soft, 0.3)
        pen.gradient(strip._replace(bottom=strip.top + 1.5), line, line)

    def show_focus(self, shown: bool) -> None:
        """Two rings would show while a menu lies over its screen."""
        if self.buttons[self.focus].focused != shown:
            self.buttons[self.focus].set_focused(shown)
