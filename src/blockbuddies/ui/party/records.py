"""The family's story: everyone with their buddy and their bests, and then each cup that they have played."""

from __future__ import annotations

from functools import partial

from blockbuddies.core.buddies import USUAL_SIDES
from blockbuddies.core.color import Color
from blockbuddies.core.language import N_, counted, joined, plural
from blockbuddies.core.words import listed
from blockbuddies.storage.records import Bests, PastCup, Record, Records
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.dates import long_date
from blockbuddies.ui.figure import Figure
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.party.trophy import trophy
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import tinted
from blockbuddies.ui.widgets import Column, Label, Widget, fitted

HEIGHT, PICTURE = 76, 62
DEEDS = {
    "cup_wins": plural("Won {count} cup", "Won {count} cups"),
    "match_wins": plural("Won {count} game", "Won {count} games"),
    "cups": plural("Played {count} cup", "Played {count} cups"),
}


class RecordsCard(PagedMenu):
    title = N_("Records")
    grids = ((1, 5), (2, 5))

    def __init__(self, ui: Ui, records: Records, back: Action) -> None:
        super().__init__(ui, back)
        self._records, self.focus = records, "back"

    def count(self) -> int:
        return len(self._records.by_name) + len(self._records.story)

    def when_empty(self) -> Widget:
        return Label(N_("Play a cup, and your name will be here."), 18, theme.SOFT_TEXT, bold=False)

    def item(self, index: int) -> Widget:
        """The latest cup, then the people, then the earlier cups."""
        people = sorted(
            self._records.by_name.items(), key=lambda each: (-each[1]["cup_wins"], -each[1]["match_wins"])
        )
        items: list[PastCup | tuple[str, Record]] = [
            *self._records.story[:1],
            *people,
            *self._records.story[1:],
        ]
        told = items[index]
        return self._cup(told) if isinstance(told, PastCup) else self._person(*told)

    def _person(self, name: str, record: Record) -> Widget:
        saved = self._records.buddies.get(name)
        side = (
            saved.buddy.side()
            if saved
            else USUAL_SIDES[0]._replace(color=theme.SOFT_TEXT, symbol="", hat="studs")
        )
        forget = Button(f"forget {name}", N_("Forget"), partial(self._ask, name), (66, 28), text_size=14)
        return self._row(
            Figure(side, HEIGHT),
            side.color,
            name,
            _tallies(record),
            _bests(record, self._records.bests),
            forget,
        )

    def _cup(self, cup: PastCup) -> Widget:
        who = listed(cup.winners)
        if len(cup.winners) == 1:
            title = counted(
                "{name} won by {count} point", "{name} won by {count} points", cup.margin, name=who
            )
        else:
            title = N_("{names} shared the cup", names=who)
        against = N_("Against {names}", names=listed(cup.others)) if cup.others else ""
        return self._row(trophy(48), theme.ACCENT, title, long_date(cup.day), against)

    def _row(
        self, picture: Widget, color: Color, title: str, first: str, second: str, button: Widget | None = None
    ) -> Widget:
        row = Widget(520 if self.ui.viewport.wide else 372, HEIGHT)
        room = row.width - PICTURE - 8
        lines = (
            fitted(line, size, room, theme.SOFT_TEXT) for line, size in ((first, 16), (second, 14)) if line
        )
        words = Column(fitted(title, 24, room - 72 * bool(button), color), *lines, gap=6, align=0)
        row.add(picture, (PICTURE - picture.width) / 2, (HEIGHT - picture.height) / 2)
        row.add(words, PICTURE + 6, (HEIGHT - words.height) / 2)
        if button:
            row.add(button, row.width - button.width, 0)
        return tinted(row, color, (8, 6))

    def _undo(self, put_back: Action) -> None:
        put_back()
        self.more, self.focus = (), "back"
        self.layout()

    def _ask(self, name: str) -> None:
        def forget() -> None:
            self.more = [("undo", N_("Undo"), partial(self._undo, self._records.forget(name)))]
            self.ui.screens.pop_to(self)
            self.focus = "back"
            self.layout()

        self.ui.screens.push(
            Confirm(
                self.ui,
                N_("Forget {name} and their records?", name=name),
                N_("Forget"),
                self.ui.not_by_phone(forget),
                partial(self.ui.screens.pop_to, self),
            )
        )


def _tallies(record: Record) -> str:
    """What they have done, and nothing that they have not."""
    deeds = (words(record[tally]) for tally, words in DEEDS.items() if record[tally])
    return joined("  ·  ", deeds) or N_("Their first cup is still to be finished")


def _bests(record: Record, bests: Bests) -> str:
    points, streak = record["best_points"], record["best_streak"]
    boasts: list[str] = [counted("{count} point", "{count} points", points)] if points else []
    if streak > 1:
        boasts.append(counted("{count} win in a row", "{count} wins in a row", streak))
    boasts += (best.words(record[best.key]) for best in bests.values() if record.get(best.key))
    return N_("Best: {records}", records=joined(", ", boasts)) if boasts else ""
