"""The wait from starting the program until its first card is on the screen."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blockbuddies.bench.measure import Figures


def first_card(launched: float, frames: int) -> tuple[str, "Figures"]:
    """It imports just what the command line does, since that is most of the wait."""
    from blockbuddies.app.app import App
    from blockbuddies.app.navigator import Navigator
    from blockbuddies.app.window import Window
    from blockbuddies.catalog import GAMES, MAIN_GAME
    from blockbuddies.core.game import DEFAULT_MODE
    from blockbuddies.core.setup import Setup
    from blockbuddies.desktop.placement import DEFAULT_SIZE
    from blockbuddies.storage.rules import rules_for

    app = App(Window(DEFAULT_SIZE), GAMES, personal=False)
    rules = rules_for(MAIN_GAME, DEFAULT_MODE)
    Navigator(app.shell).play(Setup(MAIN_GAME, DEFAULT_MODE, MAIN_GAME.default_seats, 0, rules))
    app.frame(0)
    app.window.base.graphics_engine.flip_frame()
    waited = time.time() - launched
    app.close()
    return app.window.renderer, {"first_frame_s": waited}
