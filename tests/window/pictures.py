"""Comparing pictures, each of which is an array of rows of RGB pixels."""

import numpy as np
import pytest
from PIL import Image

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.storage import replays
from blockbuddies.ui.replays.playback_bar import Pace, PlaybackBar

# A letter's edge takes a trace of its neighbours in the font's texture, which are others in each process.
STRAY_PIXELS = 100


def pixels_of(file):
    with Image.open(file) as picture:
        assert picture.mode == "RGB"
        return np.asarray(picture).astype(int)


def differing(one, other):
    """How many pixels a person could tell apart."""
    assert one.shape == other.shape
    return (np.abs(one - other).max(axis=2) > 8).sum()


def assert_alike(one, other):
    assert one.std() > 15, "two blank pictures would be alike too"
    assert (count := differing(one, other)) < STRAY_PIXELS, f"{count} pixels differ"


def in_the_viewer(player, path, tick):
    """What the window shows of a replay that is paused and sought to a tick, with the bar taken away."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PlaybackBar, "height", 0)
        player.ui.screens.push(viewer := ViewerScreen(player.shell, replays.load(path, GAMES), print, print))
        viewer.pace = Pace(paused=True)
        viewer.seek(tick)
        player.wait(0, seen=False)
        player.until(lambda: viewer.session.match.ticks == viewer.position, seen=False)
        viewer.bar.content.gui.hide()
        player.wait(0)
    player.ui.screens.pop_to(None)
    return player.pixels()
