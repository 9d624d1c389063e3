"""Shrinks a scene of the benchmark, inside the process that runs it."""

from blockbuddies.bench import measure, replays


def in_miniature(scene, launched, frames):
    measure.SIZE = replays.SIZE = (320, 180)
    measure.WARM_UP_FRAMES = 2
    return scene(launched, frames)
