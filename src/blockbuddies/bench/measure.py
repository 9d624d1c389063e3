"""One run of one scene. Each runs in a new process, so that its start-up and memory are its own."""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable
from typing import cast

from panda3d.core import CardMaker, NodePath, PandaNode, PNMImage, SamplerState, Texture, TransparencyAttrib

from blockbuddies.app.app import App
from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.window import Window
from blockbuddies.bench import blocks
from blockbuddies.catalog import Setup
from blockbuddies.components import Clock
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.session import Live, Playback
from blockbuddies.ui.blocks.view import BlocksView
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.view import Phase

SIZE = (1280, 720)
WARM_UP_FRAMES = 45
TURN_FRAMES = 20
BOARD_TURN_FRAMES, BASELINE_TURN_FRAMES = 60, 4  # the baseline of a board is far slower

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


def _open(screen_of: Callable[[Ui], MatchScreen]) -> tuple[App, MatchScreen, Callable[[], None]]:
    """The app, its one screen, and a function that draws a frame of it."""
    app = App(Window(SIZE, vsync=False), personal=False)
    app.ui.speaker.set_volumes(0, 0)
    screen = screen_of(app.ui)
    app.ui.push(screen)

    def draw() -> None:
        app.ui.pop_to(screen)  # a click on another window would pause it
        app.frame(1 / TICKS_PER_SECOND)

    draw()
    return app, screen, draw


def _summary(times: list[float], baseline: list[float]) -> Figures:
    mean, p99, base = (
        statistics.mean(times),
        statistics.quantiles(times, n=100)[-1],
        statistics.mean(baseline),
    )
    return {
        "mean_ms": mean,
        "p99_ms": p99,
        "baseline_ms": base,
        "mean_ratio": mean / base,
        "p99_ratio": p99 / base,
    }


def board(block_count: int, mode: str, launched: float, frames: int) -> tuple[str, Figures]:
    """The renderer's name and the figures. `launched` is when this process was asked for.

    The game and its baseline take turns, so that noise falls on both alike.
    """
    began = time.time()
    replay = blocks.busy_board(block_count, mode)
    session = Playback(replay)
    session.run(until_tick=blocks.FILLED)
    filling = time.time() - began
    app, screen, draw = _open(lambda ui: MatchScreen(ui, session, Phase.PLAYING))
    figures = {"first_frame_s": time.time() - launched - filling}
    window, camera = app.window, cast(BlocksView, screen.view).scene.camera
    frame_times(draw, WARM_UP_FRAMES)
    times: list[float] = []
    baseline: list[float] = []
    while len(times) < frames:
        times += frame_times(draw, min(BOARD_TURN_FRAMES, frames))
        figures = peak_megabytes() | figures  # the first reading, which has no baseline in it
        with blocks.node_per_block(window, session.match, camera) as redraw:
            frame_times(redraw, 2)  # these make its buffers
            baseline += frame_times(redraw, BASELINE_TURN_FRAMES)
    figures |= _summary(times, baseline)
    app.close()
    # Side by side and the best of several, because a tick is short enough for any noise to swamp it.
    empty = blocks.busy_board(0, mode)
    ticks = [(blocks.tick_seconds(replay), blocks.tick_seconds(empty)) for _ in range(7)]
    here, on_empty = map(min, zip(*ticks, strict=True))
    return window.output.gsg.driver_renderer, figures | {"tick_us": here * 1e6, "tick_ratio": here / on_empty}


def beside_reference(
    setup_of: Callable[[], Setup], extras: Callable[[], Figures], launched: float, frames: int
) -> tuple[str, Figures]:
    """Like `board`, with the reference frame as the baseline."""
    setup = setup_of()
    app, screen, draw = _open(lambda ui: _Endless(ui, Live(setup), Phase.PLAYING))
    figures = {"first_frame_s": time.time() - launched}
    frame_times(draw, WARM_UP_FRAMES + sum(clock.count_in for clock in screen.session.match.every(Clock)))
    base, reference = app.window.base, reference_frame(app.window)
    times, baseline = [], []
    for _ in range(frames // TURN_FRAMES):
        reference.hide()
        base.pixel2d.show()
        times += frame_times(draw, TURN_FRAMES)
        reference.show()
        base.pixel2d.hide()
        baseline += frame_times(base.graphics_engine.render_frame, TURN_FRAMES)
    figures |= _summary(times, baseline) | peak_megabytes()
    app.close()
    return app.window.output.gsg.driver_renderer, figures | extras()


class _Endless(MatchScreen):
    """A level that is won goes straight back to its start, so that every frame is one of play."""

    def __init__(self, ui: Ui, session: Live, phase: Phase) -> None:
        super().__init__(ui, session, phase)
        self._start = session.match.snapshot()

    def finish(self) -> None:
        self.session.match.restore(self._start)


def reference_frame(window: Window) -> NodePath[PandaNode]:
    """One filtered, alpha-blended texture over the whole window."""
    image = PNMImage(512, 512, 4)
    image.fill(0.3, 0.5, 0.7)
    image.alpha_fill(0.5)
    texture = Texture("reference")
    texture.load(image)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    maker = CardMaker("reference")
    maker.set_frame_fullscreen_quad()
    card = window.base.render2d.attach_new_node(maker.generate())
    card.set_texture(texture)
    card.set_transparency(TransparencyAttrib.M_alpha)
    return card
