"""How long a seek takes in a two-minute replay, with the frame that shows it."""

from __future__ import annotations

import time
from functools import partial

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.bench.measure import Figures, frame_times, hard_bots, open_app, peak_megabytes
from blockbuddies.core.game import DEFAULT_MODE, Game
from blockbuddies.core.library import Library
from blockbuddies.core.tick import TICKS_PER_SECOND, ticks
from blockbuddies.session import Live, Playback

LENGTH = ticks(120)
# The far end first, then back and forth. Each falls just short of a snapshot, which is the worst place.
SOUGHT = [ticks(seconds) - 1 for seconds in (120, 5, 90, 30, 115, 60, 10, 105)]


def seeking(game: Game, launched: float, frames: int) -> tuple[str, Figures]:
    """The renderer's name and the figures. The baseline is to simulate from the start, without drawing."""
    with Live(hard_bots(game, DEFAULT_MODE)) as live:
        live.run(until_tick=LENGTH)
        replay = live.replay()
    app = open_app(Library([game]))
    began = time.perf_counter()
    viewer = ViewerScreen(app.shell, replay, back=app.quit, to_hub=app.quit)
    app.ui.screens.push(viewer)
    app.frame(0)
    opening = time.perf_counter() - began

    def seek(tick: int) -> None:
        viewer.seek(tick)
        app.frame(1 / TICKS_PER_SECOND)
        app.window.base.graphics_engine.render_frame()  # a frame reaches the window as the next begins
        assert viewer.session.match.ticks == tick

    slowest = max(frame_times(partial(seek, tick), 1)[0] for tick in SOUGHT)
    app.close()
    with Playback(replay) as playback:
        [baseline] = frame_times(playback.run, 1)
    figures = {"slowest_seek_ms": slowest, "baseline_ms": baseline, "opening_ms": opening * 1000}
    return app.window.renderer, figures | peak_megabytes()
