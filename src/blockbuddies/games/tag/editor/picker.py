"""Arenas to pick from, as small maps: one to play, or one to edit, share, rename or delete."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blockbuddies.controls.menu import Move
from blockbuddies.core.language import N_
from blockbuddies.games.tag.arena import ArenaDrawing
from blockbuddies.games.tag.editor.brushes import small_map
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, Choice, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.paged_menu import GAP, PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card, fitted, grid


class Entry(NamedTuple):
    title: str
    note: str
    choose: Action
    drawing: ArenaDrawing | None = None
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
        first: int = 0,
    ) -> None:
        """An entry is made only when its page shows, since that may read a file."""
        super().__init__(ui, back, first)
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


class ArenaCard(Menu):
    """A draft or an arena of the player's, and what can be done with it. The first choice is the main one."""

    covers_panel = True

    def __init__(self, ui: Ui, entry: Entry, choices: Sequence[Choice], back: Action) -> None:
        super().__init__(ui, choices[0][0], {Move.BACK: back})
        self._entry, self._choices, self._back = entry, choices, back

    def compose(self) -> Widget:
        entry, wide = self._entry, self.ui.viewport.wide
        width, (main, *others) = 480 if wide else 320, self._choices
        heading = Column(fitted(entry.title, 34, width), fitted(entry.note, 17, width, theme.SOFT_TEXT))
        picture = [small_map(entry.drawing, width, width * 0.58)] if entry.drawing else []
        rest = [Button(*each, (134, 48)) for each in (*others, ("back", N_("Back"), self._back))]
        buttons = Column(main_button(*main, 280), grid(rest, 2, GAP), gap=GAP)
        return card(Column(heading, (Row if wide else Column)(*picture, buttons, gap=24), gap=18))
