"""People build freely. What they make is saved as they go, and shown off when they are done."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import msgspec

from blockbuddies.app.blocks.gallery import GalleryFlow
from blockbuddies.app.play import PlayScreen
from blockbuddies.app.ways import Ways
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.games.blocks import state
from blockbuddies.games.blocks.blueprint import OWN_BUILD
from blockbuddies.games.blocks.free import Rules
from blockbuddies.games.blocks.models import model_of
from blockbuddies.session import Live
from blockbuddies.storage import builds
from blockbuddies.storage.builds import Build, BuildFile
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.blocks.gallery import FreeStartCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby, StartCard
from blockbuddies.ui.view import Phase


class FreeScreen(PlayScreen):
    pause_labels = ("New build", "Done")

    def __init__(self, ui: Ui, setup: Setup, ways: Ways) -> None:
        super().__init__(ui, setup, ways)
        self._name = ""
        self._file: BuildFile | None = None  # once there is a block

    @property
    def build_is_saved(self) -> bool:
        return self._file is not None and not self.ui.saves.owes(self._file)

    def start_card(self, lobby: Lobby) -> StartCard:
        return FreeStartCard(self.ui, lobby, self.open_gallery)

    def open_gallery(self, back: Callable[[], None] | None = None) -> None:
        self._gallery(back).show_all()

    def restart(self) -> None:
        """A new, empty build. The last one stays in the gallery."""
        self._build_on(None)

    def leave(self) -> None:
        was_building = not self.waiting
        super().leave()
        if was_building and self._file:
            self._gallery().show_file(self._file)

    def save_work(self, in_background: bool) -> None:
        if build := self._present_build():
            self._file = self._file or BuildFile(self.ui.saves, builds.new_path(), build)
            if in_background:
                self._file.change_in_background(blocks=build.blocks)
            else:
                self.ui.tell(self._file.change(blocks=build.blocks))
        super().save_work(in_background)

    def next_setup(self) -> Setup:
        return replace(super().next_setup(), rules=Rules())

    def _gallery(self, back: Callable[[], None] | None = None) -> GalleryFlow:
        return GalleryFlow(self.ui, self._build_on, self._play_as_blueprint, back)

    def _build_on(self, file: BuildFile | None) -> None:
        build = file.build if file else None
        if build:  # a bot would build all over it, and that would be saved
            self._seats[:] = [HUMAN] * len(self._seats)
            rules = Rules(build.name, build.blocks)
        else:
            rules = Rules(f"Build {len(builds.listed(self.ui.saves)) + 1}")
        self.switch_to(Live(replace(self.next_setup(), rules=rules)), Phase.PLAYING)
        self._file, self._name = file, rules.name

    def _play_as_blueprint(self, build: Build) -> None:
        setup, chosen = self.next_setup(), {"level": OWN_BUILD, "model": model_of(build.name, build.colors)}
        self.ways.play(replace(setup, mode="blueprint", rules=rules_for(setup.game, "blueprint", chosen)))

    def _present_build(self) -> Build | None:
        blocks = state.rows(self.session.match)
        return msgspec.convert({"name": self._name, "blocks": blocks}, Build) if blocks else None
