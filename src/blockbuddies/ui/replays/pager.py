"""A long list, a page at a time."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.widgets import Drawing, Label, Row, Widget


class Pager:
    def __init__(self, count: int, per_page: int, turned: Callable[[], None], showing: int = 0) -> None:
        """It opens at the page that has the item `showing`. The last page turns to the first."""
        self._items, self._per_page, self._turned = range(count), per_page, turned
        self.page, self.pages = showing // per_page, math.ceil(count / per_page)

    @property
    def shown(self) -> range:
        return self._items[self.page * self._per_page :][: self._per_page]

    def controls(self) -> Widget:
        place = Label(f"{self.page + 1} of {self.pages}", 18, theme.SOFT_TEXT, width=92)
        return Row(self._arrow("Previous page", "left", -1), place, self._arrow("Next page", "right", 1))

    def _arrow(self, name: str, direction: str, step: int) -> Button:
        icon = Drawing(24, 24, partial(icons.chevron, direction=direction, color=theme.TEXT))
        return Button(name, partial(self._turn, step), (56, 46), content=icon)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self._turned()
