"""A level of 2 Player Tag: its backdrop and its platforms."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from blockbuddies.core.color import WHITE, Color, rgb
from blockbuddies.games.tag.scene import obstacles
from blockbuddies.games.tag.scene.flat import backdrops
from blockbuddies.games.tag.scene.flat.checkers import Checkerboard
from blockbuddies.games.tag.scene.flat.platforms import draw_floor, draw_slab, slabs
from blockbuddies.games.tag.scene.style import FRINGE, ArenaFrame, Scenery
from blockbuddies.render.cached_layer import CachedBackdrop
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.viewport import Rect


@dataclass(frozen=True)
class Painting:
    still: Callable[[Pen, Rect], None]
    moving: Callable[[Pen, Rect, float], None]
    platform: Color
    trim: Color  # along a platform's top


PAINTINGS = {
    "factory": Painting(backdrops.factory, backdrops.turn_gears, rgb(0x252B4A), rgb(0xEEF3FF)),
    "space": Painting(backdrops.space, backdrops.twinkle, rgb(0x090524), rgb(0x5CF2FF)),
    "volcano": Painting(backdrops.volcano, backdrops.embers, rgb(0x1E0A24), rgb(0xFFC53D)),
    "reef": Painting(backdrops.reef, backdrops.fish, rgb(0x6B3A1E), rgb(0xFFD98A)),
    "candy": Painting(backdrops.candy, backdrops.sprinkles, rgb(0x54271A), WHITE),
}


def flat_scenery(frame: ArenaFrame) -> Scenery:
    return Painted(frame, PAINTINGS[frame.look]) if frame.look in PAINTINGS else Checkerboard(frame)


class Painted:
    props = obstacles.FLAT_PROPS

    def __init__(self, frame: ArenaFrame, painting: Painting) -> None:
        self._painting, self._view = painting, frame.view
        still = Sketch(frame.root, FRINGE)
        with still.redraw() as pen:
            painting.still(pen, frame.view)
            draw_floor(pen, frame.view, painting.platform, painting.trim)
            for slab in slabs(frame.terrain):
                draw_slab(pen, slab, painting.platform, painting.trim)
            obstacles.draw_still(pen, frame.terrain, frame.view)
        self._kept = CachedBackdrop(frame.stage, frame.viewport, still.node)
        self._kept.refresh()
        self._moving = Sketch(frame.root, FRINGE)

    def animate(self, time: float) -> None:
        with self._moving.redraw() as pen:
            self._painting.moving(pen, self._view, time)

    def close(self) -> None:
        self._kept.close()
