"""The wardrobe, open over the party's island."""

import os
import tempfile
import time
from functools import partial

from blockbuddies.app.party.screen import open_party
from blockbuddies.bench.measure import WARM_UP_FRAMES, Figures, by_turns, frame_times, open_app
from blockbuddies.controls.local_players import KEY_SETS
from blockbuddies.core.library import Library
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.storage.files import HOME
from blockbuddies.ui.party.wardrobe import WardrobeCard


def scene(games: Library, frames: int) -> tuple[str, Figures]:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME] = scratch  # a party saves its players
        app = open_app(games)
        draw, players = partial(app.frame, 1 / TICKS_PER_SECOND), open_party(app.shell, lambda: None).players
        players.claim(KEY_SETS[0])
        frame_times(draw, WARM_UP_FRAMES)
        began = time.perf_counter()
        app.ui.screens.push(WardrobeCard(app.ui, players, players.awake[KEY_SETS[0]], lambda: None))
        draw()
        figures = {"opening_ms": (time.perf_counter() - began) * 1000} | by_turns(app, draw, frames)
        app.close()
    return app.window.renderer, figures
