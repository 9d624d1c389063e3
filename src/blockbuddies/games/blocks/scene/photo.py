"""A picture of a build to keep or send, whatever the size of the window."""

from __future__ import annotations

from contextlib import closing

from panda3d.core import GraphicsOutput, NodePath

from blockbuddies.core.match import Match
from blockbuddies.games.blocks.scene.framing import around
from blockbuddies.games.blocks.scene.island import Island
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.render.resources import png
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Viewport

PAPER = Viewport((1920, 1080))


def photograph(window: GraphicsOutput, match: Match) -> bytes:
    with closing(Island(Stage(window, NodePath("unseen")), match)) as island:
        island.frame(PAPER, PAPER.area.inset(20), around(blocks_of(match)))
        return png(island.settled().image())
