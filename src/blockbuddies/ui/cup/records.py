"""Every saved name, with its wins and its bests."""

from __future__ import annotations

from functools import partial

from blockbuddies.storage.records import Record, Records
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.cup.parts import boxed
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import tinted
from blockbuddies.ui.shelf import Shelf
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted
from blockbuddies.ui.words import counted


class RecordsCard(Shelf):
    title = "Records"
    grids = ((1, 4), (1, 5))

    def __init__(self, ui: Ui, records: Records, back: Action) -> None:
        super().__init__(ui, back)
        self._records, self.focus = records, "Back"

    def count(self) -> int:
        return len(self._records.by_name)

    def when_empty(self) -> Widget:
        return Label("Play a cup, and your name will be here.", 18, theme.SOFT_TEXT, bold=False)

    def item(self, index: int) -> Widget:
        ranked = sorted(
            self._records.by_name.items(), key=lambda each: (-each[1].cup_wins, -each[1].match_wins)
        )
        name, record = ranked[index]
        color = theme.ACCENT if record.cup_wins else theme.SOFT_TEXT
        figures = {"cup win": record.cup_wins, "match win": record.match_wins, "cup": record.cups}
        tallies = Row(*(_tally(number, what) for what, number in figures.items()))
        forget = Button(f"forget {name}", partial(self._ask, name), (84, 36), content=Label("Forget", 15))
        if self.ui.viewport.wide:
            who = Column(
                fitted(name, 28, 420, color), fitted(_bests(record), 16, 500, theme.SOFT_TEXT), align=0
            )
            return tinted(Row(boxed(who, 500, 52, align=0), tallies, forget, gap=14), color, (14, 13))
        top = Row(boxed(fitted(name, 26, 250, color), 264, 36, align=0), forget)
        bests = boxed(fitted(_bests(record), 13, 356, theme.SOFT_TEXT), 356, 14)
        return tinted(Column(top, tallies, bests, gap=5), color, (6, 8))

    def _ask(self, name: str) -> None:
        def forget() -> None:
            self._records.forget(name)
            self.ui.pop_to(self)
            self.focus = "Back"
            self.layout()

        self.ui.push(
            Confirm(
                self.ui, f"Forget {name} and their records?", "Forget", forget, partial(self.ui.pop_to, self)
            )
        )


def _tally(number: int, what: str) -> Widget:
    words = Label(what + "s" * (number != 1), 14, theme.SOFT_TEXT, bold=False)
    return boxed(Column(fitted(str(number), 26, 76), words, gap=3), 90, 46)


def _bests(record: Record) -> str:
    bests = (
        (record.best_points, counted(record.best_points, "point")),
        (record.best_streak > 1, f"{record.best_streak} wins in a row"),
        (record.best_blocks, counted(record.best_blocks, "block")),
        (record.best_gold_rush, f"{record.best_gold_rush} in Gold Rush"),
    )
    boasts = ", ".join(words for worth_saying, words in bests if worth_saying)
    return f"Best: {boasts}" if boasts else "No bests yet"
