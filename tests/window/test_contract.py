"""The part of every mode's contract that needs a window."""

import pytest

from blockbuddies.app.replays.still import StillScreen
from blockbuddies.catalog import GAMES
from blockbuddies.storage import replays
from tests.helpers import MODES, golden_replays
from tests.window.pictures import assert_alike


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_after_a_resize_it_looks_as_if_it_had_opened_at_that_size(player, game, mode):
    replay = replays.load(golden_replays(game, mode)[0], GAMES)

    def shown_after(*sizes):
        player.ui.screens.pop_to(None)
        player.ui.screens.push(StillScreen(player.ui, replay, at_tick=min(replay.ticks or 600, 1200) // 2))
        for size in sizes:
            player.resize(*size)
            player.wait(0)
        return player.pixels()

    assert_alike(shown_after((360, 640), (700, 525)), shown_after((700, 525)))
