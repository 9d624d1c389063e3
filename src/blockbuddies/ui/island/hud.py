"""The scores beside the plate, the clock over it, and whatever the game is calling."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from blockbuddies.components import Clock, Seat
from blockbuddies.components.island import Announcement, Home, Stars, Team, Venue
from blockbuddies.components.island.rounds import Rounds
from blockbuddies.components.scores import points_by_seat
from blockbuddies.core.buddies import COLORS, Side
from blockbuddies.core.color import INK, WHITE, Color, text_on
from blockbuddies.core.match import Match
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.symbols import ANGULAR
from blockbuddies.core.words import clock
from blockbuddies.render.buddy import ink_on
from blockbuddies.render.marks import draw_symbol
from blockbuddies.render.sketch import Pen
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import icons, theme
from blockbuddies.ui.figure import Figure, name_tag
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.stars import StarRow
from blockbuddies.ui.twists import twist_icon
from blockbuddies.ui.widgets import Column, Drawing, Label, Panel, Row, Widget, fitted, grid

HURRY_SECONDS = 10
SCORE_TICKS = 15  # a score that changes all the time is drawn only this often
CALL_HEIGHT = 52
SKY = 84  # above the play, for the clock and the calls


class IslandHud(Hud):
    def __init__(
        self, ui: Ui, stage: Stage, pause: Callable[[], None], match: Match, sides: Sequence[Side]
    ) -> None:
        area, wide, margin = ui.free_area, ui.viewport.wide, theme.MARGIN
        self._match = match
        self._clock = Label("0:00", 30, width=84)
        self._stars = [StarRow(each.count, 30) for each in match.every(Stars)]
        twists = [twist_icon(venue.twist, 30) for venue in match.every(Venue) if venue.twist]
        self._rounds = [Label("", 20, theme.SOFT_TEXT, width=54) for _ in match.every(Rounds)]
        top = Panel(Row(self._clock, *self._rounds, *self._stars, *twists), (14, 7), radius=30)
        self._scores = [Label("0", 30 if wide else 20, width=66 if wide else 44) for _ in sides]
        teams = {seat.number: team for seat, team in match.query(Seat, Team)}
        # A cup shuffles the seats, so they go by colour, which is a player's own all evening.
        colors = [color for color, _ in COLORS.values()]
        order = sorted(range(len(sides)), key=lambda n: colors.index(sides[n].color))
        half = (len(order) + 1) // 2
        if len(set(teams.values())) == 2:  # each team gets the column on its own side
            left = min(match.query(Team, Home), key=lambda each: each[1].x, default=(teams[min(teams)],))[0]
            order.sort(key=lambda n: teams.get(n + 1) != left)
            half = [*teams.values()].count(left)
        chips = [_chip(sides[n], self._scores[n], teams.get(n + 1), wide) for n in order]
        corners: dict[Widget, Point] = {top: ((area.width - top.width) / 2, margin)}
        if wide:
            beside = chips[0].width + 2 * margin
            for column, x in (
                (Column(*chips[:half]), margin),
                (Column(*chips[half:]), area.width - beside + margin),
            ):
                corners[column] = (x, max(64, (area.height - column.height) * 0.56))
            self.plate_area = Rect(beside - margin, SKY, area.width - beside + margin, area.height)
            self._call_at = (area.width / 2, margin + top.height + 4)
        else:
            table = grid(chips, 4 if len(chips) > 3 else len(chips), 4)
            corners[table] = ((area.width - table.width) / 2, margin + top.height + 8)
            self._call_at = (area.width / 2, corners[table][1] + table.height + 10)
            self.plate_area = area._replace(top=self._call_at[1] + CALL_HEIGHT / 2)
        super().__init__(ui, stage, pause, corners)
        self.call: Widget | None = None
        self._called = Announcement()
        self._points: list[int] = []
        self._scored_at = 0

    def update(self) -> None:
        match = self._match
        seconds, stars = match.the(Clock).seconds_left, [each.count for each in match.every(Stars)]
        if not self._points or not 0 <= match.ticks - self._scored_at < SCORE_TICKS:
            self._points, self._scored_at = points_by_seat(match), match.ticks
            left = match.the(Clock).ticks_left
            for label, rounds in zip(self._rounds, match.every(Rounds), strict=True):
                label.set_text(f"{rounds.number}/{rounds.count}")
                left = rounds.ticks_left if rounds.phase else next(iter(rounds.phases.values()))
            self._clock.set_text(clock(left))
            self._clock.set_color(theme.WARNING if seconds <= HURRY_SECONDS else theme.TEXT)
            for label, points in zip(self._scores, self._points, strict=True):
                label.set_text(str(points))
                leads = points == max(self._points) > min(self._points) and not self._stars
                label.set_color(theme.ACCENT if leads else theme.TEXT)
            for row, count in zip(self._stars, stars, strict=True):
                row.light(count)
        texts = (label.text for label in (self._clock, *self._rounds))
        self.refresh((*texts, *self._points, *(row.lit for row in self._stars)))
        if (call := match.the(Announcement)) != self._called:
            self._announce(replace(call))

    def _announce(self, call: Announcement) -> None:
        self._called = call
        if self.call:
            self.children.remove(self.call)
            self.call.destroy()
        self.call = None
        if call.text:
            color, symbol = PAINTS[call.paint] if call.paint else (theme.ACCENT, "")
            ink, size = text_on(color, ink_on(color)), 40 if call.paint else 24
            marks = (
                [Drawing(size, size, lambda pen, at: _draw_call(pen, symbol, at, size, ink, call.crossed))]
                if symbol
                else []
            )
            self.call = Panel(
                Row(*marks, fitted(call.text, size, 330, ink), gap=12),
                (22, 6),
                fill=color,
                edge=WHITE if call.paint else INK,
                radius=40,
            )
            self.add(self.call, self._call_at[0] - self.call.width / 2, self._call_at[1])


def _draw_call(pen: Pen, symbol: str, at: Point, size: float, ink: Color, crossed: bool) -> None:
    draw_symbol(pen, symbol, at, size, ink)
    if crossed:
        icons.cross(pen, at, WHITE, 0.62 * size, width=11)
        icons.cross(pen, at, PAINTS["red"][0], 0.62 * size, width=6)


def _chip(side: Side, score: Widget, team: Team | None, wide: bool) -> Widget:
    chip = Widget(140, 64) if wide else Widget(90, 42)
    if wide:
        chip.add(Figure(side, 64), -2, 0)
        words = Column(name_tag(side, 17, 98), score, gap=5)
        chip.add(words, 40 + (100 - words.width) / 2, (chip.height - words.height) / 2)
    else:
        chip.add_centered(Column(name_tag(side, 15, chip.width), score, gap=3))
    if team:
        size = 24 if wide else 15
        badge = Drawing(size, size, lambda pen, at: _draw_team(pen, team, at, size))
        chip.add(badge, chip.width - size, chip.height - size)
    return Panel(chip, (6, 4), radius=16)


def _draw_team(pen: Pen, team: Team, at: Point, size: float) -> None:
    """A team's symbol, as on the banner that its players wear."""
    color = PAINTS[team.paint][0]
    radius = size * (0.12 if team.symbol in ANGULAR else 0.5)
    pen.box(at, (size, size), color, radius=radius, border=1.5, edge=WHITE)
    draw_symbol(pen, team.symbol, at, size * 0.62, ink_on(color))
