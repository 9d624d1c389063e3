"""What can be done with the builds in the gallery."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import cast

from blockbuddies.core.errors import UserError
from blockbuddies.core.language import N_, NC_, joined, translated
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.builds import Build, BuildFile
from blockbuddies.games.blocks.scene.turntable import photograph
from blockbuddies.games.blocks.ui.gallery import BuildCard, Gallery
from blockbuddies.storage import sharing, trash
from blockbuddies.storage.files import NewerFormatError, UnreadableError
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.button import Choice
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.screen import Screen, Ui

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
LONGEST_NAME = 20


class GalleryFlow:
    """Its screens take turns above whichever was on top when it was made."""

    def __init__(
        self,
        ui: Ui,
        saves: SaveQueue,
        build_on: Callable[[BuildFile], None],
        play_as_blueprint: Callable[[Build], None],
        back: Callable[[], None] | None,
    ) -> None:
        self._ui, self._build_on, self._play_as_blueprint = ui, build_on, play_as_blueprint
        self._saves, self._beneath = saves, ui.screens[-1]
        self._back = back or partial(ui.screens.pop_to, self._beneath)

    def show_all(self, at: Path | None = None) -> None:
        self._show(Gallery(self._ui, self._saves, self.show_one, self._undelete, self._back, at))

    def show_one(self, path: Path) -> None:
        try:
            self.show_file(builds.opened(path, self._saves))
        except (UnreadableError, NewerFormatError) as error:  # it may be whole
            self._ui.notify(joined("", [str(error), "."]))
        except UserError as error:
            back, why = partial(self.show_all, path), joined("", [path.name, ": ", error.cause, "."])
            self._show(
                Confirm(
                    self._ui,
                    N_("Delete this damaged build?"),
                    N_("Delete"),
                    self._ui.not_by_phone(partial(self._discard, path)),
                    back,
                    note=why,
                )
            )

    def show_file(self, file: BuildFile) -> None:
        build, back = file.build, partial(self.show_file, file)
        rename, remove = partial(self._rename, file), self._ui.not_by_phone(partial(self._delete, file))
        names = [translated(name) for name in NAMES]
        choices: list[Choice] = [
            ("build", N_("Keep building"), partial(self._build_on, file)),
            ("blueprint", N_("Play as a blueprint"), partial(self._play_as_blueprint, build)),
            ("export", N_("Export a picture"), partial(self._export, build)),
            ("model", N_("Export a 3D model"), partial(self._export_model, build)),
            (
                "rename",
                N_("Rename"),
                lambda: self._show(
                    NameCard(self._ui, N_("Name your build"), build.name, names, rename, back, LONGEST_NAME)
                ),
            ),
            (
                "delete",
                N_("Delete"),
                lambda: self._show(Confirm(self._ui, N_("Delete this build?"), N_("Delete"), remove, back)),
            ),
        ]
        self._show(BuildCard(self._ui, build, choices, lambda: self.show_all(file.path)))

    def _export(self, build: Build) -> None:
        """From the side that shows."""
        degrees = cast(BuildCard, self._ui.screens[-1]).degrees
        with self._telling():
            path = sharing.export(
                build.name, photograph(self._ui.stage.output, build, degrees), ".png", sharing.pictures()
            )
            self._ui.notify(N_("Saved as {file}", file=str(path)))

    def _export_model(self, build: Build) -> None:
        from blockbuddies.games.blocks.scene.glb import glb_of  # its library is slow to load

        with self._telling():
            path = sharing.export(build.name, glb_of(build), ".glb", sharing.pictures())
            self._ui.notify(N_("Saved as {file}", file=str(path)))

    def _discard(self, path: Path) -> None:
        with self._telling():
            trash.put(path)
        self.show_all()

    def _rename(self, file: BuildFile, name: str) -> None:
        self._ui.tell(file.change(name=name))
        self.show_file(file)

    def _delete(self, file: BuildFile) -> None:
        with self._telling():
            file.delete()
        self.show_all()

    def _undelete(self) -> None:
        with self._telling():
            self.show_all(builds.undelete())

    def _show(self, screen: Screen) -> None:
        self._ui.screens.pop_to(self._beneath)
        self._ui.screens.push(screen)

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._ui.notify(joined("", [str(error), "."]))
