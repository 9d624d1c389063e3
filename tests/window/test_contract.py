"""The part of every mode's contract that needs a window."""

import pytest

from blockbuddies.app.replays.still import StillScreen
from blockbuddies.storage import replays
from tests.helpers import MODES, golden_replays


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_it_draws_from_its_state_alone_at_three_sizes(player, game, mode):
    replay = replays.load(golden_replays(game, mode)[0])
    screen = StillScreen(player.ui, replay, at_tick=(replay.ticks or 600) // 2)
    player.ui.screens.push(screen)
    for size in ((360, 640), (640, 360), (1000, 750)):
        player.resize(*size)
        screen.runner.view.draw(0, 0)
        player.wait(0)
        pixels = player.pixels()
        assert pixels.shape[:2] == size[::-1]
        height, width = pixels.shape[:2]
        assert pixels[height // 4 : -height // 4, width // 4 : -width // 4].std() > 15
