"""How an island game is presented."""

from functools import partial

from blockbuddies.app.presentation import Presentation
from blockbuddies.ui.island.game_view import IslandGameView
from blockbuddies.ui.island.start_card import IslandStartCard


def presentation(setting: str, tune: str) -> Presentation:
    return Presentation(partial(IslandGameView, setting, tune), IslandStartCard)
