"""One run of one scene. Each runs in a new process, so that its start-up and memory are its own."""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial

from panda3d.core import CardMaker, NodePath, PandaNode, PNMImage, SamplerState, Texture, TransparencyAttrib

from blockbuddies.app.app import App
from blockbuddies.app.frame_limit import USUAL_RATE, FrameClock
from blockbuddies.app.match_runner import MatchRunner, Watching
from blockbuddies.app.window import Window
from blockbuddies.components import Clock
from blockbuddies.core.game import Game
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.session import Live, Session
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.screen import Screen, Ui

SIZE = (1280, 720)
WARM_UP_FRAMES = 45
TURN_FRAMES = 20

Figures = dict[str, float]
# Given when its process was asked for and a count of frames, it returns the renderer's name and its figures.
Scene = Callable[[float, int], tuple[str, Figures]]


def frame_times(draw: Callable[[], object], frames: int) -> list[float]:
    """In milliseconds."""
    times = []
    for _ in range(frames):
        began = time.perf_counter()
        draw()
        times.append((time.perf_counter() - began) * 1000)
    return times


def played_frame_times(app: App, frames: int) -> list[float]:
    """The work in each frame at 60 a second, less its sleep. As in play, a scene may use the spare time."""
    clock, times = FrameClock(), []
    for _ in range(frames):
        times += frame_times(partial(app.frame, 1 / TICKS_PER_SECOND), 1)
        clock.wait(USUAL_RATE)
        app.ui.spare_seconds = clock.spare_seconds
    return times


def uncapped_frame_times(app: App, frames: int) -> list[float]:
    """With no time to spare, as on a slow computer, a scene does the least work that it can."""
    app.ui.spare_seconds = 0
    return frame_times(partial(app.frame, 1 / TICKS_PER_SECOND), frames)


def peak_megabytes() -> Figures:
    if sys.platform == "win32":
        return {}
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return {"peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20}


class BenchScreen(Screen):
    """A match with nothing round it. One that ends starts again, so that every frame is play."""

    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui)
        self.runner = MatchRunner(ui, self.stage, Watching(), session)
        self._start = session.match.snapshot()

    def layout(self) -> None:
        self.runner.layout()

    def update(self, seconds: float) -> None:
        self.runner.advance(seconds)
        if self.runner.session.finished:
            self.runner.session.match.restore(self._start)
        self.runner.draw(seconds, running=True)

    def close(self) -> None:
        self.runner.close()
        super().close()


def open_app(games: Library, size: tuple[int, int] | None = None) -> App:
    app = App(Window(size or SIZE, vsync=False), games, personal=False)
    app.ui.speaker.set_volumes(0, 0)
    return app


def open_match(
    session: Session, size: tuple[int, int] | None = None
) -> tuple[App, MatchRunner, Callable[[], None]]:
    """The app, the runner of its one screen, and a function that draws a frame of it."""
    app = open_app(Library([session.setup.game]), size)
    screen = BenchScreen(app.ui, session)
    app.ui.screens.push(screen)
    draw = partial(app.frame, 1 / TICKS_PER_SECOND)
    draw()
    return app, screen.runner, draw


def hard_bots(game: Game, mode: str, rules: Mapping[str, object] | None = None, seats: int = 0) -> Setup:
    return Setup(game, mode, ("hard",) * (seats or len(game.default_seats)), 0, rules_for(game, mode, rules))


def simulated(setup: Setup) -> Figures:
    """Times the ticks of a whole match, without drawing."""
    times = []
    with Live(setup) as session:
        while not session.finished:
            times += frame_times(session.step, 1)
    return {
        "slowest_tick_ms": max(times),
        "times_real_time": len(times) * 1000 / TICKS_PER_SECOND / sum(times),
    }


def summary(times: list[float], baseline: list[float]) -> Figures:
    mean, base = statistics.mean(times), statistics.mean(baseline)
    p99 = statistics.quantiles(times, n=100)[-1]
    return {
        "mean_ms": mean,
        "p99_ms": p99,
        "baseline_ms": base,
        "mean_ratio": mean / base,
        "p99_ratio": p99 / base,
    }


def beside_reference(
    match_of: Callable[[], Setup | Session],
    extras: Callable[[], Figures],
    launched: float,
    frames: int,
    before_each: Callable[[MatchRunner], None] = lambda runner: None,
) -> tuple[str, Figures]:
    """A match's frames, beside the reference frame."""
    match = match_of()
    session = Live(match) if isinstance(match, Setup) else match
    app, began = open_app(Library([session.setup.game])), time.time()
    screen = BenchScreen(app.ui, session)
    app.ui.screens.push(screen)
    runner = screen.runner

    def draw() -> None:
        before_each(runner)
        app.frame(1 / TICKS_PER_SECOND)

    draw()
    figures = {"first_frame_s": time.time() - launched, "opening_ms": (time.time() - began) * 1000}
    frame_times(draw, WARM_UP_FRAMES + sum(clock.count_in for clock in runner.session.match.every(Clock)))
    figures |= by_turns(app, draw, frames)
    app.close()
    return app.window.renderer, figures | extras()


def by_turns(app: App, draw: Callable[[], None], frames: int) -> Figures:
    """Times `draw` and the reference frame by turns, so that noise falls on both alike."""
    base, reference = app.window.base, reference_frame(app.window)
    times, baseline = [], []
    for _ in range(frames // TURN_FRAMES):
        reference.hide()
        base.pixel2d.show()
        times += frame_times(draw, TURN_FRAMES)
        reference.show()
        base.pixel2d.hide()
        baseline += frame_times(base.graphics_engine.render_frame, TURN_FRAMES)
    return summary(times, baseline) | peak_megabytes()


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
