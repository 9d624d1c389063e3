"""The rules of a match that is about to be played in the window."""

from collections.abc import Mapping

from msgspec import Struct

from blockbuddies.catalog import Game
from blockbuddies.storage.rules import todays_rules
from blockbuddies.ui.screen import Ui


def new_rules(ui: Ui, game: Game, mode: str, chosen: Mapping[str, object] | None = None) -> Struct:
    return todays_rules(game, mode, ui.notify, chosen)
