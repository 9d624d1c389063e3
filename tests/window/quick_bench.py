"""Shrinks a scene of the benchmark, inside the process that runs it."""

from blockbuddies.bench import blocks, measure, replays, tag
from blockbuddies.storage.rules import rules_for


def one_round(game, mode, rules):
    return rules_for(game, mode, {**(rules or {}), "count_in_ticks": 1, "points_to_win": 1})


def in_miniature(scene, launched, frames):
    measure.SIZE = replays.SIZE = (320, 180)
    measure.WARM_UP_FRAMES = 2
    blocks.FILLED = 600
    replays.LENGTH, replays.SOUGHT = 600, [599, 59]
    tag.rules_for = one_round
    return scene(launched, frames)
