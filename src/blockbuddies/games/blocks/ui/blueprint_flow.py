"""People play Blueprint: they pick a model, build it, and keep the stars."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import cast

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.blueprint import OWN_BUILD, Rules
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.blocks.ui.model_picker import BlueprintStartCard, ModelPicker
from blockbuddies.games.blocks.ui.star_keeper import keep_stars
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.button import Choice
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.start_card import StartCard, StartChoices


class BlueprintFlow(PlayFlow):
    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self._progress = BuiltModels(self.ui.games, self.shell.saves)
        self.ui.tell(self._progress.load())

    @property
    def rules(self) -> Rules:
        return cast(Rules, self.session.setup.rules)

    def begin(self, at_once: bool) -> None:
        """Left to itself, it offers the first model that has no stars."""
        if not at_once and self.rules.level == 1:
            unbuilt = (
                level
                for level, model in enumerate(blueprints(), 1)
                if model.name not in self._progress.entries
            )
            self._choose(next(unbuilt, 1))
        else:
            super().begin(at_once)

    def start_card(self, choices: StartChoices) -> StartCard:
        best = self._progress.entries.get(self.rules.model.name) if self.rules.level != OWN_BUILD else None
        return BlueprintStartCard(self.ui, choices, self.rules, best, self._pick)

    def show_result(self) -> None:
        built, level = self.session.match.the(BlueprintProgress), self.rules.level
        keep_stars(self.ui, self._progress, self.session)
        onward: Choice = ("again", N_("Play again"), self.restart)
        if built.stars and OWN_BUILD < level < len(blueprints()):
            onward = ("next_model", N_("Next model"), partial(self._play_level, level + 1))
        self.ui.screens.push(
            ResultCard(
                self.ui,
                self.screen.runner.outcome(),
                onward,
                ("change_model", N_("Change model"), self.leave),
            )
        )

    def _pick(self) -> None:
        back = self.ui.screens.way_back()
        self.ui.screens.push(
            ModelPicker(self.ui, self._progress.entries, self.rules.level, self._choose, back)
        )

    def _choose(self, level: int) -> None:
        self.offer(self._setup_of(level))

    def _play_level(self, level: int) -> None:
        self.play(self._setup_of(level))

    def _setup_of(self, level: int) -> Setup:
        setup = self.next_setup()
        return replace(setup, rules=rules_for(setup.game, setup.mode, {"level": level}))
