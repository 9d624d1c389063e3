"""What finding the games of a build adds to a frame."""

from __future__ import annotations

import gc
import statistics
import time
from itertools import product
from random import Random

from blockbuddies.bench.measure import Figures
from blockbuddies.components.blocks import LAYERS, PAINTS, WIDTH
from blockbuddies.core.game import DEFAULT_MODE
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.steps import work_a_little
from blockbuddies.games import colordash, copycat, crumble, giant, paint, sumo, towers
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.models import BlockRow
from blockbuddies.games.blocks.shared_builds import judge
from blockbuddies.games.rope.game import ROPE

GAMES = [*(each.GAME for each in (towers, paint, crumble, colordash, sumo, copycat, giant)), ROPE]


def finding(launched: float, frames: int) -> tuple[str, Figures]:
    """For a plot that is full of every piece, one that is half full and so all ledges, and a solid one."""
    shares = []
    gc.freeze()  # as a window does
    for build in (jumble(1, PIECES), jumble(0.5, PIECES), jumble(1, PIECES[:1])):
        steps, more = judge(build, {game.id: game.mode(DEFAULT_MODE).rules for game in GAMES}, {}), True
        while more:
            began = time.thread_time()
            more = work_a_little(steps)
            shares.append(1000 * (time.thread_time() - began))
    return "no renderer", {"mean_ms": statistics.mean(shares), "longest_ms": max(shares)}


def jumble(share: float, pieces: tuple[str, ...]) -> Build:
    random, cells = Random(1), product(range(WIDTH), range(LAYERS), range(WIDTH))
    rows = (
        BlockRow(*cell, 1, random.choice(PAINTS), random.choice(pieces), random.randrange(4))
        for cell in cells
        if random.random() < share
    )
    return Build(name="Jumble", blocks=tuple(rows))
