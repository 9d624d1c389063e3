"""A level's name, its coins and its three aims, as pictures, and the keys of whoever plays."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.components import Clock
from blockbuddies.core.language import N_, counted
from blockbuddies.core.match import Match
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.adventure.level import NAMES, OWN, STARS, has_boss, title_of
from blockbuddies.games.adventure.parts import Door, Script, Tally
from blockbuddies.games.adventure.stars import challenge_count
from blockbuddies.games.adventure.story import Story
from blockbuddies.games.adventure.ui import pictures
from blockbuddies.render.sketch import Pen
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Drawing, Label, Panel, Row, Widget, fitted

ISLAND_SAVED, HOME_AGAIN = N_("Island saved!"), N_("Home at last!")
CHAPTER_TITLES = {"island": ISLAND_SAVED, "ending": HOME_AGAIN}
CLOCK_STEPS = 24  # of the stopwatch, which shows no digits, so that it hurries nobody


def challenge_words(tally: Tally) -> str:
    most = tally.challenge.most
    return {
        "coins": N_("Find every coin"),
        "seconds": counted("Finish within {count} second", "Finish within {count} seconds", most),
        "swims": N_("Stay dry"),
        "bricks": counted("Build only {count} time", "Build only {count} times", most),
    }[tally.challenge.kind]


class AdventureHud(Hud):
    def __init__(
        self, ui: Ui, stage: Stage, pause: Callable[[], None], match: Match, legend: Widget | None
    ) -> None:
        area, self._match, self._wide = ui.free_area, match, ui.viewport.wide
        self._drawings: list[Drawing] = []
        self._coins: Label | None = None  # made only if it shows, since nothing else would destroy it
        self._bricks_set: Label | None = None
        self._challenge, self._drawn = Widget(), self._progress()
        self._clock: Label | None = None
        if match.the(Tally).level == OWN:
            rows = self._course_rows()
        else:
            rows = self._map_rows() if match.every(Door) else self._level_rows()
        corners: dict[Widget, Point] = {}
        bottom: float = theme.MARGIN
        for row in [Row(*rows, gap=24)] if self._wide else rows:  # the first fits between the corner buttons
            panel = Panel(row, (16, 7), radius=22)
            corners[panel] = ((area.width - panel.width) / 2, bottom)
            bottom += max(panel.height, theme.CORNER_BUTTON) + 6
        self.plate_area = area._replace(top=bottom)
        if legend:
            panel = Panel(legend, (14, 6), radius=16)
            corners[panel] = ((area.width - panel.width) / 2, area.height - panel.height - 6)
            self.plate_area = self.plate_area._replace(bottom=area.height - panel.height)
        super().__init__(ui, stage, pause, corners)

    def update(self) -> None:
        tally, progress = self._match.the(Tally), self._progress()
        count, wanted = challenge_count(tally, self._match.the(Clock))
        if self._coins:
            self._coins.set_text(f"{tally.coins}/{tally.all_coins}")
        if self._bricks_set:
            self._bricks_set.set_text(f"{count}/{wanted}")
        seconds = self._match.the(Clock).elapsed // TICKS_PER_SECOND if self._clock else 0
        if self._clock:
            self._clock.set_text(N_("{seconds} s", seconds=seconds))
        self._challenge.gui.set_alpha_scale(0.55 if count > wanted else 1)
        if progress != self._drawn:
            self._drawn = progress
            for drawing in self._drawings:
                drawing.redraw()
        self.refresh((progress, tally.bricks, count > wanted, seconds))

    def _progress(self) -> object:
        """All that the drawings show."""
        tally = self._match.the(Tally)
        return tally.gold, tally.hits, tally.coins, self._time_used()

    def _time_used(self) -> float:
        tally = self._match.the(Tally)
        seconds, most = challenge_count(tally, self._match.the(Clock))
        if tally.challenge.kind != "seconds":
            return 0
        return min(1, CLOCK_STEPS * seconds // (most + 1) / CLOCK_STEPS)

    def _map_rows(self) -> list[Widget]:
        chapter = next((story.chapter for story in self._match.every(Story)), "")
        stars = sum(len(door.stars) for door in self._match.every(Door))
        star = Drawing(26, 30, lambda pen, at: pictures.small_star(pen, at, True, 12))
        return [
            fitted(CHAPTER_TITLES.get(chapter, title_of(0)), 24, 320 if self._wide else 230),
            Row(star, Label(f"{stars}/{len(STARS) * len(NAMES)}", 20), gap=6),
        ]

    def _level_rows(self) -> list[Widget]:
        tally, wide = self._match.the(Tally), self._wide
        strength = [self._drawing(78, lambda pen, at, now: pictures.strength(pen, at, now.hits))]
        strength = strength * has_boss(tally.level)
        title = fitted(title_of(tally.level), 24, 200 if wide else 230 - 86 * len(strength))
        self._bricks_set = Label("", 20, width=58) if tally.challenge.kind == "bricks" else None
        self._challenge = Row(
            self._drawing(42, self._draw_challenge),
            *([self._bricks_set] if self._bricks_set else []),
            *([fitted(challenge_words(tally), 16, 190, theme.SOFT_TEXT)] if wide else []),
            gap=4,
        )
        goal = [fitted(N_("Reach the flag"), 16, 130)] if wide and tally.level == 1 else []
        aims = Row(self._drawing(34, _draw_flag), *goal), self._drawing(42, _draw_gold), self._challenge
        return [Row(title, *strength), Row(*self._coin_count(), *aims, gap=14)]

    def _course_rows(self) -> list[Widget]:
        """A player's course is a race against the clock, and earns no stars."""
        self._clock = Label("", 24, theme.ACCENT, width=76)
        title = fitted(self._match.the(Script).level.name, 24, 260 if self._wide else 230)
        return [title, Row(*self._coin_count(), self._clock, gap=14)]

    def _coin_count(self) -> list[Widget]:
        if not self._match.the(Tally).all_coins:
            return []
        self._coins = Label("", 20, width=58)
        return [Row(Drawing(26, 30, pictures.coin), self._coins, gap=2)]

    def _drawing(self, width: float, draw: Callable[[Pen, Point, Tally], None]) -> Drawing:
        self._drawings.append(Drawing(width, 30, lambda pen, at: draw(pen, at, self._match.the(Tally))))
        return self._drawings[-1]

    def _draw_challenge(self, pen: Pen, at: Point, tally: Tally) -> None:
        pictures.challenge(pen, (at[0] - 5, at[1]), tally.challenge.kind, self._time_used())
        _draw_reward(pen, at, tally.challenge.kind == "coins" and tally.coins == tally.all_coins)


def _draw_flag(pen: Pen, at: Point, tally: Tally) -> None:
    pictures.flag(pen, (at[0] - 4, at[1]))
    _draw_reward(pen, (at[0] - 5, at[1]), tally.finished)


def _draw_gold(pen: Pen, at: Point, tally: Tally) -> None:
    pictures.gold(pen, (at[0] - 5, at[1]))
    _draw_reward(pen, at, tally.gold)


def _draw_reward(pen: Pen, at: Point, earned: bool) -> None:
    """The star that an aim is worth."""
    pictures.small_star(pen, (at[0] + 12, at[1] + 8), earned, 8)
