"""Every saved name, with its wins and its bests."""

from __future__ import annotations

from functools import partial

from blockbuddies.core.words import counted
from blockbuddies.storage.records import Record, Records, bests
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.cup.parts import boxed
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import tinted
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted


class RecordsCard(PagedMenu):
    title = "Records"
    grids = ((1, 4), (1, 5))

    def __init__(self, ui: Ui, records: Records, back: Action) -> None:
        super().__init__(ui, back)
        self._records, self.focus = records, "back"

    def count(self) -> int:
        return len(self._records.by_name)

    def when_empty(self) -> Widget:
        return Label("Play a cup, and your name will be here.", 18, theme.SOFT_TEXT, bold=False)

    def item(self, index: int) -> Widget:
        ranked = sorted(
            self._records.by_name.items(), key=lambda each: (-each[1]["cup_wins"], -each[1]["match_wins"])
        )
        name, record = ranked[index]
        color = theme.ACCENT if record["cup_wins"] else theme.SOFT_TEXT
        figures = {"cup win": record["cup_wins"], "match win": record["match_wins"], "cup": record["cups"]}
        tallies = Row(*(_tally(number, what) for what, number in figures.items()))
        forget = Button(f"forget {name}", Label("Forget", 15), partial(self._ask, name), (84, 36))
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
            self.ui.screens.pop_to(self)
            self.focus = "back"
            self.layout()

        self.ui.screens.push(
            Confirm(
                self.ui,
                f"Forget {name} and their records?",
                "Forget",
                forget,
                partial(self.ui.screens.pop_to, self),
            )
        )


def _tally(number: int, what: str) -> Widget:
    words = Label(what + "s" * (number != 1), 14, theme.SOFT_TEXT, bold=False)
    return boxed(Column(fitted(str(number), 26, 76), words, gap=3), 90, 46)


def _bests(record: Record) -> str:
    boasts = [counted(record["best_points"], "point")] * bool(record["best_points"])
    boasts += [f"{record['best_streak']} wins in a row"] * (record["best_streak"] > 1)
    boasts += (best.words(record[best.key]) for best in bests().values() if record[best.key])
    return f"Best: {', '.join(boasts)}" if boasts else "No bests yet"
