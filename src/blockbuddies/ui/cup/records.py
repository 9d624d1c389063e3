"""Every saved name, with its wins and its bests."""

from __future__ import annotations

import math
from functools import partial

from blockbuddies.controls.menu import Move
from blockbuddies.storage.records import Record, Records
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, main_button
from blockbuddies.ui.cup.parts import Action, CupCard, boxed, counted
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted

NAMES_A_PAGE = 4


class RecordsCard(CupCard):
    shows_devices = False

    def __init__(self, ui: Ui, records: Records, back: Action) -> None:
        super().__init__(ui, "Back", {Move.START: back, Move.BACK: back})
        self._records, self._back = records, back
        self._page = 0
        self._doubted = ""  # the name whose Forget has been pressed once

    def compose(self) -> Widget:
        ranked = sorted(
            self._records.by_name.items(), key=lambda item: (-item[1].cup_wins, -item[1].match_wins)
        )
        pages = max(1, math.ceil(len(ranked) / NAMES_A_PAGE))
        self._page %= pages
        rows = [self._row(*item) for item in ranked[self._page * NAMES_A_PAGE :][:NAMES_A_PAGE]]
        buttons = [main_button("Back", self._back, 170)]
        if pages > 1:
            words = Label(f"Page {self._page + 1} of {pages}", 18)
            buttons.append(Button("Next page", self._turn, (170, 56), content=words))
        table = Column(*rows, gap=9) if rows else self.note("Play a cup, and your name will be here.")
        return self.sheet(Column(self.heading("Records"), table, Row(*buttons, gap=14), gap=20))

    def _row(self, name: str, record: Record) -> Widget:
        color = theme.ACCENT if record.cup_wins else theme.SOFT_TEXT
        figures = {"cup win": record.cup_wins, "match win": record.match_wins, "cup": record.cups}
        tallies = Row(
            *(
                boxed(
                    Column(fitted(str(number), 26, 76), self.note(what + "s" * (number != 1)), gap=3), 90, 46
                )
                for what, number in figures.items()
            )
        )
        doubted = name == self._doubted
        forget = Button(
            f"forget {name}",
            partial(self._forget, name),
            (84, 36),
            content=Label("Sure?" if doubted else "Forget", 15, theme.ON_COLOR if doubted else theme.TEXT),
            fill=theme.WARNING if doubted else theme.BUTTON,
        )
        if self.wide:
            who = Column(fitted(name, 28, 420, color), self.note(_bests(record)), gap=6, align=0)
            return self.tinted(
                Row(boxed(who, max(500, who.width), 52, align=0), tallies, forget, gap=14), color
            )
        top = Row(boxed(fitted(name, 26, 250, color), 256, 36, align=0), forget)
        return self.tinted(Column(top, tallies, self.note(_bests(record), 356), gap=5), color)

    def _turn(self) -> None:
        self._page, self._doubted = self._page + 1, ""
        self.layout()

    def _forget(self, name: str) -> None:
        if name == self._doubted:
            self._records.forget(name)
            self.focus = "Back"
        self._doubted = name
        self.layout()


def _bests(record: Record) -> str:
    bests = (
        (record.best_points, counted(record.best_points, "point")),
        (record.best_streak > 1, f"{record.best_streak} wins in a row"),
        (record.best_blocks, counted(record.best_blocks, "block")),
        (record.best_gold_rush, f"{record.best_gold_rush} in Gold Rush"),
    )
    boasts = ", ".join(words for worth_saying, words in bests if worth_saying)
    return f"Best: {boasts}" if boasts else "No bests yet"
