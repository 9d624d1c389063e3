"""Boards of Block Buddies to measure, and the plain way of drawing them to compare with."""

from __future__ import annotations

import copy
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from random import Random
from typing import cast

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.window import Window
from blockbuddies.bench import online
from blockbuddies.bench.measure import (
    WARM_UP_FRAMES,
    BenchScreen,
    Figures,
    Scene,
    frame_times,
    hard_bots,
    open_app,
    open_match,
    peak_megabytes,
    played_frame_times,
    summary,
    uncapped_frame_times,
)
from blockbuddies.bench.replays import seeking
from blockbuddies.components.blocks import COLORS, LAYERS, WIDTH, Cursor, Tile, Tree
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import linear
from blockbuddies.core.commands import Command
from blockbuddies.core.game import DEFAULT_MODE, HUMAN
from blockbuddies.core.library import Library
from blockbuddies.core.match import Match
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks.course import bench as course_bench
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.blocks.scene import skin
from blockbuddies.games.blocks.scene.chunks import block_mesh
from blockbuddies.games.blocks.scene.park import DAYLIGHT, build_park
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.games.blocks.ui import gallery_bench, play_here_bench, workshop_bench
from blockbuddies.games.blocks.ui.view import BlocksView
from blockbuddies.render import pbr
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.viewport import Viewport
from blockbuddies.session import Live, Playback
from blockbuddies.storage.replays import Replay
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.view import Phase

CELLS = list(product(range(WIDTH), range(LAYERS), range(WIDTH)))
TICKS_BETWEEN_EDITS = 6
EDITS = 110  # with their undoing, enough for both ways of timing a board
BOARD_TURN_FRAMES, BASELINE_TURN_FRAMES = 60, 4  # the baseline is far slower
BUILDERS_TURN_FRAMES = 150
FILLED = len(CELLS)  # the tick by which a board has its blocks
# The largest model of cubes, and bricks enough that no edit is refused.
_CHOSEN = {"blueprint": {"level": 16}, "goldrush": {"ticks_per_brick": 1}}
_AXES = (("left", "right"), ("lower", "raise"), ("forward", "back"))


def busy_board(block_count: int, mode: str = DEFAULT_MODE, seats: int = 2) -> Replay:
    """The players scatter blocks, one a tick. From `FILLED` on they take turns to edit anywhere."""
    random = Random(0)
    setup = Setup(BLOCKS, mode, (HUMAN,) * seats, 0, rules_for(BLOCKS, mode, _CHOSEN.get(mode)))
    with setup.start() as match:
        cursors = {cursor.seat: cursor.cell for cursor in match.every(Cursor)}
    cells, commands = random.sample(CELLS, block_count), []
    for tick, cell in enumerate(cells):
        seat = random.choice(list(cursors))
        commands += [
            (tick, Command(seat, each))
            for each in (*_walk(cursors, seat, cell), random.choice(COLORS), "place")
        ]
    return Replay(setup, [*commands, *_edits(set(cells), cursors)])


def _walk(cursors: dict[int, Cell], seat: int, target: Cell) -> Iterator[str]:
    here, cursors[seat] = cursors[seat], target
    for (less, more), start, end in zip(_AXES, here, target, strict=True):
        yield from [more if end > start else less] * abs(end - start)


def _edits(occupied: set[Cell], cursors: dict[int, Cell]) -> Iterator[tuple[int, Command]]:
    """Each is undone, to keep the number of blocks steady."""
    random = Random(1)
    for turn in range(EDITS):
        seat, target = turn % len(cursors) + 1, random.choice(CELLS)
        tick = FILLED + turn * 2 * TICKS_BETWEEN_EDITS
        yield from ((tick, Command(seat, step)) for step in _walk(cursors, seat, target))
        edit, undo = ("remove", "place") if target in occupied else ("place", "remove")
        yield tick, Command(seat, edit)
        yield tick + TICKS_BETWEEN_EDITS, Command(seat, undo)


def tick_seconds(replay: Replay) -> float:
    """The mean cost of the rules alone."""
    with Playback(replay) as session:
        session.run(until_tick=FILLED)
        began = time.perf_counter()
        session.run(until_tick=replay.commands[-1][0])
        return (time.perf_counter() - began) / (session.match.ticks - FILLED)


@contextmanager
def node_per_block(window: Window, match: Match, camera: PerspectiveCamera) -> Iterator[Callable[[], None]]:
    """The same scene with a node for each block, and a function that has simplepbr redraw it whole."""
    root = window.base.render.attach_new_node("baseline")
    build_park(root, match.every(Tile), match.every(Tree))
    blocks = root.attach_new_node("blocks")
    skin.dress(blocks)
    for block in blocks_of(match).values():
        blocks.attach_new_node(block_mesh(block).node("block"))
    eye = window.base.cam
    eye.set_transform(camera.transform)
    eye.node().set_lens(camera.lens(Viewport(window.size).area))
    eye.node().active = True
    window.base.set_background_color(*linear(DAYLIGHT.fog))
    # simplepbr's buffer clears as the window does. With no depth clear, it would never shade a pixel.
    window.output.set_clear_color_active(True)
    window.output.set_clear_depth_active(True)
    pipeline = pbr.start_pipeline(root, window.base.win, eye)
    sun = pbr.light(root, DAYLIGHT)
    window.base.pixel2d.hide()

    def redraw() -> None:
        pbr.update(pipeline)
        window.base.graphics_engine.render_frame()

    try:
        yield redraw
    finally:
        window.base.pixel2d.show()
        pbr.stop_pipeline(pipeline)
        sun.node().set_shadow_caster(False)  # or its shadow map would go on being drawn
        eye.node().active = False
        window.output.disable_clears()
        root.clear_light()
        root.remove_node()


def board(
    block_count: int, mode: str, launched: float, frames: int, size: tuple[int, int] | None = None
) -> tuple[str, Figures]:
    """As a player gets it, and then uncapped. It takes turns with its baseline, so noise falls on both."""
    began = time.time()
    replay = busy_board(block_count, mode)
    session = Playback(replay)
    session.run(until_tick=FILLED)
    filling = time.time() - began
    app, runner, _ = open_match(session, size)
    figures = {"first_frame_s": time.time() - launched - filling}
    window, camera = app.window, cast(BlocksView, runner.view).scene.camera
    results = []
    for timed in (played_frame_times, uncapped_frame_times):
        runner.view.settle()  # the first sharpening is `after_start`'s to measure
        timed(app, WARM_UP_FRAMES)
        times: list[float] = []
        baseline: list[float] = []
        while len(times) < frames:
            times += timed(app, min(BOARD_TURN_FRAMES, frames))
            figures = peak_megabytes() | figures  # the first reading, which has no baseline in it
            with node_per_block(window, session.match, camera) as redraw:
                frame_times(redraw, 2)  # these make its buffers
                baseline += frame_times(redraw, BASELINE_TURN_FRAMES)
        results.append(summary(times, baseline))
    figures |= _with_uncapped(*results)
    app.close()
    # Side by side and the best of several, because a tick is short enough for any noise to swamp it.
    empty = busy_board(0, mode)
    ticks = [(tick_seconds(replay), tick_seconds(empty)) for _ in range(7)]
    here, on_empty = map(min, zip(*ticks, strict=True))
    return window.renderer, figures | {"tick_us": here * 1e6, "tick_ratio": here / on_empty}


def after_start(launched: float, frames: int) -> tuple[str, Figures]:
    """The longest frame from a press on Start until the picture is sharp, beside the baseline."""
    app = open_app(Library([BLOCKS]))
    screen = Navigator(app.shell).play(hard_bots(BLOCKS, DEFAULT_MODE)).screen
    scene = cast(BlocksView, screen.runner.view).scene
    played_frame_times(app, WARM_UP_FRAMES)
    times = [sum(frame_times(screen.start, 1) + played_frame_times(app, 1))]
    while len(times) < WARM_UP_FRAMES or not scene.island.picture.settled:
        times += played_frame_times(app, 1)
    with Playback(busy_board(600)) as session:
        session.run(until_tick=FILLED)
        with node_per_block(app.window, session.match, scene.camera) as redraw:
            baseline = statistics.mean(frame_times(redraw, 2 + 2 * BASELINE_TURN_FRAMES)[2:])
    screen.runner.phase = Phase.FINISHED  # or closing would save it among the player's replays
    app.close()
    figures = {"longest_ms": max(times), "longest_ratio": max(times) / baseline, "baseline_ms": baseline}
    return app.window.renderer, figures


def four_builders(launched: float, frames: int) -> tuple[str, Figures]:
    """Four `hard` bots, by turns with two as the baseline."""
    app, _, draw = open_match(Live(hard_bots(BLOCKS, DEFAULT_MODE)))
    results = []
    for timed in (played_frame_times, uncapped_frame_times):
        times: dict[int, list[float]] = {2: [], 4: []}
        for seats in (2, 4) * max(1, frames // BUILDERS_TURN_FRAMES):
            app.ui.screens.pop_to(None)
            screen = BenchScreen(app.ui, Live(hard_bots(BLOCKS, DEFAULT_MODE, seats=seats)))
            app.ui.screens.push(screen)
            draw()
            screen.runner.view.settle()  # the first sharpening is `after_start`'s to measure
            timed(app, WARM_UP_FRAMES)
            times[seats] += timed(app, min(frames, BUILDERS_TURN_FRAMES))
        results.append(summary(times[4], times[2]))
    app.close()
    return app.window.renderer, _with_uncapped(*results)


def _with_uncapped(played: Figures, uncapped: Figures) -> Figures:
    return played | {"uncapped_ms": uncapped["mean_ms"], "uncapped_ratio": uncapped["mean_ratio"]}


def snapshots(launched: float, frames: int) -> tuple[str, Figures]:
    """What a rollback costs on a board of 600 blocks. The baseline is to copy its blocks one by one."""
    with Playback(busy_board(600)) as session:
        session.run(until_tick=FILLED)
        match, blocks = session.match, list(blocks_of(session.match).values())
        jobs = (
            match.snapshot,
            partial(match.restore, match.snapshot()),
            lambda: list(map(copy.copy, blocks)),
        )
        snapshot, restore, baseline = (statistics.median(frame_times(job, frames)) for job in jobs)
    return "no renderer", {"snapshot_ms": snapshot, "restore_ms": restore, "baseline_ms": baseline}


def _on_a_busy_board() -> Setup:
    """Only Free build can start with blocks."""
    return hard_bots(BLOCKS, "free", {"blocks": workshop_bench.scattered(600)}, seats=4)


def _seeking(launched: float, frames: int) -> tuple[str, Figures]:
    return seeking(BLOCKS, launched, frames)


SCENES: dict[str, Scene] = {
    "blocks-empty": partial(board, 0, "classic"),
    "blocks-600": partial(board, 600, "classic"),
    "blocks-2048": partial(board, 2048, "classic"),
    "blocks-goldrush": partial(board, 600, "goldrush"),
    "blocks-blueprint": partial(board, 600, "blueprint"),
    "blocks-free": partial(board, 600, "free"),
    "blocks-1080": partial(board, 600, "classic", size=(1920, 1080)),
    "blocks-start": after_start,
    "blocks-4": four_builders,
    "blocks-snapshot": snapshots,
    "seek-blocks": _seeking,
    "online-blocks": online.scene(_on_a_busy_board),
    "course": course_bench.running,
    "play-here": play_here_bench.finding,
    "gallery": gallery_bench.opening,
    **workshop_bench.SCENES,
}
