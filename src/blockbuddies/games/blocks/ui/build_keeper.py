"""Keeps what is being built in the gallery."""

from blockbuddies.core.language import N_, translated
from blockbuddies.core.names import clean
from blockbuddies.games.blocks import builds, state
from blockbuddies.games.blocks.builds import Build, BuildFile
from blockbuddies.session import Live
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.screen import Ui


class BuildKeeper:
    def __init__(self, ui: Ui, saves: SaveQueue, file: BuildFile | None = None) -> None:
        self._ui, self._saves = ui, saves
        self.file = file  # a new build has one once it has a block
        self.name = file.build.name if file else _new_name(saves)

    def __call__(self, session: Live, in_background: bool) -> None:
        if not (blocks := state.rows(session.confirmed)):
            return
        build = Build(name=self.name, maker=maker_in(session), blocks=blocks)
        self.file = self.file or BuildFile(builds.SHELF, self._saves, builds.SHELF.new_path(), build)
        if in_background:
            self.file.change_in_background(blocks=build.blocks)
        else:
            self._ui.tell(self.file.change(blocks=build.blocks))


def _new_name(saves: SaveQueue) -> str:
    # Translators: the name of a new build, a noun.
    return translated(N_("Build {number}", number=len(builds.SHELF.listed(saves)) + 1))


def maker_in(session: Live) -> str:
    """At a party the builders have names, and the first gives theirs to what they make."""
    return next((clean(translated(buddy.name)) for buddy in session.setup.buddies), "")
