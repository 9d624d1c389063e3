"""The way between the list of replays and the viewer."""

from collections.abc import Callable
from functools import partial

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.core.errors import UserError
from blockbuddies.storage import recent, replays
from blockbuddies.ui.replays.list import ReplayList
from blockbuddies.ui.screen import Ui


def open_replays(ui: Ui, to_hub: Callable[[], None]) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""

    def show_list(chosen: recent.Entry | None = None) -> None:
        ui.pop_to(None)
        ui.push(ReplayList(ui, recent.entries(), chosen, watch, back=to_hub))

    def watch(entry: recent.Entry) -> None:
        try:
            replay = replays.load(entry.path)
        except UserError as error:
            ui.notify(str(error))
            return
        ui.pop_to(None)
        ui.push(ViewerScreen(ui, replay, back=partial(show_list, entry), to_hub=to_hub))

    ui.saves.retry()  # the list shows only what is on disk
    show_list()
