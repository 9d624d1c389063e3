"""Boards of Block Buddies to measure, and the plain way of drawing them to compare with."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from random import Random

from blockbuddies.app.window import Window
from blockbuddies.catalog import BLOCKS, DEFAULT_MODE, Setup
from blockbuddies.components.blocks import COLORS, LAYERS, WIDTH, Cursor, Tile, Tree
from blockbuddies.core.commands import Command
from blockbuddies.core.events.blocks import Cell
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.render import pbr
from blockbuddies.render.blocks import skin
from blockbuddies.render.blocks.chunks import block_mesh
from blockbuddies.render.blocks.park import DAYLIGHT, build_park
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.color import linear
from blockbuddies.render.viewport import Viewport
from blockbuddies.session import Playback
from blockbuddies.storage.replays import Replay
from blockbuddies.storage.rules import rules_for

CELLS = list(product(range(WIDTH), range(LAYERS), range(WIDTH)))
TICKS_BETWEEN_EDITS = 6
FILLED = len(CELLS)  # the tick by which a board has its blocks
# The largest model, and bricks enough that no edit is refused.
_CHOSEN = {"blueprint": {"level": len(blueprints())}, "goldrush": {"ticks_per_brick": 1}}
_AXES = (("left", "right"), ("lower", "raise"), ("forward", "back"))


def busy_board(block_count: int, mode: str = DEFAULT_MODE) -> Replay:
    """The players scatter blocks, one a tick. From `FILLED` on they take turns to edit anywhere."""
    random = Random(0)
    setup = Setup(BLOCKS, mode, BLOCKS.default_seats, 0, rules_for(BLOCKS, mode, _CHOSEN.get(mode)))
    with setup.start() as match:
        cursors = {cursor.seat: cursor.cell for cursor in match.every(Cursor)}
    cells, commands = random.sample(CELLS, block_count), []
    for tick, cell in enumerate(cells):
        seat = random.choice((1, 2))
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
    for turn in range(100):
        seat, target = turn % 2 + 1, random.choice(CELLS)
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
def node_per_block(window: Window, match: Match, camera: FixedCamera) -> Iterator[Callable[[], None]]:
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
