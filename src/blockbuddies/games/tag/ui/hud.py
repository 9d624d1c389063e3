"""The score or the hearts, and the clock."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import Round
from blockbuddies.core.language import N_
from blockbuddies.core.match import Match
from blockbuddies.core.words import clock
from blockbuddies.games.tag.arena import SMALL_GROUP
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.games.tag.scene.voxel.solids import pixels
from blockbuddies.games.tag.sounds import HURRY_SECONDS
from blockbuddies.games.tag.ui.wording import DECIDER, duel_round_name, round_name
from blockbuddies.render.sketch import Pen
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.figure import name_tag, token
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.readout import readout
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, dot, grid

HEART = ".HH.HH. HHHHHHH HHHHHHH .HHHHH. ..HHH.. ...H..."
GHOST = "..GGGGG.. .GGGGGGG. GG.GGG.GG GG.GGG.GG GGGGGGGGG GGGG.GGGG GGGGGGGGG G.GG.GG.G"
HEART_PITCH = 25


def around(clock: Widget, chips: Sequence[Widget], wide: bool) -> Widget:
    """A chip for each seat: on both sides of the clock, or in rows under it."""
    half, crowd = (len(chips) + 1) // 2, len(chips) > SMALL_GROUP
    if wide:
        return Row(*chips[:half], clock, *chips[half:], gap=4 if crowd else 8)
    return Column(clock, grid(chips, half, 3) if crowd else grid(chips, 2))


class TagHud(Hud):
    """A subclass arranges the clock with its own way of showing the scores."""

    def __init__(self, ui: Ui, stage: Stage, pause: Callable[[], None], match: Match, style: Style) -> None:
        self._match, self._style = match, style
        self._clock = Label("0:00", 30, width=84)
        top = self._arrange(Panel(self._clock, (12, 7), radius=30), ui.viewport.wide)
        self.bottom = theme.MARGIN + top.height
        super().__init__(ui, stage, pause, {top: ((ui.free_area.width - top.width) / 2, theme.MARGIN)})

    def update(self) -> None:
        seconds = self._match.the(Clock).seconds_left
        self._clock.set_text(clock(self._match.the(Clock).ticks_left))
        self._clock.set_color(theme.WARNING if seconds <= HURRY_SECONDS else theme.TEXT)
        points = tuple(score.points for score in self._match.every(Score))
        self._show_scores(points)
        self.refresh((seconds, self._summary(points), len(self._match.every(Round))))

    def _summary(self, points: tuple[int, ...]) -> Hashable:
        """A change in this is drawn at once. Any other waits for the clock's next second."""
        return points

    def _arrange(self, clock: Widget, wide: bool) -> Widget:
        raise NotImplementedError

    def _show_scores(self, points: tuple[int, ...]) -> None:
        raise NotImplementedError


class DuelHud(TagHud):
    def _arrange(self, clock: Widget, wide: bool) -> Widget:
        party, sides = self._style.party, self._style.sides
        self._score = readout([self._tally(0, 0)], 28, 76 if party else 218)
        self._round = readout([DECIDER, round_name(12)], 20, 84)
        red, blue = (
            name_tag(side, 24, 150 if wide else 92)
            if party
            else token(side, 22)
            if side.boost
            else dot(side.color, 8)
            for side in sides
        )
        score = Panel(Row(red, self._score, blue, gap=4), (16, 8), radius=30)
        round_ = Panel(self._round, (12, 12), radius=30)
        return Row(round_, score, clock) if wide else Column(score, Row(round_, clock))

    def _show_scores(self, points: tuple[int, ...]) -> None:
        self._score.set_text(self._tally(*points))
        self._round.set_text(duel_round_name(self._match))

    def _tally(self, red: int, blue: int) -> str:
        return f"{red} - {blue}" if self._style.party else N_("Red: {red} - Blue: {blue}", red=red, blue=blue)


class QuickHud(TagHud):
    def _arrange(self, clock: Widget, wide: bool) -> Widget:
        scores = self._match.every(Score)
        self._lives = tuple(score.points for score in scores)
        lost = [round_.loser for round_ in self._match.every(Round)].count(1)
        self._slots = self._lives[0] + lost
        self._hearts = [
            Drawing(HEART_PITCH * self._slots, 24, partial(self._draw_hearts, s.seat)) for s in scores
        ]
        return around(clock, [self._chip(score.seat, wide) for score in scores], wide)

    def _chip(self, seat: int, wide: bool) -> Widget:
        side, hearts = self._style.sides[seat - 1], self._hearts[seat - 1]
        if len(self._hearts) > SMALL_GROUP:
            chip = Widget(92 if wide else 86, 44)
            chip.add_centered(Column(name_tag(side, 16, chip.width), hearts, gap=2))
            return Panel(chip, (5, 4), radius=14)
        if self._style.party or side.boost:
            return Panel(Row(name_tag(side, 22, 116 if wide else 84), hearts), (10, 10), radius=30)
        return Panel(Row(Label(f"P{seat}", 24, side.color, width=32), hearts), (14, 10), radius=30)

    def _show_scores(self, points: tuple[int, ...]) -> None:
        if points != self._lives:
            self._lives = points
            for hearts in self._hearts:
                hearts.redraw()

    def _draw_hearts(self, seat: int, pen: Pen, _: Point) -> None:
        for place in range(self._slots):
            color = theme.HEART if place < self._lives[seat - 1] else theme.BUTTON
            pixels(pen, HEART, (HEART_PITCH * (place + 0.5), 21), 3, {"H": color})


class GhostHud(QuickHud):
    def _draw_hearts(self, seat: int, pen: Pen, middle: Point) -> None:
        if self._lives[seat - 1]:
            super()._draw_hearts(seat, pen, middle)
        else:
            pixels(pen, GHOST, (middle[0], 24), 3, {"G": theme.TEXT})
