"""A build on the island, seen from any side: in the gallery, and as a picture to keep or send."""

from __future__ import annotations

import math
from contextlib import closing
from dataclasses import replace

from panda3d.core import GraphicsOutput

from blockbuddies.games.blocks import free
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.blocks.game import BLOCKS
from blockbuddies.games.blocks.scene.framing import TURN
from blockbuddies.games.blocks.scene.island import Island
from blockbuddies.render.resources import png
from blockbuddies.render.tiers import Tier
from blockbuddies.render.viewport import Viewport

PAPER = Viewport((1920, 1080))
PITCH = 28  # degrees
ROOM = 2.0  # cells round the build


class Turntable:
    def __init__(self, window: GraphicsOutput, build: Build, viewport: Viewport) -> None:
        self._match = BLOCKS.mode("free").start(free.Rules(build.name, build.blocks), 0, 1)
        self.island = Island(window, self._match, contest=False)
        xs, ys, zs = zip(*build.by_cell, strict=True)
        x, z, height = (min(xs) + max(xs) + 1) / 2, (min(zs) + max(zs) + 1) / 2, max(ys) + 1
        width = 2 * max(math.hypot(a + 0.5 - x, b + 0.5 - z) for a, b in zip(xs, zs, strict=True)) + 2 * ROOM
        tall = width * math.sin(math.radians(PITCH)) + height * math.cos(math.radians(PITCH))
        self._middle, area = (x, height / 2, z), viewport.area
        self.island.camera.center(area.center, min(area.width / width, area.height / tall))
        self.island.resize(replace(viewport, tier=Tier.LIVE))  # it is small, and never rests

    def show(self, degrees: float) -> None:
        self.island.camera.look_at(self._middle, degrees, PITCH)
        self.island.follow()

    def close(self) -> None:
        self.island.close()
        self._match.close()


def photograph(window: GraphicsOutput, build: Build, degrees: float = TURN) -> bytes:
    with closing(Turntable(window, build, PAPER)) as table:
        table.show(degrees)
        return png(table.island.settled().image())
