"""The family's story: its people and its cups, the bests in each game, its awards and its rivalries."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import Color
from blockbuddies.core.language import N_, counted, joined, plural, recalled
from blockbuddies.core.library import Library
from blockbuddies.core.words import listed, ordinal
from blockbuddies.party.prizes import Deeds
from blockbuddies.storage.family import GameBests, Lead, Rivalry, award_holders, bests_in, rivalries
from blockbuddies.storage.records import Bests, Records
from blockbuddies.storage.records_file import PastCup, Record
from blockbuddies.ui import theme
from blockbuddies.ui.button import Action, Button
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.dates import long_date
from blockbuddies.ui.figure import Figure
from blockbuddies.ui.game_picture import picture_of
from blockbuddies.ui.paged_menu import PagedMenu
from blockbuddies.ui.party.trophy import trophy
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.seats import tinted
from blockbuddies.ui.widgets import Column, Label, Row, Widget, fitted

HEIGHT, PICTURE, FULL_PAGE = 76, 62, 618
TABS = {"family": N_("Family"), "games": N_("Games"), "awards": N_("Awards"), "rivals": N_("Rivals")}
POINTS = plural("{count} point", "{count} points")
STARS = plural("{count} star", "{count} stars")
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
        self._records, self.focus, self._tab = records, "back", "family"
        self._stars = records.level_stars()
        self._rows: Sequence[Callable[[], Widget]] = ()

    def count(self) -> int:
        return len(self._rows)

    def item(self, index: int) -> Widget:
        return self._rows[index]()

    def when_empty(self) -> Widget:
        return Label(N_("Play a cup, and your name will be here."), 18, theme.SOFT_TEXT, bold=False)

    def compose(self) -> Widget:
        """A tab with nothing to tell is left out."""
        tabs = {tab: rows for tab, rows in self._tabs().items() if rows}
        self._rows, wide = tabs.get(self._tab, ()), self.ui.viewport.wide
        page = super().compose()
        if len(tabs) < 2:
            return page
        chips = (
            Button(
                f"tab {tab}",
                TABS[tab],
                partial(self._show_tab, tab),
                (150, 40) if wide else (90, 38),
                fill=theme.TEXT if tab == self._tab else theme.BUTTON,
            )
            for tab in tabs
        )
        # Every tab is as tall as a full page, so that the tabs stay put.
        room = Widget(page.width, max(page.height, FULL_PAGE))
        room.add(page, 0, 0)
        return Column(Row(*chips), room, gap=14)

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self._turn_to(0)

    def _tabs(self) -> dict[str, list[Callable[[], Widget]]]:
        records = self._records
        people = sorted(
            records.by_name.items(), key=lambda each: (-each[1]["cup_wins"], -each[1]["match_wins"])
        )
        cups: list[Callable[[], Widget]] = [partial(self._cup, cup) for cup in records.story]
        return {
            "family": [*cups[:1], *(partial(self._person, *each) for each in people), *cups[1:]],
            "games": [
                partial(self._game, game, bests)
                for game in self.ui.games
                if (bests := bests_in(records, game))
            ],
            "awards": [partial(self._award, *each) for each in award_holders(records).items()],
            "rivals": [partial(self._rivalry, each) for each in rivalries(records)],
        }

    def _side(self, name: str) -> Side:
        saved = self._records.buddies.get(name)
        return saved.buddy.side() if saved else Side(name, theme.SOFT_TEXT)

    def _game(self, game: str, bests: GameBests) -> Widget:
        figures = [(lead, self._records.bests[game, mode].words) for mode, lead in bests.records.items()]
        figures += [(bests.points, POINTS)] if bests.points else []
        figures += [(bests.stars, STARS)] if bests.stars else []
        figures += [(bests.place, ordinal)] if bests.place and not (bests.wins or figures) else []
        best = joined(", ", (_held(lead, words) for lead, words in figures))
        side = self._side((bests.wins or figures[0][0]).names[0])
        return self._row(
            picture_of(self.ui.games[game], PICTURE - 4, PICTURE - 4),
            side.color,
            self.ui.games.title_of(game),
            _held(bests.wins, DEEDS["match_wins"]) if bests.wins else "",
            N_("Best: {records}", records=best) if figures else "",
        )

    def _award(self, title: str, holders: Counter[str]) -> Widget:
        names = [name if times == 1 else f"{name} ({times})" for name, times in holders.most_common()]
        side = self._side(holders.most_common()[0][0])
        return self._row(
            Figure(side, HEIGHT), side.color, _award_title(title, self.ui.games), listed(names), ""
        )

    def _rivalry(self, rivalry: Rivalry) -> Widget:
        (one, other), (more, fewer) = rivalry
        title = N_("{one} and {other}", one=one, other=other)
        if more == fewer:
            words = counted("Level, at {count} game each", "Level, at {count} games each", more)
        elif fewer:
            words = N_("{name} leads by {more} games to {fewer}", name=one, more=more, fewer=fewer)
        else:
            words = counted("{name} leads by {count} game", "{name} leads by {count} games", more, name=one)
        rival = Figure(self._side(other), HEIGHT, heading=-30)
        return self._row(Figure(self._side(one), HEIGHT, heading=30), theme.PARTY, title, words, "", rival)

    def _person(self, name: str, record: Record) -> Widget:
        side, stars = self._side(name), Deeds(self._stars.get(self._records.ids[name], {})).count()
        forget = Button(f"forget {name}", N_("Forget"), partial(self._ask, name), (66, 28), text_size=14)
        return self._row(
            Figure(side, HEIGHT),
            side.color,
            name,
            _tallies(record, stars),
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


def _held(lead: Lead, words: Callable[[int], str]) -> str:
    return joined("", (words(lead.figure), " (", listed(lead.names), ")"))


def _award_title(stored: str, games: Library) -> str:
    """In the language of the screen."""
    names = (game.short_title for game in games.values())
    titles = (title for name in names for title in (N_("{game} ace", game=name), N_("{game} fan", game=name)))
    return next((title for title in titles if title == stored), recalled(stored))


def _tallies(record: Record, stars: int) -> str:
    """What they have done, and nothing that they have not."""
    deeds: list[str] = [words(record[tally]) for tally, words in DEEDS.items() if record[tally]]
    if stars:
        deeds.append(STARS(stars))
    return joined("  ·  ", deeds) or N_("Their first cup is still to be finished")


def _bests(record: Record, bests: Bests) -> str:
    points, streak = record["best_points"], record["best_streak"]
    boasts: list[str] = [POINTS(points)] if points else []
    if streak > 1:
        boasts.append(counted("{count} win in a row", "{count} wins in a row", streak))
    boasts += (best.words(record[best.key]) for best in bests.values() if record.get(best.key))
    return N_("Best: {records}", records=joined(", ", boasts)) if boasts else ""
