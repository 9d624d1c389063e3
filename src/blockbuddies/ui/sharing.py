"""The cards that give a creation's code, that take one in, and that choose one for a phone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from blockbuddies.controls.menu import Move
from blockbuddies.core.color import faded
from blockbuddies.core.creations import Creation, CreationKind
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.core.language import N_, joined
from blockbuddies.desktop.folders import show_folder
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.storage import sharing
from blockbuddies.storage.codes import code_of
from blockbuddies.ui import icons, theme
from blockbuddies.ui.button import Action, Button, Choice, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Widget, card, fitted

SHARE, IMPORT = N_("Share"), N_("Import")
LOOKED_AT, OFFERED = 30, 4  # files among the downloads


def caption(creation: Creation) -> str:
    return joined(": ", [creation.kind.title, creation.thing.name])


def journey(outward: bool) -> Widget:
    """A brick on its way into a message, or out of one."""

    def draw(pen: Pen, at: Point) -> None:
        (x, y), way = at, 1 if outward else -1
        icons.cube(pen, (x - 78 * way, y), 24, theme.ACCENT)
        for step in (-1, 0, 1):
            icons.chevron(pen, (x + 16 * step - 4 * way, y), "right", faded(theme.TEXT, 0.65 + 0.3 * step))
        bubble = x + 78 * way
        pen.box((bubble - 16 * way, y + 15), (16, 20), theme.TEXT, radius=4)
        pen.box((bubble, y - 3), (64, 42), theme.TEXT, radius=14)
        for rise, length in ((-10, 40), (3, 26)):
            pen.box((bubble - 20 + length / 2, y + rise), (length, 6), theme.BACKDROP[1], radius=3)

    return Drawing(230, 60, draw)


class ShareCard(Menu):
    """Shows a creation's code, which it copies to the clipboard as it opens."""

    covers_panel = True

    def __init__(self, ui: Ui, creation: Creation, back: Action) -> None:
        self._creation, self._back, self.code = creation, back, code_of(creation)
        self._copied = bool(ui.clipboard.copy(self.code))
        super().__init__(ui, "back" if self._copied else "file", {Move.BACK: back})

    def compose(self) -> Widget:
        width = 440 if self.ui.viewport.wide else 320
        brief = f"{self.code[:16]}\N{HORIZONTAL ELLIPSIS}{self.code[-8:]}"
        words = [fitted(self._creation.thing.name, 34, width), journey(outward=True)]
        main: Choice = ("back", N_("Done"), self._back)
        other: Choice = ("file", N_("Save as a file"), self.ui.not_by_phone(self._save))
        if self._copied:
            advice = N_("Paste it into a message. Your friend opens the Gallery, and chooses Import.")
            words += [
                Label(N_("The code is copied!"), 24),
                Panel(fitted(brief, 17, width - 30, theme.ACCENT), (14, 10), fill=theme.INSET, radius=12),
                Label(advice, 17, theme.SOFT_TEXT, bold=False, width=width),
            ]
        else:
            main, other = other, main
        buttons = Column(main_button(*main, 280), Button(*other, (280, 44)), gap=12)
        return card(Column(Column(*words, gap=14), buttons, gap=22))

    def _save(self) -> None:
        try:
            path = sharing.save_code(self._creation)
        except UserError as error:
            self.ui.notify(as_sentence(str(error)))
            return
        show_folder(path.parent)
        self.ui.notify(N_("Saved as {file}", file=str(path)))


class ImportCard(Menu):
    covers_panel = True

    def __init__(self, ui: Ui, kept: Callable[[Creation, Path], None], back: Action) -> None:
        """`kept` hears of what has been added, and must close the card."""
        super().__init__(ui, "paste", {Move.BACK: back})
        self._kept, self._back = kept, back
        self.note = ""  # what went wrong
        self._files: list[Creation] = []

    def compose(self) -> Widget:
        width = 440 if self.ui.viewport.wide else 320
        advice = N_("Copy the code that a friend has sent, or their file, and then paste it here.")
        color = theme.WARNING if self.note else theme.SOFT_TEXT
        words = Label(self.note or advice, 17, color, bold=bool(self.note), width=width)
        files = [
            Button(
                f"file {number}",
                caption(each),
                self.ui.not_by_phone(partial(self._take, partial(self._files.__getitem__, number))),
                (280, 44),
            )
            for number, each in enumerate(self._files)
        ]
        if not files:
            files = [Button("files", N_("Look in Downloads"), self.ui.not_by_phone(self._look), (280, 44))]
        buttons = Column(
            main_button("paste", N_("Paste"), self.ui.not_by_phone(self.paste), 280),
            *files,
            Button("back", N_("Back"), self._back, (280, 44)),
            gap=12,
        )
        return card(Column(Column(Label(IMPORT, 34), journey(outward=False), words, gap=14), buttons, gap=22))

    def paste(self) -> None:
        self._take(lambda: sharing.received(self.ui.clipboard.text() or "", self.ui.games))

    def _take(self, read: Callable[[], Creation]) -> None:
        try:
            creation = read()
            path = creation.keep()
        except UserError as error:
            self.note = as_sentence(error.cause)
            self.layout()
            return
        self.ui.notify(N_("{name} is yours now.", name=creation.thing.name))
        self._kept(creation, path)

    def _look(self) -> None:
        for path in sharing.arrived(LOOKED_AT):
            with suppress(UserError):
                if len(self._files) < OFFERED:
                    self._files.append(sharing.opened(path, self.ui.games))
        self.note = "" if self._files else N_("There is nothing to import in Downloads.")
        self.focus = "file 0" if self._files else "files"
        self.layout()


class CreationPicker(PagedMenu):
    """The player's creations by name, of which only the computer may choose one."""

    grids = ((1, 5), (3, 3))

    def __init__(
        self,
        ui: Ui,
        title: str,
        own: Sequence[tuple[CreationKind[Any], Path]],
        choose: Callable[[Creation], None],
        back: Action,
    ) -> None:
        super().__init__(ui, back)
        self.title, self._own, self._choose = title, own, choose
        self.note, self.focus = N_("Choose what to give."), "back"

    @property
    def prompt(self) -> str:
        return self.title

    def count(self) -> int:
        return len(self._own)

    def item(self, index: int) -> Widget:
        kind, path = self._own[index]
        try:
            creation = Creation(kind, kind.load(path))
            name, choose = creation.thing.name, self.ui.not_by_phone(partial(self._choose, creation))
        except UserError as error:
            name, choose = N_("Cannot be opened"), partial(self.ui.notify, as_sentence(str(error)))
        face = Column(fitted(name, 24, 256), fitted(kind.title, 15, 256, theme.SOFT_TEXT), gap=6)
        return Button(self.id_of(index), face, choose, (280, 76), fill=theme.PANEL)
