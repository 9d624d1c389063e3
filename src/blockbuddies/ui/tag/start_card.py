"""The start cards of both tag games."""

from __future__ import annotations

from blockbuddies.catalog import QUICK_TAG, TAG
from blockbuddies.components.tag import Motion
from blockbuddies.render.sketch import Pen
from blockbuddies.render.tag.flat.cube import FLAT
from blockbuddies.render.tag.style import Mood, Style
from blockbuddies.render.tag.voxel.characters import VOXEL
from blockbuddies.ui.keycaps import KeyCap
from blockbuddies.ui.seats import tinted
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Column, Label, Row, Widget, card


class TagStartCard(StartCard):
    start_label = "Start"
    style: Style
    key_groups: tuple[tuple[str, tuple[str, ...]], ...]  # each caption with its buttons

    def draw_backdrop(self, pen: Pen) -> None:
        """None: the first arena is the invitation."""

    def compose(self) -> Widget:
        wide = self.ui.viewport.wide
        seats = [self._seat(seat, wide) for seat in range(1, len(self.lobby.seats) + 1)]
        pairs = (
            [Row(*seats[first : first + 2], gap=14) for first in range(0, len(seats), 2)] if wide else seats
        )
        players = Column(*pairs, gap=14 if wide else 7)
        content = Column(
            Label(self.game.title, 56 if wide else 32),
            self.mode_picker(),
            Label(self.goal, 19 if wide else 15, bold=False, width=players.width),
            *self.count_picker(),
            players,
            self.start_row(),
            gap=18 if wide else 10,
        )
        return card(content, (30, 26) if wide else (12, 16))

    def _seat(self, seat: int, wide: bool) -> Widget:
        color, keys, size = self.style.colors[seat], self.keys_of(seat), 32 if wide else 26
        groups = [
            (caption, Row(*(KeyCap(self.ui, keys[button], size) for button in buttons), gap=2))
            for caption, buttons in self.key_groups
        ]
        portrait = Widget(56, size + 18)
        stand = portrait.gui.attach_new_node("figure")
        stand.set_pos(28, 0, 2 - portrait.height)
        stand.set_scale(portrait.height / (1.45 + self.style.hat_height * 1.2))
        self.style.figure(stand, seat).pose(Motion(0, 0), Mood.RUNNING)
        who = Row(portrait, Label(self.style.names[seat], 24, color, width=84), gap=2)
        width = 372 if wide else 356
        content = Column(
            Row(who, self.key_legend(seat, groups, gap=14), gap=12),
            self.seat_picker(seat, color, width),
            gap=12 if wide else 7,
        )
        return tinted(content, color, (14, 13) if wide else (9, 8))


class DuelStartCard(TagStartCard):
    game, style = TAG, FLAT
    key_groups = (("Run", ("left", "right")), ("Jump", ("jump",)), ("Drop", ("drop",)))


class QuickStartCard(TagStartCard):
    game, style = QUICK_TAG, VOXEL
    key_groups = (("Run", ("left", "right")), ("Jump", ("jump",)), ("Tag/Dash", ("dash",)))
