"""Scores, the clock, the status line and the gauges."""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from blockbuddies.components import Clock, Score
from blockbuddies.components.blocks import Cursor
from blockbuddies.components.blocks.events import (
    BlockClaimed,
    BlockPlaced,
    BlockRecolored,
    BlockRemoved,
    Undone,
)
from blockbuddies.core.events import Event
from blockbuddies.core.language import N_, NC_, joined
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.scene.palette import with_absent
from blockbuddies.games.blocks.sounds import TICKING_SECONDS
from blockbuddies.games.blocks.state import blocks_of, plot_of, wanted_of
from blockbuddies.games.blocks.ui.gauge import Gauge
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Point, Rect
from blockbuddies.session import Session
from blockbuddies.ui import theme
from blockbuddies.ui.figure import name_tag, token
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.readout import readout
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import MatchControls
from blockbuddies.ui.widgets import Column, Label, Panel, Row, Widget, dot, grid

REST_SECONDS_EACH = 0.024  # between redraws, for each builder


class BlocksHud(Hud):
    """Three pills over a status line, and each player's gauge. A mode says what the pills hold."""

    first_status: str

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        area, self.wide = ui.free_area, ui.viewport.wide
        self.match = match = session.match
        self.controls, self.rules, self.text_size = controls, session.setup.rules, 28 if self.wide else 24
        self._status = Label(
            self.first_status, 16 if self.wide else 14, bold=False, width=320 if self.wide else 300
        )
        self.sides, owners = session.setup.sides, with_absent(session.setup.sides)
        contest = bool(session.setup.declaration.ranking_scores)
        self._gauges = [
            Gauge(
                seat,
                owners,
                self.wide,
                wanted_of(match),
                contest,
                _key_caps(ui, controls.keys_of(seat)),
                plot_of(match).layers,
            )
            for seat in (cursor.seat for cursor in match.every(Cursor))
        ]
        self.rest = 0.0  # seconds until it next looks for a change
        first, middle, second = self.pills()
        status, margin = Panel(self._status, (10, 5)), theme.MARGIN
        corners: dict[Widget, Point] = {}
        if self.wide:
            top: Widget = Row(first, middle, second)
            for pill in top.children:  # apart, so that a point scored redraws only its own
                corners[pill] = ((area.width - top.width) / 2 + pill.gui.get_x(), margin - pill.gui.get_z())
            half, pitch = (len(self._gauges) + 1) // 2, self._gauges[0].width + 6
            side = (2 * margin if half == 1 else margin) + half * pitch - 6
            height = max(gauge.height for gauge in self._gauges)
            below = margin + max(top.height, theme.CORNER_BUTTON) + 6
            y = max((area.height - height) / 2, below)
            # To one side, since the board's far corner reaches up to the pills.
            corners[status] = (margin if below + status.height + 6 < y else side + 6, below)
            for number, gauge in enumerate(self._gauges):
                x = (
                    side + 6 - (half - number) * pitch
                    if number < half
                    else area.width - side + (number - half) * pitch
                )
                corners[gauge] = (x, y)
        else:
            top = Column(middle, Row(first, second, gap=6, align=0), grid(self._gauges, 2, 6), status, gap=5)
            side = 0
            corners[top] = ((area.width - top.width) / 2, margin)
        super().__init__(ui, stage, controls.pause, corners)
        self.board_area = Rect(side, margin + top.height, area.width - side, area.height).inset(
            2 if self.wide else 6
        )

    @classmethod
    def opening_status(cls, setup: Setup) -> str:
        return cls.first_status

    @classmethod
    def status_of(cls, event: Event, who: str) -> str | None:
        """`who` is the name of the event's seat, if it has one."""
        match event:
            case BlockPlaced(_, _, color):
                return {
                    "sky": NC_("block color", "{name} placed sky", name=who),
                    "mint": NC_("block color", "{name} placed mint", name=who),
                    "sun": NC_("block color", "{name} placed sun", name=who),
                    "berry": NC_("block color", "{name} placed berry", name=who),
                }.get(color)
            case Undone(_, redo, found=False):
                return N_("Nothing to redo") if redo else N_("Nothing to undo")
            case Undone(_, redo):
                return N_("Redone") if redo else N_("Undone")
            case BlockClaimed():
                return N_("{name} claimed a block", name=who)
            case BlockRemoved():
                return N_("{name} removed a block", name=who)
            case BlockRecolored(_, _, color):
                return {
                    "sky": NC_("block color", "{name} recolored a block sky", name=who),
                    "mint": NC_("block color", "{name} recolored a block mint", name=who),
                    "sun": NC_("block color", "{name} recolored a block sun", name=who),
                    "berry": NC_("block color", "{name} recolored a block berry", name=who),
                }.get(color)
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

    def show(self, status: str, seconds: float) -> None:
        """It looks for changes only now and then, unless its `rest` is cut short."""
        self.rest -= seconds
        if self.rest > 0 and seconds:
            return
        self._status.set_text(status)
        for gauge, cursor in zip(self._gauges, self.match.every(Cursor), strict=True):
            gauge.show(cursor, blocks_of(self.match))
        gauges = [(gauge.color, gauge.layer, *gauge.column) for gauge in self._gauges]
        self.refresh((self.update_pills(), status, *gauges))
        self.rest = REST_SECONDS_EACH * len(gauges)


def _key_caps(ui: Ui, keys: Mapping[str, str]) -> dict[str, Widget]:
    """Pictures of the keys that a gauge shows, by action."""
    shown = ("place", "raise", "lower") if ui.viewport.wide else ()
    return {action: KeyCap(ui, keys[action], 20) for action in shown if keys.get(action)}


class RaceHud(BlocksHud):
    """The scores and the countdown."""

    first_status = N_("Blue and orange race to own the board.")
    # Translators: the name of the contest, beside its clock.
    clock_name = N_("Build Jam")

    @classmethod
    def opening_status(cls, setup: Setup) -> str:
        usual = cls is not RaceHud or (len(setup.seats) == 2 and not setup.buddies)
        return cls.first_status if usual else N_("Race to own the board.")

    def pills(self) -> tuple[Widget, Widget, Widget]:
        size = self.text_size
        self._scores = [Label("", size, width=size * (1.9 if side.symbol else 4.2)) for side in self.sides]
        self._clock = readout([self._countdown(100)], size, size * 7.6)
        players = [self.pill(self.player(seat)) for seat in range(1, len(self.sides) + 1)]
        half = (len(players) + 1) // 2
        first, second = (
            (Row(*players[:half]), Row(*players[half:]))
            if self.wide
            else (Column(*players[::2], gap=4), Column(*players[1::2], gap=4))
        )
        return first, Panel(self._clock, (14, 10), radius=30), second

    def player(self, seat: int) -> Widget:
        side, size = self.sides[seat - 1], self.text_size
        if side.symbol:
            return Row(
                name_tag(side, size * 0.8, 150 if self.wide and len(self.sides) == 2 else 100),
                self._scores[seat - 1],
                gap=2,
            )
        return Row(
            token(side, size * 0.7) if side.boost else dot(side.color, size / 3),
            self._scores[seat - 1],
            gap=2,
        )

    def _countdown(self, seconds: int) -> str:
        # Translators: the clock, with the shortest sign for seconds.
        return N_("{title} {seconds}s", title=self.clock_name, seconds=seconds)

    def update_pills(self) -> Hashable:
        seconds = self.match.the(Clock).seconds_left
        self._clock.set_text(self._countdown(seconds))
        self._clock.set_color(theme.WARNING if seconds <= TICKING_SECONDS else theme.TEXT)
        for label, side, score in zip(self._scores, self.sides, self.match.every(Score), strict=True):
            label.set_text(str(score.points) if side.symbol else joined(" ", [side.name, score.points]))
        return seconds, *(label.text for label in self._scores)
