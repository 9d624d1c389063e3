"""What every game's start card has: seats to fill, keys that light up and a button that starts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from blockbuddies.catalog import HUMAN, SEAT_KINDS
from blockbuddies.controls.menu import Move
from blockbuddies.render.color import Color
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button, main_button
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.menu import Menu
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.widgets import Column, Label, Row, Widget

SEAT_NAMES = {HUMAN: "Person", "easy": "Easy bot", "normal": "Normal bot", "hard": "Hard bot"}


@dataclass(frozen=True)
class Lobby:
    """The choices on a start card, and where it leads."""

    seats: list[str]
    start: Callable[[], None]
    back: Callable[[], None]


class StartCard(Menu):
    start_label = "Start"

    def __init__(self, ui: Ui, lobby: Lobby) -> None:
        super().__init__(ui, self.start_label, {Move.START: lobby.start, Move.BACK: lobby.back})
        self.lobby = lobby

    def key(self, key: str, down: bool) -> None:
        for widget in self.content.walk() if self.content else ():
            if isinstance(widget, KeyCap) and widget.key == key:
                widget.light(down)

    def start_row(self) -> Widget:
        wide = self.ui.viewport.wide
        start = main_button(self.start_label, self.lobby.start, 260 if wide else 216)
        return Row(start, Button("More games", self.lobby.back, (170 if wide else 140, 56)), gap=14)

    def seat_picker(self, seat: int, color: Color, width: float) -> Widget:
        gap = 6
        size = ((width - gap * (len(SEAT_KINDS) - 1)) / len(SEAT_KINDS), 36)
        chips = []
        for kind in SEAT_KINDS:
            chosen = kind == self.lobby.seats[seat - 1]
            chips.append(
                Button(
                    f"P{seat} {kind}",
                    partial(self._choose, seat, kind),
                    size,
                    content=Label(
                        SEAT_NAMES[kind], min(15, size[0] / 6.1), theme.ON_COLOR if chosen else theme.TEXT
                    ),
                    fill=color if chosen else theme.BUTTON,
                )
            )
        return Row(*chips, gap=gap)

    def key_legend(self, seat: int, groups: Sequence[tuple[str, Widget]], gap: float) -> Widget:
        """Groups of keys over their captions, dimmed when a bot has the seat."""
        columns = [
            Column(keys, Label(caption, 13, theme.SOFT_TEXT, bold=False), gap=5) for caption, keys in groups
        ]
        legend = Row(*columns, gap=gap, align=1)
        legend.gui.set_alpha_scale(1 if self.lobby.seats[seat - 1] == HUMAN else 0.25)
        return legend

    def _choose(self, seat: int, kind: str) -> None:
        self.lobby.seats[seat - 1] = kind
        self.layout()
