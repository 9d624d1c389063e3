"""A menu of many things, a page at a time. Only those on the page are made, so their number is no matter."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Button, Choice
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, grid

GAP = 12


class PagedMenu(Menu):
    covers_panel = True
    title: str
    grids: tuple[tuple[int, int], tuple[int, int]]  # columns and rows: in a narrow window, and in a wide one
    note = ""  # under the title
    more: Sequence[Choice] = ()  # buttons beside Back

    def __init__(self, ui: Ui, back: Callable[[], None], first: int = 0) -> None:
        """It opens at the page of the item `first`, whose button has the focus."""
        super().__init__(ui, self.id_of(first), {Move.BACK: back, Move.START: lambda: self.move(Move.ACCEPT)})
        self._back, self._first = back, first

    def count(self) -> int:
        raise NotImplementedError

    def item(self, index: int) -> Widget:
        raise NotImplementedError

    def when_empty(self) -> Widget:
        return Widget()

    def heading(self) -> Widget:
        return Label(self.title, 44 if self.ui.viewport.wide else 32)

    @staticmethod
    def id_of(index: int) -> str:
        return f"item {index}"

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        columns, rows = self.grids[wide]
        size, count = columns * rows, self.count()
        page = max(0, min(self._first, count - 1)) // size
        items = [self.item(index) for index in range(page * size, min(count, (page + 1) * size))]
        footer: list[Widget] = [Button("back", N_("Back"), self._back, (130, 46))]
        more = [Button(*choice, (170, 46)) for choice in self.more]
        if count > size:  # every page is as large as a full one, so the arrows stay put
            items += (Widget(items[0].width, items[0].height) for _ in range(size - len(items)))
            footer.insert(0, self._pages(page, -(-count // size), size))
        note = [Label(self.note, 18 if wide else 15, theme.SOFT_TEXT, bold=False)] if self.note else []
        heading = Column(self.heading(), *note)
        shown = grid(items, columns, GAP) if items else self.when_empty()
        if wide or len(footer) + len(more) <= 2:
            return Column(heading, shown, Row(*footer, *more, gap=20), gap=20)
        return Column(heading, shown, Column(Row(*footer, gap=20), grid(more, 2, GAP), gap=GAP), gap=20)

    def _pages(self, page: int, pages: int, size: int) -> Widget:
        def arrow(name: str, way: str, step: int) -> Button:
            icon = Drawing(20, 20, lambda pen, at: icons.chevron(pen, at, way, theme.TEXT))
            return Button(name, icon, partial(self._turn_to, (page + step) % pages * size), (60, 46))

        number = Label(N_("{page} of {pages}", page=page + 1, pages=pages), 18, theme.SOFT_TEXT, width=96)
        return Row(arrow("previous", "left", -1), number, arrow("next", "right", 1), gap=2)

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.layout()
