"""People build freely. What they make is saved as they go, and shown off when they are done."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.play_flow import PlayFlow
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_, translated
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks import builds, state
from blockbuddies.games.blocks.blueprint import OWN_BUILD
from blockbuddies.games.blocks.builds import Build, BuildFile
from blockbuddies.games.blocks.free import Rules
from blockbuddies.games.blocks.models import model_of
from blockbuddies.games.blocks.ui.gallery import FreeStartCard
from blockbuddies.games.blocks.ui.gallery_flow import GalleryFlow
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.start_card import StartCard, StartChoices


class FreeFlow(PlayFlow):
    pause_labels = (N_("New build"), N_("Done"))

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator, setup)
        self._name = ""
        self._file: BuildFile | None = None  # once there is a block

    def saved_work(self) -> list[str]:
        return (
            [N_("Your build is in the Gallery")]
            if self._file and not self.shell.saves.owes(self._file)
            else []
        )

    def start_card(self, choices: StartChoices) -> StartCard:
        return FreeStartCard(self.ui, choices, self.open_door)

    def open_door(self, back: Callable[[], None] | None = None) -> None:
        self._gallery(back).show_all()

    def restart(self) -> None:
        """A new, empty build. The last one stays in the gallery."""
        self._build_on(None)

    def leave(self) -> None:
        was_building = not self.screen.waiting
        super().leave()
        if was_building and self._file:
            self._gallery().show_file(self._file)

    def save(self, in_background: bool) -> None:
        if build := self._present_build():
            self._file = self._file or BuildFile(self.shell.saves, builds.new_path(), build)
            if in_background:
                self._file.change_in_background(blocks=build.blocks)
            else:
                self.ui.tell(self._file.change(blocks=build.blocks))
        super().save(in_background)

    def next_setup(self) -> Setup:
        return replace(super().next_setup(), rules=Rules())

    def _gallery(self, back: Callable[[], None] | None = None) -> GalleryFlow:
        return GalleryFlow(self.ui, self.shell.saves, self._build_on, self._play_as_blueprint, back)

    def _build_on(self, file: BuildFile | None) -> None:
        build = file.build if file else None
        if build:  # a bot would build all over it, and that would be saved
            for player in self.party.players:
                player.kind = HUMAN
            rules = Rules(build.name, build.blocks)
        else:
            number = len(builds.listed(self.shell.saves)) + 1
            # Translators: the name of a new build, a noun.
            rules = Rules(translated(N_("Build {number}", number=number)))
        self.play(replace(self.next_setup(), rules=rules))
        self._file, self._name = file, rules.name

    def _play_as_blueprint(self, build: Build) -> None:
        setup, chosen = (
            self.next_setup(),
            {"level": OWN_BUILD, "model": model_of(build.name, build.by_cell.values())},
        )
        self.navigator.play(
            replace(setup, mode="blueprint", rules=rules_for(setup.game, "blueprint", chosen))
        )

    def _present_build(self) -> Build | None:
        blocks = state.rows(self.session.match)
        return Build(name=self._name, blocks=blocks) if blocks else None
