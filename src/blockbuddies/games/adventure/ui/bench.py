"""The adventure's scenes for `bench`."""

import time
from functools import partial

from blockbuddies.bench import measure, world
from blockbuddies.bench.measure import Figures, Scene
from blockbuddies.core.game import DEFAULT_MODE, MAP
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import NAMES, SEATS
from blockbuddies.session import Live


def _four_in(level: int) -> Setup:
    return measure.hard_bots(ADVENTURE, DEFAULT_MODE, {"level": level}, SEATS)


def _every_level(launched: float, frames: int) -> tuple[str, Figures]:
    """Each is opened, played for a moment and restarted, in one window."""
    app, openings, restarts = measure.open_app(Library([ADVENTURE])), list[float](), list[float]()
    for level in range(1, min(len(NAMES), frames // 10) + 1):
        for times in (openings, restarts):
            began = time.perf_counter()
            app.ui.screens.pop_to(None)
            app.ui.screens.push(measure.BenchScreen(app.ui, Live(_four_in(level))))
            app.frame(0)
            times.append((time.perf_counter() - began) * 1000)
            measure.frame_times(partial(app.frame, 0.1), 10)
    figures = {"opening_ms": max(openings), "restart_ms": max(restarts)} | measure.peak_megabytes()
    app.close()
    return app.window.renderer, figures


SCENES: dict[str, Scene] = {
    "adventure": partial(world.moving, partial(_four_in, len(NAMES))),
    "adventure-map": partial(measure.beside_reference, partial(_four_in, MAP), dict),
    "adventure-levels": _every_level,
}
