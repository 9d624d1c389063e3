"""The cards that give a creation's code, and that take one in."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from blockbuddies.controls.menu import Move
from blockbuddies.core.creations import Creation
from blockbuddies.core.errors import UserError, as_sentence
from blockbuddies.core.language import N_, joined
from blockbuddies.desktop.folders import show_folder
from blockbuddies.storage import sharing
from blockbuddies.storage.codes import code_of
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Widget, card, fitted

SHARE, IMPORT = N_("Share"), N_("Import")
LOOKED_AT, OFFERED = 30, 4  # files among the downloads


class ShareCard(Menu):
    """The code is copied as it opens."""

    covers_panel = True

    def __init__(self, ui: Ui, creation: Creation, back: Action) -> None:
        super().__init__(ui, "back", {Move.BACK: back})
        self._creation, self._back, self.code = creation, back, code_of(creation)
        self._copied = bool(ui.clipboard.copy(self.code))

    def compose(self) -> Widget:
        width = 440 if self.ui.viewport.wide else 340
        lines = textwrap.wrap(f"{self.code[:44]}\N{HORIZONTAL ELLIPSIS}{self.code[-15:]}", 30)
        advice = N_("Paste it into a message. Your friend chooses Import.")
        return card(
            Column(
                fitted(self._creation.thing.name, 34, width),
                Panel(
                    Column(*(fitted(line, 17, width - 30, theme.ACCENT) for line in lines), gap=4), (14, 12)
                ),
                *(
                    [
                        Label(N_("The code is copied!"), 24),
                        Label(advice, 17, theme.SOFT_TEXT, bold=False, width=width),
                    ]
                    if self._copied
                    else []
                ),
                main_button("back", N_("Done"), self._back, 280),
                Button("file", N_("Save as a file"), self.ui.not_by_phone(self._save), (280, 44)),
                gap=14,
            )
        )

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
        width = 440 if self.ui.viewport.wide else 340
        advice = N_("Copy the code that a friend has sent, or their file, and then paste it here.")
        files = [
            Button(
                f"file {number}",
                fitted(joined(": ", [each.kind.title, each.thing.name]), 18, width - 20),
                self.ui.not_by_phone(partial(self._take, partial(self._files.__getitem__, number))),
                (width, 44),
            )
            for number, each in enumerate(self._files)
        ]
        return card(
            Column(
                Label(IMPORT, 34),
                Label(
                    self.note or advice,
                    17,
                    theme.WARNING if self.note else theme.SOFT_TEXT,
                    bold=bool(self.note),
                    width=width,
                ),
                main_button("paste", N_("Paste"), self.ui.not_by_phone(self.paste), 280),
                *(
                    files
                    or [Button("files", N_("Look in Downloads"), self.ui.not_by_phone(self._look), (280, 44))]
                ),
                Button("back", N_("Back"), self._back, (280, 44)),
                gap=12,
            )
        )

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
