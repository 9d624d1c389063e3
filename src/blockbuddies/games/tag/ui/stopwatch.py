"""The live bars and the wording of Stopwatch."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from blockbuddies.components import Clock, Score
from blockbuddies.components.tag import Champion, Round, Target
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.match import Match
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.tag.arena import SMALL_GROUP
from blockbuddies.games.tag.scene.style import Style
from blockbuddies.games.tag.scene.voxel.solids import pixels
from blockbuddies.games.tag.state import it_of
from blockbuddies.games.tag.ui.hud import TagHud, around
from blockbuddies.games.tag.ui.wording import TIME_UP, Announcement, Wording
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point
from blockbuddies.systems.tag.crown_least_time import leader
from blockbuddies.ui import theme
from blockbuddies.ui.figure import name_tag
from blockbuddies.ui.readout import readout
from blockbuddies.ui.result import Standing
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Drawing, Panel, Row, Widget

CROWN = "C..C..C CC.C.CC CCCCCCC CCCCCCC CCCCCCC"
BAR_HEIGHT, CROWD_BAR, SHORT_BAR, LONG_BAR = 12, 88, 150, 250
FULL_BAR = 1.6  # times an even share of the rounds so far


def _progress(number: int, total: int) -> str:
    return N_("{done} of {total}", done=number, total=total)


def _time(seconds: float) -> str:
    # Translators: seconds, as short as can be.
    return N_("{seconds}s", seconds=seconds)


class StopwatchHud(TagHud):
    """The bars move all the time, so they lie over the kept readouts, which change once a second."""

    def __init__(self, ui: Ui, stage: Stage, pause: Callable[[], None], match: Match, style: Style) -> None:
        super().__init__(ui, stage, pause, match, style)
        self._places = [track.bounds(self.gui) for track in self._tracks]
        self._bars = Sketch(self.gui)
        self._it = 0
        self.lengths: list[int] = []

    def _arrange(self, clock: Widget, wide: bool) -> Widget:
        seats = [score.seat for score in self._match.every(Score)]
        crowd = len(seats) > SMALL_GROUP
        width = CROWD_BAR if crowd else LONG_BAR if wide and len(seats) == 2 else SHORT_BAR
        self._leader: int | None = None
        self._round = readout([_progress(8, 8)], 18, 76)
        self._times = [readout([_time(88)], 14, 28) if crowd else readout([_time(88)], 18, 44) for _ in seats]
        self._crowns = [Drawing(21, 15, partial(self._draw_crown, seat)) for seat in seats]
        self._tracks = [Drawing(width, BAR_HEIGHT, _draw_track) for _ in seats]
        return around(
            Column(clock, Panel(self._round, (6, 2)), gap=2)
            if crowd and wide
            else Row(Panel(self._round, (6, 13), radius=30), clock),
            [self._chip(seat, width) for seat in seats],
            wide,
        )

    def _chip(self, seat: int, width: float) -> Widget:
        side, time, crown = self._style.sides[seat - 1], self._times[seat - 1], self._crowns[seat - 1]
        if width == CROWD_BAR:
            foot = Row(crown, time, gap=width - crown.width - time.width)
            return Panel(
                Column(name_tag(side, 15, width), foot, self._tracks[seat - 1], gap=2), (5, 5), radius=12
            )
        who = Row(name_tag(side, 18, width - 70), crown, gap=4)
        heading = Row(who, time, gap=width - who.width - time.width)
        return Panel(Column(heading, self._tracks[seat - 1], gap=4), (12, 8), radius=16)

    def _summary(self, points: tuple[int, ...]) -> Hashable:
        return self._leader

    def _show_scores(self, points: tuple[int, ...]) -> None:
        match = self._match
        self._round.set_text(_progress(len(match.every(Round)), match.the(Target).count))
        for label, ticks in zip(self._times, points, strict=True):
            label.set_text(_time(ticks // TICKS_PER_SECOND))
        if (ahead := leader(match.every(Score))) != self._leader:
            self._leader = ahead
            for crown in self._crowns:
                crown.redraw()
        full = max(*points, FULL_BAR * len(match.every(Round)) * match.the(Clock).length / len(points))
        room = self._places[0].width - BAR_HEIGHT
        lengths = [BAR_HEIGHT + round(room * ticks / full) for ticks in points]
        it = it_of(match)
        if (lengths, it) != (self.lengths, self._it):
            self.lengths, self._it = lengths, it
            with self._bars.redraw() as pen:
                self._draw_bars(pen)

    def _draw_bars(self, pen: Pen) -> None:
        for seat, (place, length) in enumerate(zip(self._places, self.lengths, strict=True), start=1):
            y = place.center[1]
            pen.box(
                (place.left + length / 2, y),
                (length, BAR_HEIGHT),
                self._style.colors[seat],
                radius=BAR_HEIGHT,
            )
            if seat == self._it:  # the bar that is growing
                pen.disc((place.left + length - BAR_HEIGHT / 2, y), BAR_HEIGHT / 3, theme.TEXT)

    def _draw_crown(self, seat: int, pen: Pen, middle: Point) -> None:
        if seat == self._leader:
            pixels(pen, CROWN, (middle[0], 2 * middle[1]), 3, {"C": theme.ACCENT})


def _draw_track(pen: Pen, middle: Point) -> None:
    pen.box(middle, (2 * middle[0], BAR_HEIGHT), theme.BUTTON, radius=BAR_HEIGHT)


class StopwatchWording(Wording):
    score_caption = N_("The least time as IT wins")

    def standings(self, match: Match) -> list[Standing]:
        """A bar is the longer, the less time its player was IT."""
        scores = match.every(Score)
        most = 1.2 * max(s.points for s in scores)
        return [
            Standing(
                self._names[s.seat],
                self._colors[s.seat],
                s.points // TICKS_PER_SECOND,
                _time(_seconds(s.points)),
                most - s.points,
            )
            for s in scores
        ]

    def _round_name(self, match: Match) -> str:
        return N_("Round {number} of {total}", number=len(match.every(Round)), total=match.the(Target).count)

    def _verdict(self, match: Match, loser: int) -> Announcement:
        scores, over = match.every(Score), bool(match.every(Champion))
        ahead = leader(scores)
        if ahead is None:
            return Announcement(TIME_UP, NC_("result", "Draw") if over else N_("Neck and neck"), theme.TEXT)
        name = self._names[ahead]
        headline = N_("{name} wins", name=name) if over else N_("{name} leads", name=name)
        time = N_("{seconds}s as IT", seconds=_seconds(scores[ahead - 1].points))
        return Announcement(TIME_UP, headline, self._colors[ahead], (time,))


def _seconds(ticks: int) -> float:
    """Cut short rather than rounded, so that it agrees with the HUD's whole seconds."""
    return ticks * 10 // TICKS_PER_SECOND / 10
