"""Keeps the stars that people win for a blueprint."""

from typing import cast

from blockbuddies.components.blocks import BlueprintProgress
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.games.blocks.blueprint import OWN_BUILD, Rules, built_by
from blockbuddies.games.blocks.progress import Built, BuiltModels
from blockbuddies.session import Live
from blockbuddies.storage.save_queue import SaveQueue
from blockbuddies.ui.screen import Ui

PEOPLES_SHARE = 0.25


def keep_stars(ui: Ui, progress: BuiltModels, session: Live) -> None:
    """What a bot built in someone's place earns nothing."""
    setup, match = session.setup, session.confirmed
    built = match.the(BlueprintProgress)
    people = [seat for seat, kind in enumerate(setup.seats, start=1) if kind == HUMAN]
    if not (built.stars and people) or cast(Rules, setup.rules).level == OWN_BUILD:
        return
    if built_by(match, set(people) - session.played_by_bots) >= PEOPLES_SHARE:
        ui.tell(progress.add(built.name, Built(built.stars, match.ticks)))
    else:
        ui.notify(N_("The bots built nearly all of it. Fit a quarter yourself to keep the stars."))


class StarKeeper:
    """For a match of the party."""

    def __init__(self, ui: Ui, saves: SaveQueue) -> None:
        self._ui, self._progress = ui, BuiltModels(ui.games, saves)
        ui.tell(self._progress.load())

    def __call__(self, session: Live, in_background: bool) -> None:
        if session.finished and not in_background:
            keep_stars(self._ui, self._progress, session)
