"""Shrinks a scene of the benchmark, inside the process that runs it."""

from blockbuddies.bench import measure, replays
from blockbuddies.games.blocks.ui import bench as blocks
from blockbuddies.games.tag.ui import bench as tag

ONE_ROUND = {"count_in_ticks": 1, "points_to_win": 1}
hard_bots = tag.hard_bots


def in_miniature(scene, launched, frames):
    measure.SIZE = replays.SIZE = (320, 180)
    measure.WARM_UP_FRAMES = blocks.WARM_UP_FRAMES = 2
    blocks.FILLED = 600
    replays.LENGTH, replays.SOUGHT = 600, [599, 59]
    tag.hard_bots = lambda game, mode, rules=None, seats=0: hard_bots(
        game, mode, {**(rules or {}), **ONE_ROUND}
    )
    return scene(launched, frames)
