"""How long it takes to go from editing a course to running it, and back."""

from __future__ import annotations

import os
import statistics
import tempfile
import time
from functools import partial
from itertools import product
from typing import cast

from blockbuddies.app.navigator import Navigator
from blockbuddies.bench import measure
from blockbuddies.bench.measure import Figures
from blockbuddies.core.game import HUMAN
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.blocks.course.flow import CourseFlow
from blockbuddies.games.blocks.course.mode import Rules
from blockbuddies.games.blocks.course.plot import DEPTH, OFFERS, PLOT, WIDTH
from blockbuddies.games.blocks.course.rows import PieceRow, ToyRow
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.storage.files import HOME
from blockbuddies.ui.view import Phase

TRIES, FRAMES = 5, 30


def _hills() -> Rules:
    """The whole plot, up to eight high, with every toy several times over."""
    places = list(product(range(WIDTH), range(DEPTH)))
    pieces = (
        PieceRow(x, y, z, PLOT.paints[(x // 4 + y) % len(PLOT.paints)])
        for x, z in places
        for y in range(1 + (x // 3 + (DEPTH - z) // 3) % 8)
    )
    marks = [*OFFERS, *list(OFFERS)[3:] * 3]
    toys = (ToyRow(*place, mark) for place, mark in zip(places[5::7], marks, strict=False))
    return Rules(pieces=tuple(pieces), toys=tuple(toys))


def running(launched: float, frames: int) -> tuple[str, Figures]:
    """From the press to the first frame, each way. The baseline is a frame of the editor at rest."""
    app, times = measure.open_app(Library([BLOCKS, ADVENTURE])), dict[str, list[float]]()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[HOME] = scratch  # this process is the scene's own
        flow = cast(
            CourseFlow, Navigator(app.shell).play(setup := Setup(BLOCKS, "course", (HUMAN,), 0, _hills()))
        )
        flow.screen.switch_to(setup, Phase.PLAYING)
        frame = partial(app.frame, 1 / 60)
        for _ in range(min(TRIES, max(1, frames // FRAMES))):
            times.setdefault("baseline_ms", []).extend(measure.frame_times(frame, min(frames, FRAMES))[-5:])
            for name, press in (
                ("opening_ms", flow.start),
                ("return_ms", lambda: app.ui.screens.pop().close()),
            ):
                top, began = app.ui.screens.top, time.perf_counter()
                press()
                while app.ui.screens.top is top:
                    frame()
                frame()
                times.setdefault(name, []).append((time.perf_counter() - began) * 1000)
        app.close()
    return app.window.renderer, {name: statistics.median(each) for name, each in times.items()}
