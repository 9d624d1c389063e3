"""The choice of a language, which someone who cannot read the present one can find and use."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.core.color import Color
from blockbuddies.core.language import LANGUAGES, N_, show_in, shown_language
from blockbuddies.ui import icons, theme
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.settings.sheet import GAP, SettingsSheet
from blockbuddies.ui.widgets import Column, Drawing, Label, Widget, card, grid


def globe(color: Color) -> Widget:
    return Drawing(24, 24, lambda pen, at: icons.globe(pen, at, color))


def open_languages(ui: Ui) -> None:
    ui.screens.push(LanguageMenu(ui, ui.screens.way_back()))


class LanguageMenu(SettingsSheet):
    def __init__(self, ui: Ui, back: Callable[[], None]) -> None:
        super().__init__(ui, shown_language(), back)

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        chips = [
            self.chip(
                code, name, partial(self._choose, code), (160 if wide else 180, 56), code == shown_language()
            )
            for code, name in LANGUAGES.items()
        ]
        note = N_("All but English are machine-translated.")
        content = Column(
            globe(theme.TEXT),
            grid(chips, 5 if wide else 2, GAP + 4),
            Label(note, 15, self.ui.skin.soft, bold=False, width=360),
            gap=20,
        )
        return card(content, (36, 28) if wide else (16, 20), self.ui.skin.card)

    def _choose(self, code: str) -> None:
        show_in(code)  # the setting may be this already, if `--language` overruled it
        self.ui.tell(self.ui.settings.change(language=code))
        self._back()
