"""What the workshop's tools cost: turning the camera, a large stroke and its undo, and an export."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from typing import cast

from blockbuddies.bench.measure import (
    TURN_FRAMES,
    WARM_UP_FRAMES,
    Figures,
    Scene,
    frame_times,
    open_match,
    reference_frame,
    summary,
)
from blockbuddies.components.blocks import LAYERS, PAINTS, WIDTH
from blockbuddies.core.commands import Command
from blockbuddies.core.game import HUMAN
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.setup import Setup
from blockbuddies.games.blocks import free
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.blocks.models import CELLS, BlockRow
from blockbuddies.games.blocks.ui.workshop import WorkshopView
from blockbuddies.session import Live
from blockbuddies.systems.blocks.read_tools import jump_to

TRIES = 5


def scattered(count: int, pieces: tuple[str, ...] = ("cube",)) -> tuple[BlockRow, ...]:
    random = Random(0)
    cells = random.sample(list(product(range(WIDTH), range(LAYERS), range(WIDTH))), count)
    return tuple(BlockRow(x, y, z, 1, random.choice(PAINTS), random.choice(pieces)) for x, y, z in cells)


def _building(count: int) -> Live:
    return Live(Setup(BLOCKS, "free", (HUMAN,), 0, free.Rules(blocks=scattered(count))))


def _until(done: Callable[[], bool], draw: Callable[[], None]) -> float:
    began = time.perf_counter()
    while not done():
        draw()
    return (time.perf_counter() - began) * 1000


def turning(count: int, launched: float, frames: int) -> tuple[str, Figures]:
    """By turns with the reference frame. After each turn, the time until the picture is sharp again."""
    app, runner, draw = open_match(_building(count))
    scene, base, reference = (
        cast(WorkshopView, runner.view).scene,
        app.window.base,
        reference_frame(app.window),
    )
    times, baseline, rests = [], [], []

    def turn() -> None:
        scene.orbit.now = scene.orbit.goal
        scene.orbit.turn(3)
        draw()

    reference.hide()
    frame_times(turn, WARM_UP_FRAMES // 4)
    for _ in range(max(1, frames // TURN_FRAMES // 4)):
        times += frame_times(turn, TURN_FRAMES)
        scene.orbit.goal = scene.orbit.now
        rests.append(_until(lambda: scene.island.picture.settled, draw))
        reference.show()
        base.pixel2d.hide()
        baseline += frame_times(base.graphics_engine.render_frame, TURN_FRAMES)
        reference.hide()
        base.pixel2d.show()
    app.close()
    return app.window.renderer, summary(times, baseline) | {"sharp_ms": statistics.median(rests)}


def filling(launched: float, frames: int) -> tuple[str, Figures]:
    """The frame that shows a whole floor, and the one that shows it undone, beside an idle frame."""
    app, runner, draw = open_match(_building(0))
    fill = [jump_to(1, (0, 0, 0)), Command(1, "corner"), jump_to(1, (15, 0, 15)), Command(1, "place")]
    times: dict[str, list[float]] = {"fill_ms": [], "undo_ms": [], "baseline_ms": []}
    for _ in range(TRIES):
        for name, commands in zip(times, (fill, [Command(1, "undo")], []), strict=True):
            runner.view.settle()
            frame_times(draw, 3)
            for command in commands:
                runner.press(command)
            times[name] += frame_times(draw, 1)
    app.close()
    return app.window.renderer, {name: statistics.median(each) for name, each in times.items()}


def exporting(launched: float, frames: int) -> tuple[str, Figures]:
    """A board full of every piece, with the loading of the library. The baseline is one full of cubes."""
    began = time.perf_counter()
    from blockbuddies.games.blocks.scene.glb import glb_of

    glb_of(Build(name="Pieces", blocks=scattered(CELLS, PIECES)))
    export = (time.perf_counter() - began) * 1000
    [baseline] = frame_times(partial(glb_of, Build(name="Cubes", blocks=scattered(CELLS))), 1)
    return "no renderer", {"export_ms": export, "baseline_ms": baseline}


SCENES: dict[str, Scene] = {
    "workshop-600": partial(turning, 600),
    "workshop-2048": partial(turning, CELLS),
    "workshop-fill": filling,
    "workshop-export": exporting,
}
