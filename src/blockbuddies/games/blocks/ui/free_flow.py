"""People build freely. What they make is saved as they go, and shown off when they are done."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.blueprint import OWN_BUILD
from blockbuddies.games.blocks.builds import Build, BuildFile
from blockbuddies.games.blocks.free import Rules
from blockbuddies.games.blocks.models import model_of
from blockbuddies.games.blocks.ui.build_keeper import BuildKeeper
from blockbuddies.games.blocks.ui.gallery import FreeStartCard
from blockbuddies.games.blocks.ui.gallery_flow import GalleryFlow
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.start_card import StartCard, StartChoices


class FreeFlow(PlayFlow):
    pause_labels = (N_("New build"), N_("Done"))

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self._keep = BuildKeeper(self.ui, self.shell.saves)

    def saved_work(self) -> list[str]:
        return (
            [N_("Your build is in the Gallery")]
            if self._keep.file and not self.shell.saves.owes(self._keep.file)
            else []
        )

    def start_card(self, choices: StartChoices) -> StartCard:
        return FreeStartCard(self.ui, choices, self.open_saved_work)

    def open_saved_work(self, back: Callable[[], None] | None = None) -> None:
        self._gallery(back).show_all()

    def restart(self) -> None:
        """A new, empty build. The last one stays in the gallery."""
        self._build_on(None)

    def leave(self) -> None:
        was_building = not self.screen.waiting
        super().leave()
        if was_building and self._keep.file:
            self._gallery().show_file(self._keep.file)

    def save(self, in_background: bool) -> None:
        self._keep(self.session, in_background)
        super().save(in_background)

    def next_setup(self) -> Setup:
        return replace(super().next_setup(), rules=Rules())

    def _gallery(self, back: Callable[[], None] | None = None) -> GalleryFlow:
        return GalleryFlow(self.navigator, self._build_on, self._play_as_blueprint, back)

    def _build_on(self, file: BuildFile | None) -> None:
        keeper = BuildKeeper(self.ui, self.shell.saves, file)
        if file:  # a bot would build all over it, and that would be saved
            for player in self.controllers.players:
                player.kind = HUMAN
        self.play(replace(self.next_setup(), rules=Rules(keeper.name, file.build.blocks if file else ())))
        self._keep = keeper

    def _play_as_blueprint(self, build: Build) -> None:
        setup, chosen = (
            self.next_setup(),
            {"level": OWN_BUILD, "model": model_of(build.name, build.by_cell.values())},
        )
        self.navigator.play(
            replace(setup, mode="blueprint", rules=rules_for(setup.game, "blueprint", chosen))
        )
