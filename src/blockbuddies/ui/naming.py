"""Giving a name: typed, pasted, spelled out on the screen's own letters, or picked from a list."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase, digits

from blockbuddies.controls.keys import BACKSPACE
from blockbuddies.controls.menu import Move
from blockbuddies.core.color import faded
from blockbuddies.core.language import N_, NC_, counted, translated
from blockbuddies.core.names import LONGEST_NAME, clean, composed
from blockbuddies.render.sketch import Pen
from blockbuddies.render.text import printable
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, main_button
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, card, fitted, grid

LETTERS = ascii_uppercase + digits
MOST_SUGGESTIONS = 12
LONGEST_PASTE = 200  # characters that are looked at, which is more than any field holds
GAP, FIELD_HEIGHT = 7, 64
HINT = N_("Type a name, spell it out or pick one.")
CANNOT_SHOW = N_("The game cannot show that letter.")


class NameCard(Menu):
    takes_text = True
    covers_panel = True
    hint, letters = HINT, LETTERS

    def __init__(
        self,
        ui: Ui,
        title: str,
        name: str,
        suggestions: Sequence[str],
        done: Callable[[str], None],
        back: Callable[[], None],
        longest: int = LONGEST_NAME,
    ) -> None:
        """`done` gets a clean name that is not empty. It and `back` must close the card."""
        super().__init__(ui, "done", {Move.START: self._finish, Move.BACK: back})
        self._title, self._done, self._back, self._longest = title, done, back, longest
        self.name = clean(translated(name), longest)
        self.selected = bool(self.name)  # so the first letter replaces it
        cleaned = dict.fromkeys(clean(translated(each), longest) for each in suggestions)
        self._suggestions = [suggestion for suggestion in cleaned if suggestion][:MOST_SUGGESTIONS]

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        width = 660 if wide else 360

        def share(parts: int) -> float:
            return (width - GAP * (parts - 1)) / parts

        self._field = Widget(width, FIELD_HEIGHT)
        self._hint = Label(self.hint, 16 if wide else 14, theme.SOFT_TEXT, bold=False, width=width)
        self._show_name()
        names_across, letters_across = (6, 12) if wide else (3, 9)
        names = [self._suggestion(name, share(names_across)) for name in self._suggestions]
        letters = [
            Button(
                f"letter {letter}",
                Label(letter, 21),
                partial(self.spell, letter),
                (share(letters_across), 42),
            )
            for letter in self.letters
        ]
        edits = Row(
            Button("space", NC_("key", "Space"), partial(self.spell, " "), (share(2), 42)),
            Button("delete", NC_("a letter", "Delete"), self._delete, (share(2), 42)),
            gap=GAP,
        )
        content = Column(
            fitted(self._title, 40 if wide else 28, width),
            Column(self._field, self._hint),
            *([grid(names, names_across, GAP)] if names else []),
            Column(grid(letters, letters_across, GAP), edits, gap=GAP),
            Row(
                main_button("done", N_("Done"), self._finish, 220),
                Button("back", N_("Back"), self._back, (126, 56)),
                gap=14,
            ),
            gap=20 if wide else 14,
        )
        return card(content, (30, 26) if wide else (14, 18))

    def write(self, character: str) -> None:
        # A vowel of Hangul or a kana's dots may arrive by itself, and shows only within the last letter.
        if not printable(composed(self.name + character)[-1]):
            self._hint.set_text(CANNOT_SHOW)
            return
        self.add(character)
        self._focus_on("done")  # so that Enter ends the typing

    def paste(self) -> None:
        self.insert(self.ui.clipboard.text() or "")

    def insert(self, text: str) -> None:
        """As if it were typed on one line. The hint says so if some of it is left out."""
        line = clean(text, LONGEST_PASTE)
        shown = "".join(filter(printable, line))
        if not line:
            self._hint.set_text(N_("There is no text to paste."))
            return
        self._focus_on("done")
        if shown:
            gap = " " if text[0].isspace() else ""
            whole = clean(("" if self.selected else self.name) + gap + shown, LONGEST_PASTE)
            self._change(clean(whole, self._longest))
            if whole != self.name:
                self._say_it_is_full()
        if shown != line:
            self._hint.set_text(CANNOT_SHOW)

    def key(self, key: str, down: bool) -> None:
        if down and key == BACKSPACE and self.on_top:
            self._delete()
            self._focus_on("done")

    def _suggestion(self, name: str, width: float) -> Button:
        words, fill = fitted(name, 17, width - 14, theme.ACCENT), theme.INSET
        return Button(f"name {name}", words, partial(self._done, name), (width, 38), fill=fill)

    def spell(self, letter: str) -> None:
        """Each word starts with a capital."""
        self.add(letter if self.selected or self.name[-1:] in ("", " ") else letter.lower())

    def add(self, character: str) -> None:
        name = "" if self.selected else self.name
        longer = composed(name + character)  # an accent may join the last letter
        if len(longer) > self._longest:
            self._say_it_is_full()
        elif character != " " or name[-1:] not in ("", " "):
            self._change(longer)

    def _say_it_is_full(self) -> None:
        self._hint.set_text(
            counted("A name can have {count} letter.", "A name can have {count} letters.", self._longest)
        )

    def _delete(self) -> None:
        self._change("" if self.selected else self.name[:-1])

    def _change(self, name: str) -> None:
        self.name, self.selected = name, False
        self._hint.set_text(self.hint)
        self._show_name()

    def _show_name(self) -> None:
        """Only the field is made anew, which is quick enough for a fast typist."""
        field = self._field
        words = fitted(self.name, 38, field.width - 40)

        def draw(pen: Pen, at: Point) -> None:
            pen.box(at, (field.width, field.height), theme.PANEL, radius=16, border=2, edge=theme.ACCENT)
            if self.selected:
                pen.box(at, (words.width + 14, 46), faded(theme.ACCENT, 0.3), radius=8)
            else:
                pen.box((at[0] + words.width / 2 + 5, at[1]), (3, 38), theme.ACCENT, radius=2)

        while field.children:
            field.children.pop().destroy()
        field.add(Drawing(field.width, field.height, draw), 0, 0)
        field.add_centered(words)

    def _finish(self) -> None:
        if name := clean(self.name, self._longest):
            self._done(name)
        else:
            self._hint.set_text(N_("A name needs at least one letter."))
