"""What can be done with the builds in the gallery."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from random import randrange
from typing import cast

from blockbuddies.app.navigator import Navigator
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.builds import Build, BuildFile
from blockbuddies.games.blocks.scene.turntable import photograph
from blockbuddies.games.blocks.shared_builds import Builds
from blockbuddies.games.blocks.ui.gallery import GALLERY, BuildCard, Item, block_count
from blockbuddies.games.blocks.ui.play_here import PlayHere
from blockbuddies.games.blocks.ui.shelf_flow import ShelfFlow
from blockbuddies.games.blocks.ui.tiles import miniature
from blockbuddies.storage import sharing
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.button import Action, Choice

NAMES = (
    NC_("model to build", "Castle"),
    NC_("model to build", "Rocket"),
    N_("Monster"),
    N_("My house"),
    N_("Robot"),
    N_("Garden"),
    N_("Tower"),
    N_("Masterpiece"),
)


class GalleryFlow(ShelfFlow[Build]):
    shelf, kind, title, names, other = builds.SHELF, Builds(), GALLERY, NAMES, "course"

    def __init__(
        self,
        navigator: Navigator,
        build_on: Callable[[BuildFile | None], None],
        play_as_blueprint: Callable[[Build], None],
        back: Action | None,
    ) -> None:
        super().__init__(navigator, back)
        self._build_on, self._play_as_blueprint = build_on, play_as_blueprint

    def ways_to_begin(self) -> list[Choice]:
        return [("new", N_("New build"), partial(self._build_on, None))]

    def item_of(self, work: Build, choose: Action) -> Item:
        return Item(work.name, block_count(work), partial(miniature, work.by_cell), choose)

    def show_file(self, file: BuildFile) -> None:
        build, back = file.build, partial(self.show_file, file)
        choices: list[Choice] = [
            ("build", N_("Keep building"), partial(self._build_on, file)),
            ("play", PlayHere.title, lambda: self.show(PlayHere(self.ui, build, self._play_here, back))),
            self.sharing(build, back),
            ("blueprint", N_("Play as a blueprint"), partial(self._play_as_blueprint, build)),
            ("export", N_("Export a picture"), partial(self._export, build)),
            ("model", N_("Export a 3D model"), partial(self._export_model, build)),
            *self.housekeeping(file),
        ]
        self.show(BuildCard(self.ui, build, choices, lambda: self.show_all(file.path)))

    def _play_here(self, game: Game, chosen: Mapping[str, object]) -> None:
        rules = rules_for(game, DEFAULT_MODE, chosen)
        setup = Setup(game, DEFAULT_MODE, game.default_seats, randrange(10**6), rules)
        self.navigator.play(setup, back=self.way_to("free"))

    def _export(self, build: Build) -> None:
        """Saves a picture of a build, from the side that its card now shows."""
        degrees = cast(BuildCard, self.ui.screens[-1]).degrees
        with self.showing_errors():
            path = sharing.export(
                build.name, photograph(self.ui.stage.output, build, degrees), ".png", sharing.pictures()
            )
            self.ui.notify(N_("Saved as {file}", file=str(path)))

    def _export_model(self, build: Build) -> None:
        from blockbuddies.games.blocks.scene.glb import glb_of  # its library is slow to load

        with self.showing_errors():
            path = sharing.export(build.name, glb_of(build), ".glb", sharing.pictures())
            self.ui.notify(N_("Saved as {file}", file=str(path)))
