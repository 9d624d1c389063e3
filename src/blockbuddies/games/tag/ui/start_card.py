"""The start cards of both tag games."""

from __future__ import annotations

from blockbuddies.components.tag import Motion
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.games.tag.arena import SMALL_GROUP
from blockbuddies.games.tag.scene.flat.cube import FLAT
from blockbuddies.games.tag.scene.style import Mood, Style
from blockbuddies.games.tag.scene.voxel.characters import VOXEL
from blockbuddies.render.sketch import Pen
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Widget

CROWD_GOAL = "Whoever is IT at zero loses one of two lives. The last one left wins."


class TagStartCard(StartCard):
    style: Style

    def draw_backdrop(self, pen: Pen) -> None:
        """None: the first arena is the invitation."""

    def portrait(self, seat: int, height: float) -> list[Widget]:
        portrait = Widget(56, height)
        stand = portrait.gui.attach_new_node("figure")
        stand.set_pos(28, 0, 2 - height)
        stand.set_scale(height / (1.45 + self.style.hat_height * 1.2))
        self.style.figure(stand, seat, self.game.sides[seat - 1]).pose(Motion(0, 0), Mood.RUNNING)
        return [portrait]


class DuelStartCard(TagStartCard):
    style = FLAT


class QuickStartCard(TagStartCard):
    style = VOXEL

    @property
    def goal(self) -> str:
        crowd = len(self.party.players) > SMALL_GROUP and self.choices.mode == DEFAULT_MODE
        return CROWD_GOAL if crowd else super().goal
