"""The flow of Free build."""

from __future__ import annotations

from dataclasses import replace

from blockbuddies.app.navigator import Navigator
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.blueprint import OWN_BUILD
from blockbuddies.games.blocks.builds import Build, BuildFile
from blockbuddies.games.blocks.free import Rules
from blockbuddies.games.blocks.models import model_of
from blockbuddies.games.blocks.ui.build_keeper import BuildKeeper
from blockbuddies.games.blocks.ui.gallery import GALLERY
from blockbuddies.games.blocks.ui.gallery_flow import GalleryFlow
from blockbuddies.games.blocks.ui.making_flow import MakingFlow
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.button import Action


class FreeFlow(MakingFlow[Build]):
    pause_labels, shelf_title = (N_("New build"), N_("Done")), GALLERY

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self.keeper = BuildKeeper(self.ui, self.shell.saves)

    def gallery(self, back: Action | None) -> GalleryFlow:
        return GalleryFlow(self.navigator, self._build_on, self._play_as_blueprint, back)

    def restart(self) -> None:
        """A new, empty build. The last one stays in the gallery."""
        self._build_on(None)

    def _build_on(self, file: BuildFile | None) -> None:
        keeper = BuildKeeper(self.ui, self.shell.saves, file)
        self.make(Rules(keeper.name, file.build.blocks if file else ()), keeper, from_nothing=not file)

    def _play_as_blueprint(self, build: Build) -> None:
        setup = self.next_setup()
        chosen = {"level": OWN_BUILD, "model": model_of(build.name, build.by_cell.values())}
        self.navigator.play(
            replace(setup, mode="blueprint", rules=rules_for(setup.game, "blueprint", chosen))
        )
