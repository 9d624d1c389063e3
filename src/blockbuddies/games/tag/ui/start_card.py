"""The start cards of both tag games."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blockbuddies.components.tag import Motion
from blockbuddies.core.cycling import following
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.language import N_
from blockbuddies.games.tag.arena import SMALL_GROUP
from blockbuddies.games.tag.arena_names import title_of
from blockbuddies.games.tag.options import COUNTS, SECONDS, Options
from blockbuddies.games.tag.rules import DuelRules, QuickRules, TagRules
from blockbuddies.games.tag.scene.flat.cube import FLAT
from blockbuddies.games.tag.scene.style import Mood, Style
from blockbuddies.games.tag.scene.voxel.characters import VOXEL
from blockbuddies.render.sketch import Pen
from blockbuddies.ui.button import Action, Button, Choice
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Row, Widget

OWN_GOAL = N_("Don't be IT when the time runs out. Touch to pass it on.")
CROWD_GOAL = N_("Whoever is IT at zero loses one of two lives. The last one left wins.")


class TagStartCard(StartCard):
    style: Style

    def offer(self, options: Options, rules: TagRules, pick_arena: Action, open_editor: Action) -> None:
        """Call it before the card is shown."""
        self._options, self._rules = options, rules
        self._pick_arena, self._open_editor = pick_arena, open_editor

    @property
    def goal(self) -> str:
        changed = self._options.seconds or self._options.count
        return OWN_GOAL if changed and self.choices.mode == DEFAULT_MODE else super().goal

    def option_picker(self) -> list[Widget]:
        options, wide = self._options, self.ui.viewport.wide
        # Translators: how long each round lasts.
        time = N_("Rounds: {seconds} s", seconds=options.seconds) if options.seconds else N_("Rounds: usual")
        chips: list[Choice] = [
            ("arena", title_of(options.arena.name) if options.arena else N_("All arenas"), self._pick_arena),
            ("seconds", time, partial(self._cycle, "seconds", SECONDS)),
            ("editor", N_("Arena editor"), self._open_editor),
        ]
        if isinstance(self._rules, QuickRules):
            lives = N_("Lives: {number}", number=options.count) if options.count else N_("Lives: usual")
            chips.insert(2, ("count", lives, partial(self._cycle, "count", COUNTS)))
        elif isinstance(self._rules, DuelRules):
            # Translators: the first player with this many points wins.
            points = N_("First to {points}", points=options.count or self._rules.points_to_win)
            chips.insert(2, ("count", points, partial(self._cycle, "count", COUNTS)))
        size = (150, 34) if wide else (90, 30)
        return [
            Row(*(Button(*chip, size, text_size=16 if wide else 13) for chip in chips), gap=8 if wide else 4)
        ]

    def _cycle(self, option: str, choices: Sequence[int]) -> None:
        setattr(self._options, option, following(getattr(self._options, option), choices))
        self.layout()

    def draw_backdrop(self, pen: Pen) -> None:
        """Draws nothing, so that the first arena shows behind the card."""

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
        crowd = len(self.controllers.players) > SMALL_GROUP and self.choices.mode == DEFAULT_MODE
        return CROWD_GOAL if crowd and not self._options.count else super().goal
