"""Arenas to pick from, as small maps: one to play, or one to edit."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blockbuddies.games.tag.arena import Drawing
from blockbuddies.games.tag.editor.brushes import small_map
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Widget, fitted


class Entry(NamedTuple):
    title: str
    note: str
    choose: Action
    drawing: Drawing | None = None
    sign: str = "?"  # in the place of a map


class ArenaPicker(PagedMenu):
    grids = ((2, 3), (4, 2))

    def __init__(
        self,
        ui: Ui,
        title: str,
        entries: Sequence[Callable[[], Entry]],
        back: Action,
        more: Sequence[Choice] = (),
    ) -> None:
        """An entry is made only when its page shows, since that may read a file."""
        super().__init__(ui, back)
        self.title, self._entries, self.more = title, entries, more

    def count(self) -> int:
        return len(self._entries)

    def item(self, index: int) -> Widget:
        entry, size = self._entries[index](), (230, 136) if self.ui.viewport.wide else (172, 102)
        picture = small_map(entry.drawing, *size) if entry.drawing else Widget(*size)
        if not entry.drawing:
            picture.add_centered(Label(entry.sign, 72, theme.ACCENT))
        words = (fitted(entry.title, 19, size[0]), fitted(entry.note, 15, size[0], theme.SOFT_TEXT), Widget())
        content = Column(picture, *words, gap=6)
        return Button(
            self.id_of(index),
            content,
            entry.choose,
            (content.width + 14, content.height + 14),
            fill=theme.PANEL,
        )
