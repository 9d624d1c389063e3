"""Boards of Block Buddies to measure, and the plain way of drawing them to compare with."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from random import Random

from blockbuddies.app.window import Window
from blockbuddies.catalog import BLOCKS, DEFAULT_MODE, Setup
from blockbuddies.components.blocks import COLORS, LAYERS, WIDTH, Block, Cursor, Tile, Tree
from blockbuddies.core.commands import Command
from blockbuddies.core.events.blocks import Cell
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.board import blocks_of
from blockbuddies.games.blocks.recipe import Rules, new_match
from blockbuddies.render import pbr
from blockbuddies.render.blocks import skin
from blockbuddies.render.blocks.chunks import block_mesh
from blockbuddies.render.blocks.park import DAYLIGHT, build_park
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.color import linear
from blockbuddies.render.viewport import Viewport
from blockbuddies.session import Playback
from blockbuddies.storage.replays import Replay

CELLS = list(product(range(WIDTH), range(LAYERS), range(WIDTH)))
TICKS_BETWEEN_EDITS = 6
_AXES = (("left", "right"), ("lower", "raise"), ("forward", "back"))


def busy_board(block_count: int) -> Replay:
    """Scattered blocks, among which the players take turns to edit anywhere, keeping their number steady."""

    def scattered(rules: Rules, seed: int, seats: int) -> Match:
        random = Random(seed)
        cells = random.sample(CELLS, block_count)
        return new_match(rules, [Block(cell, random.choice((1, 2)), random.choice(COLORS)) for cell in cells])

    game = replace(BLOCKS, modes={DEFAULT_MODE: replace(BLOCKS.mode(DEFAULT_MODE), start=scattered)})
    setup = Setup(game, DEFAULT_MODE, game.default_seats, 0, Rules())
    with setup.start() as match:
        return Replay(
            setup, list(_edits(set(blocks_of(match)), [cursor.cell for cursor in match.every(Cursor)]))
        )


def _edits(occupied: set[Cell], cursors: list[Cell]) -> Iterator[tuple[int, Command]]:
    random = Random(1)
    for turn in range(100):
        seat, target = turn % 2 + 1, random.choice(CELLS)
        here, cursors[seat - 1] = cursors[seat - 1], target
        tick = turn * 2 * TICKS_BETWEEN_EDITS
        for (less, more), start, end in zip(_AXES, here, target, strict=True):
            yield from [(tick, Command(seat, more if end > start else less))] * abs(end - start)
        edit, undo = ("remove", "place") if target in occupied else ("place", "remove")
        yield tick, Command(seat, edit)
        yield tick + TICKS_BETWEEN_EDITS, Command(seat, undo)


def tick_seconds(replay: Replay) -> float:
    """The mean cost of the rules alone."""
    with Playback(replay) as session:
        began = time.perf_counter()
        session.run(until_tick=replay.commands[-1][0])
        return (time.perf_counter() - began) / session.match.ticks


@contextmanager
def node_per_block(window: Window, match: Match, camera: FixedCamera) -> Iterator[None]:
    """Show the same scene with a node for each block, which simplepbr redraws whole on every frame."""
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
    pipeline = pbr.start_pipeline(root, window.base.win, eye)
    pbr.light(root, DAYLIGHT)
    try:
        yield
    finally:
        pbr.stop_pipeline(pipeline)
        root.remove_node()
