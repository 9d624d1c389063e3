"""The way between the list of replays and the viewer."""

from collections.abc import Callable
from functools import partial

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.app.shell import Shell
from blockbuddies.core.errors import UserError
from blockbuddies.storage import recent, replays
from blockbuddies.ui.replays.list import ReplayList


def open_replays(shell: Shell, to_hub: Callable[[], None]) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""
    ui = shell.ui

    def show_list(chosen: recent.Entry | None = None) -> None:
        ui.screens.pop_to(None)
        ui.screens.push(ReplayList(ui, recent.entries(ui.games), chosen, watch, back=to_hub))

    def watch(entry: recent.Entry) -> None:
        try:
            replay = replays.load(entry.path, ui.games)
        except UserError as error:
            ui.notify(str(error))
            return
        ui.screens.pop_to(None)
        ui.screens.push(ViewerScreen(shell, replay, back=partial(show_list, entry), to_hub=to_hub))

    shell.saves.retry()  # the list shows only what is on disk
    show_list()
