"""Scores, the clock, the status line and both gauges."""

from __future__ import annotations

from collections.abc import Hashable

from blockbuddies.components import Clock, Score
from blockbuddies.components.blocks import Cursor
from blockbuddies.components.blocks.events import BlockClaimed, BlockPlaced, BlockRecolored, BlockRemoved
from blockbuddies.core.events import Event
from blockbuddies.games.blocks.scene.palette import SEAT_COLORS
from blockbuddies.games.blocks.sounds import TICKING_SECONDS
from blockbuddies.games.blocks.state import blocks_of, wanted_of
from blockbuddies.games.blocks.ui.gauge import Gauge
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, dot


class BlocksHud(Hud):
    """Three pills over a status line, and each player's gauge. A mode says what the pills hold."""

    first_status: str

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        area, self.wide = ui.free_area, ui.viewport.wide
        self.match = match = session.match
        self.controls, self.rules, self.text_size = controls, session.setup.rules, 28 if self.wide else 24
        self._status = Label(
            self.first_status, 16 if self.wide else 14, bold=False, width=340 if self.wide else 300
        )
        self._gauges = [Gauge(cursor.seat, self.wide, wanted_of(match)) for cursor in match.every(Cursor)]
        first, middle, second = self.pills()
        status, margin = Panel(self._status, (10, 5)), theme.MARGIN
        corners: dict[Widget, Point] = {}
        if self.wide:
            top = Column(Row(first, middle, second), status, gap=5)
            side = 2 * margin + self._gauges[0].width
            for gauge, x in zip(self._gauges, (2 * margin, area.width - side), strict=False):
                corners[gauge] = (x, max((area.height - gauge.height) / 2, theme.CORNER_BUTTON + 2 * margin))
        else:
            top = Column(middle, Row(first, second, gap=6), Row(*self._gauges, gap=6), status, gap=5)
            side = 0
        corners[top] = ((area.width - top.width) / 2, margin)
        super().__init__(ui, stage, controls.pause, corners)
        self.board_area = Rect(side, margin + top.height, area.width - side, area.height).inset(6)

    @classmethod
    def status_of(cls, event: Event) -> str | None:
        match event:
            case BlockPlaced(seat, _, color):
                return f"P{seat} placed {color}"
            case BlockClaimed(seat):
                return f"P{seat} claimed a block"
            case BlockRemoved(seat):
                return f"P{seat} removed a block"
            case BlockRecolored(seat, _, color):
                return f"P{seat} recolored a block {color}"
        return None

    def pills(self) -> tuple[Widget, Widget, Widget]:
        """From left to right. In a narrow window the middle one stands above the others."""
        raise NotImplementedError

    def update_pills(self) -> Hashable:
        """Returns a summary of what they now show."""
        raise NotImplementedError

    def pill(self, content: Widget) -> Widget:
        """One of the two at the sides."""
        width = content.width + 28 if self.wide else max(content.width + 12, self._gauges[0].width)
        return Panel(content, ((width - content.width) / 2, 10 if self.wide else 6), radius=30)

    def show(self, status: str) -> None:
        self._status.set_text(status)
        for gauge, cursor in zip(self._gauges, self.match.every(Cursor), strict=True):
            gauge.show(cursor, blocks_of(self.match))
        gauges = [(gauge.color, gauge.layer, *gauge.column) for gauge in self._gauges]
        self.refresh((self.update_pills(), status, *gauges))


class RaceHud(BlocksHud):
    """Both scores and the countdown."""

    first_status = "Blue and orange race to own the board."
    clock_name = "Build Jam"

    def pills(self) -> tuple[Widget, Widget, Widget]:
        size = self.text_size
        self._scores = [Label(f"P{seat} 0", size, width=size * 4.2) for seat in SEAT_COLORS]
        self._clock = Label(self.clock_name, size, width=size * 7.6)
        first, second = (self.pill(self.player(seat)) for seat in SEAT_COLORS)
        return first, Panel(self._clock, (14, 10), radius=30), second

    def player(self, seat: int) -> Widget:
        return Row(dot(SEAT_COLORS[seat], self.text_size / 3), self._scores[seat - 1], gap=2)

    def update_pills(self) -> Hashable:
        seconds = self.match.the(Clock).seconds_left
        self._clock.set_text(f"{self.clock_name} {seconds}s")
        self._clock.set_color(theme.WARNING if seconds <= TICKING_SECONDS else theme.TEXT)
        for label, score in zip(self._scores, self.match.every(Score), strict=True):
            label.set_text(f"P{score.seat} {score.points}")
        return seconds, *(label.text for label in self._scores)
