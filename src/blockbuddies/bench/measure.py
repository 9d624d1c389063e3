"""One run of one scene. Each runs in a new process, so that its start-up and memory are its own."""

import statistics
import sys
import time
from collections.abc import Callable
from typing import cast

from blockbuddies.app.app import App
from blockbuddies.app.watch import WatchScreen
from blockbuddies.app.window import Window
from blockbuddies.bench import blocks
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.ui.blocks.view import BlocksView

SIZE = (1280, 720)
WARM_UP_FRAMES = 30

Figures = dict[str, float]


def frame_times(draw: Callable[[], object], frames: int) -> list[float]:
    """In milliseconds."""
    times = []
    for _ in range(frames):
        began = time.perf_counter()
        draw()
        times.append((time.perf_counter() - began) * 1000)
    return times


def peak_megabytes() -> Figures:
    if sys.platform == "win32":
        return {}
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return {"peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20}


def board(block_count: int, launched: float, frames: int) -> tuple[str, Figures]:
    """The renderer's name and the figures. `launched` is when this process was asked for."""
    window = Window(SIZE, vsync=False)
    app = App(window)
    app.ui.speaker.set_muted(True)
    replay = blocks.busy_board(block_count)
    screen = WatchScreen(app.ui, replay)
    app.ui.push(screen)

    def draw() -> None:
        app.ui.pop_to(screen)  # a click on another window would pause it
        app.frame(1 / TICKS_PER_SECOND)

    draw()
    figures = {"first_frame_s": time.time() - launched}
    frame_times(draw, WARM_UP_FRAMES)
    times = frame_times(draw, frames)
    figures |= {"mean_ms": statistics.mean(times), "p99_ms": statistics.quantiles(times, n=100)[-1]}
    figures |= peak_megabytes()
    camera = cast(BlocksView, screen.view).scene.camera
    app.close()

    with replay.setup.start() as match, blocks.node_per_block(window, match, camera):
        frame_times(window.base.task_mgr.step, 3)
        figures["baseline_ms"] = statistics.mean(frame_times(window.base.task_mgr.step, frames // 30))
    # Side by side and the best of several, because a tick is short enough for any noise to swamp it.
    empty = blocks.busy_board(0)
    ticks = [(blocks.tick_seconds(replay), blocks.tick_seconds(empty)) for _ in range(7)]
    here, on_empty = map(min, zip(*ticks, strict=True))
    figures |= {
        "mean_ratio": figures["mean_ms"] / figures["baseline_ms"],
        "p99_ratio": figures["p99_ms"] / figures["baseline_ms"],
        "tick_us": here * 1e6,
        "tick_ratio": here / on_empty,
    }
    return window.base.win.gsg.driver_renderer, figures
