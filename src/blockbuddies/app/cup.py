from collections.abc import Callable

from blockbuddies.ui.screen import Ui


def open_cup(ui: Ui, to_hub: Callable[[], None]) -> None:
    """The stack of screens is empty when this is called, and `to_hub` empties it again."""
    to_hub()
