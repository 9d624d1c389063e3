"""People play Blueprint: they pick a model, build it, and keep the stars."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import cast

from blockbuddies.app.play import PlayScreen
from blockbuddies.app.ways import Ways
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.games.blocks.blueprint import OWN_BUILD, Rules
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.session import Live
from blockbuddies.storage.progress import Built, Progress
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.blocks.model_picker import BlueprintStartCard, ModelPicker
from blockbuddies.ui.button import Choice
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby, StartCard
from blockbuddies.ui.view import Phase


class BlueprintScreen(PlayScreen):
    def __init__(self, ui: Ui, setup: Setup, ways: Ways) -> None:
        super().__init__(ui, setup, ways)
        self._progress = Progress(ui.saves)
        ui.tell(self._progress.load())

    @property
    def rules(self) -> Rules:
        return cast(Rules, self.session.setup.rules)

    def begin(self, at_once: bool) -> None:
        """Left to itself, it offers the first model that has no stars."""
        if not at_once and self.rules.level == 1:
            unbuilt = (
                level for level, model in enumerate(blueprints(), 1) if model.name not in self._progress.built
            )
            self._choose(next(unbuilt, 1))
        else:
            super().begin(at_once)

    def start_card(self, lobby: Lobby) -> StartCard:
        best = self._progress.built.get(self.rules.model.name) if self.rules.level != OWN_BUILD else None
        return BlueprintStartCard(self.ui, lobby, self.rules, best, self._pick)

    def show_result(self) -> None:
        job, level = self.session.match.the(BlueprintProgress), self.rules.level
        if job.stars and level != OWN_BUILD and HUMAN in self.seats:
            self.ui.tell(
                self._progress.record_blueprint(job.name, Built(job.stars, self.session.match.ticks))
            )
        onward: Choice = (self.again_label, self.restart)
        if job.stars and OWN_BUILD < level < len(blueprints()):
            onward = ("Next model", partial(self._play_level, level + 1))
        self.ui.push(ResultCard(self.ui, self.outcome(), onward, ("Change model", self.leave)))

    def _pick(self) -> None:
        back = partial(self.ui.pop_to, self.ui.screens[-1])
        self.ui.push(ModelPicker(self.ui, self._progress.built, self.rules.level, self._choose, back))

    def _choose(self, level: int) -> None:
        self.switch_to(self._session_of(level), Phase.WAITING)
        self.show_start_card()

    def _play_level(self, level: int) -> None:
        self.switch_to(self._session_of(level), Phase.PLAYING)

    def _session_of(self, level: int) -> Live:
        setup = self.next_setup()
        return Live(replace(setup, rules=rules_for(setup.game, setup.mode, {"level": level})))
