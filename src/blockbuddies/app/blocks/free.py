"""People build freely. What they make is saved as they go, and shown off when they are done."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import msgspec

from blockbuddies.app.blocks.gallery import GalleryFlow
from blockbuddies.app.play import PlayScreen
from blockbuddies.app.ways import Ways
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.core.errors import UserError
from blockbuddies.games.blocks import state
from blockbuddies.games.blocks.blueprint import OWN_BUILD
from blockbuddies.games.blocks.free import Rules
from blockbuddies.games.blocks.models import model_of
from blockbuddies.session import Live
from blockbuddies.storage import builds
from blockbuddies.storage.builds import Build
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.blocks.gallery import FreeStartCard
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby, StartCard
from blockbuddies.ui.view import Phase

SAVE_SECONDS = 5.0


class FreeScreen(PlayScreen):
    pause_labels = ("New build", "Done")

    def __init__(self, ui: Ui, setup: Setup, ways: Ways) -> None:
        super().__init__(ui, setup, ways)
        self._path, self._name = builds.new_path(), ""
        self._saved: Build | None = None
        self._unsaved_seconds = 0.0
        self._warned = False

    def start_card(self, lobby: Lobby) -> StartCard:
        return FreeStartCard(self.ui, lobby, self.open_gallery)

    def open_gallery(self, back: Callable[[], None] | None = None) -> None:
        self._gallery(back).show_all()

    def restart(self) -> None:
        """A new, empty build. The last one stays in the gallery."""
        self._build_on(builds.new_path(), None)

    def leave(self) -> None:
        was_building = not self.waiting
        super().leave()
        if was_building and self._saved:
            self._gallery().show_one(self._path)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._unsaved_seconds += seconds
        if self.phase is Phase.PLAYING and self._unsaved_seconds >= SAVE_SECONDS:
            self._save_build()

    def save(self) -> None:
        self._save_build()
        super().save()

    def next_setup(self) -> Setup:
        return replace(super().next_setup(), rules=Rules())

    def _gallery(self, back: Callable[[], None] | None = None) -> GalleryFlow:
        return GalleryFlow(self.ui, self._build_on, self._play_as_blueprint, back)

    def _build_on(self, path: Path, build: Build | None) -> None:
        if build:  # a bot would build all over it, and that would be saved
            self._seats[:] = [HUMAN] * len(self._seats)
        rules = Rules(build.name, build.blocks) if build else Rules(f"Build {len(builds.listed()) + 1}")
        self.switch_to(Live(replace(self.next_setup(), rules=rules)), Phase.PLAYING)
        self._path, self._name, self._saved = path, rules.name, build

    def _play_as_blueprint(self, build: Build) -> None:
        setup, chosen = self.next_setup(), {"level": OWN_BUILD, "model": model_of(build.name, build.colors)}
        self.ways.play(replace(setup, mode="blueprint", rules=rules_for(setup.game, "blueprint", chosen)))

    def _save_build(self) -> None:
        self._unsaved_seconds = 0
        blocks = state.rows(self.session.match)
        if not blocks or (self._saved and blocks == self._saved.blocks):
            return
        build = msgspec.convert({"name": self._name, "blocks": blocks}, Build)
        try:
            builds.save(self._path, build)
        except UserError as error:
            self.ui.tell(None if self._warned and self.running else f"The build was not saved: {error}.")
            self._warned = True
        else:
            self._saved = build
