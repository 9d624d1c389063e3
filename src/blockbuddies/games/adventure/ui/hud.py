"""A level's name and its three aims, as pictures, and the keys of whoever plays."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.components import Clock
from blockbuddies.core.color import INK, WHITE, faded, rgb
from blockbuddies.core.language import N_, counted
from blockbuddies.core.match import Match
from blockbuddies.games.adventure.level import BOSS_HITS, OWN, has_boss, title_of
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.games.adventure.stars import challenge_count
from blockbuddies.render.marks import draw_symbol
from blockbuddies.render.sketch import Pen
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point
from blockbuddies.ui import icons, theme
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, fitted

ORANGE, WATER, BERRY = rgb(0xFF9124), rgb(0x2FC4FF), rgb(0xFF4F8E)


def draw_flag(pen: Pen, at: Point) -> None:
    x, y = at
    pen.line((x - 8, y + 13), (x - 8, y - 13), 3, WHITE)
    pen.box((x + 2, y - 6), (18, 13), BERRY, radius=2)


def draw_gold(pen: Pen, at: Point, found: bool = True) -> None:
    color = theme.ACCENT if found else faded(theme.ACCENT, 0.3)
    pen.box((at[0], at[1] + 3), (28, 14), color, radius=3)
    for side in (-1, 1):
        pen.box((at[0] + 7 * side, at[1] - 7), (9, 5), color, radius=2)


def draw_hearts(pen: Pen, at: Point, hits: int) -> None:
    for number in range(BOSS_HITS):
        color = BERRY if number < BOSS_HITS - hits else faded(WHITE, 0.25)
        draw_symbol(pen, "heart", (at[0] + 26 * (number - 1), at[1]), 22, color)


def draw_challenge(pen: Pen, at: Point, kind: str) -> None:
    x, y = at
    if kind == "bricks":
        icons.cube(pen, at, 14, ORANGE)
    elif kind == "swims":
        pen.polygon([(x, y - 14), (x + 8, y), (x - 8, y)], WATER)
        pen.disc((x, y + 4), 9, WATER)
    elif kind == "seconds":
        pen.disc(at, 13, WHITE)
        pen.path([(x, y - 8), at, (x + 6, y + 3)], 2.5, INK)
    else:
        pen.disc(at, 12, theme.ACCENT)
        pen.disc(at, 6, faded(WHITE, 0.6))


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
        area, tally, wide = ui.free_area, match.the(Tally), ui.viewport.wide
        self._match, self._count = match, Label("", 22, width=0 if tally.challenge.kind == "swims" else 64)
        self._gold = Drawing(34, 30, lambda pen, at: draw_gold(pen, at, match.the(Tally).gold))
        self._found = tally.gold, tally.hits
        name = match.the(Script).level.name if tally.level == OWN else title_of(tally.level)
        title: Widget = fitted(name, 24, 200)
        self._drawings = [self._gold]
        if has_boss(tally.level):
            self._drawings.append(
                Drawing(78, 30, lambda pen, at: draw_hearts(pen, at, match.the(Tally).hits))
            )
            title = Row(title, self._drawings[-1])
        self._challenge = Row(
            Drawing(30, 30, lambda pen, at: draw_challenge(pen, at, tally.challenge.kind)),
            fitted(challenge_words(tally), 17, 190 if wide else 130, theme.SOFT_TEXT),
            self._count,
            gap=6,
        )
        goal = [fitted(N_("Reach the flag"), 17, 120)] if wide else []
        aims = Row(
            Row(Drawing(24, 30, draw_flag), *goal, gap=6), self._gold, self._challenge, gap=16 if wide else 6
        )
        if not tally.level:
            aims.destroy()
        content = (Row(title, aims, gap=24) if wide else Column(title, aims, gap=4)) if tally.level else title
        top = Panel(content, (18, 8), radius=26)
        corners: dict[Widget, Point] = {top: ((area.width - top.width) / 2, theme.MARGIN)}
        self.plate_area = area._replace(top=top.height + theme.MARGIN)
        if legend:
            panel = Panel(legend, (14, 6), radius=16)
            corners[panel] = ((area.width - panel.width) / 2, area.height - panel.height - 6)
            self.plate_area = self.plate_area._replace(bottom=area.height - panel.height)
        super().__init__(ui, stage, pause, corners)

    def update(self) -> None:
        tally = self._match.the(Tally)
        count, wanted = challenge_count(tally, self._match.the(Clock))
        if tally.level:
            left = str(max(0, wanted - count))
            self._count.set_text({"coins": f"{count}/{wanted}", "swims": ""}.get(tally.challenge.kind, left))
            self._challenge.gui.set_alpha_scale(0.35 if count > wanted else 1)
            if (tally.gold, tally.hits) != self._found:
                self._found = tally.gold, tally.hits
                for drawing in self._drawings:
                    drawing.redraw()
        self.refresh((count, self._found))
