"""Scores, the clock, the status line and both gauges."""

from __future__ import annotations

from collections.abc import Callable

from blockbuddies.components import Clock, Score
from blockbuddies.components.blocks import Cursor
from blockbuddies.core.events.blocks import BlockClaimed, BlockEdited, BlockPlaced, BlockRemoved
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.board import blocks_of
from blockbuddies.games.blocks.sounds import TICKING_SECONDS
from blockbuddies.render.blocks.palette import SEAT_COLORS
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.ui import theme
from blockbuddies.ui.blocks.gauge import Gauge
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, dot

FIRST_STATUS = "Blue and orange race to own the board."


def status_of(edit: BlockEdited) -> str:
    match edit:
        case BlockPlaced():
            return f"P{edit.seat} placed {edit.color}"
        case BlockClaimed():
            return f"P{edit.seat} claimed a block"
        case BlockRemoved():
            return f"P{edit.seat} removed a block"
    return f"P{edit.seat} recolored a block {edit.color}"


class BlocksHud(Hud):
    def __init__(self, ui: Ui, stage: Stage, pause: Callable[[], None]) -> None:
        area, wide = ui.free_area, ui.viewport.wide
        size = 28 if wide else 24
        self._scores = [Label(f"P{seat} 0", size, width=size * 4.2) for seat in SEAT_COLORS]
        self._clock = Label("Build Jam", size, width=size * 7.6)
        self._status = Label(FIRST_STATUS, 16 if wide else 14, bold=False, width=300 if wide else 266)
        self._gauges = [Gauge(seat, upright=wide) for seat in SEAT_COLORS]
        clock, status = Panel(self._clock, (14, 10), radius=30), Panel(self._status, (10, 5))
        first, second = (
            Panel(Row(dot(color, size / 3), score, gap=2), (14, 10) if wide else (34, 6), radius=30)
            for color, score in zip(SEAT_COLORS.values(), self._scores, strict=True)
        )
        margin = theme.MARGIN
        left, right = self._gauges
        corners: dict[Widget, Point] = {}
        if wide:
            top = Column(Row(first, clock, second), status, gap=5)
            side = 2 * margin + left.width
            for gauge, x in ((left, 2 * margin), (right, area.width - side)):
                corners[gauge] = (x, max((area.height - gauge.height) / 2, theme.CORNER_BUTTON + 2 * margin))
        else:
            top = Column(
                clock, Row(Column(first, left, gap=4), Column(second, right, gap=4), gap=6), status, gap=5
            )
            side = 0
        corners[top] = ((area.width - top.width) / 2, margin)
        super().__init__(ui, stage, pause, corners)
        self.board_area = Rect(side, margin + top.height, area.width - side, area.height).inset(6)

    def show(self, match: Match, status: str) -> None:
        seconds = match.the(Clock).seconds_left
        self._clock.set_text(f"Build Jam {seconds}s")
        self._clock.set_color(theme.WARNING if seconds <= TICKING_SECONDS else theme.TEXT)
        self._status.set_text(status)
        for label, score in zip(self._scores, match.every(Score), strict=True):
            label.set_text(f"P{score.seat} {score.points}")
        for gauge, cursor in zip(self._gauges, match.every(Cursor), strict=True):
            gauge.show(cursor, blocks_of(match))
        gauges = [(gauge.color, gauge.layer, *gauge.column) for gauge in self._gauges]
        self.refresh((seconds, status, *(label.text for label in self._scores), *gauges))
