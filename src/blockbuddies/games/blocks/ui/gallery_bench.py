"""How long the gallery takes to open, when it is large and when it is small."""

from __future__ import annotations

import os
import statistics
import tempfile
from pathlib import Path

from blockbuddies.app.app import App
from blockbuddies.app.navigator import Navigator
from blockbuddies.app.window import Window
from blockbuddies.bench.measure import SIZE, Figures, frame_times
from blockbuddies.core.library import Library
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.free import Blocks
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.blocks.models import BlockRow, blueprints
from blockbuddies.games.blocks.ui.gallery_flow import GalleryFlow
from blockbuddies.storage.files import HOME
from blockbuddies.ui.screen import Screen

LARGE, SMALL = 500, 50
TURNS = 7


def opening(launched: float, frames: int) -> tuple[str, Figures]:
    """From the choice to the drawn page. The baseline is the small gallery, and the two take turns."""
    app = App(Window(SIZE, vsync=False, sound=False), Library([BLOCKS]), personal=False)
    app.ui.screens.push(beneath := Screen(app.ui))
    gallery = GalleryFlow(Navigator(app.shell), lambda file: None, lambda build: None, None)
    times: dict[int, list[float]] = {LARGE: [], SMALL: []}

    def open_it() -> None:
        gallery.show_all()
        app.frame(0)

    with tempfile.TemporaryDirectory() as scratch:
        for count in times:
            _fill(Path(scratch, str(count)), count)
        for count in [*times] * TURNS:
            os.environ[HOME] = str(Path(scratch, str(count)))  # this process is the scene's own
            times[count] += frame_times(open_it, 1)
            app.ui.screens.pop_to(beneath)
    large, small = map(statistics.median, times.values())
    return app.window.renderer, {
        "mean_ms": large,
        "baseline_ms": small,
        "mean_ratio": large / small,
    }


def _fill(home: Path, count: int) -> None:
    """The newest page is the same however many there are."""
    for age in reversed(range(count)):
        model = blueprints()[-1 - age % len(blueprints())]
        blocks: Blocks = tuple(BlockRow(*row[:3], 1, *row[3:]) for row in model.cells)
        builds.SHELF.save(
            home / "builds" / f"{count - age:03}.json", builds.Build(name=model.name, blocks=blocks)
        )
