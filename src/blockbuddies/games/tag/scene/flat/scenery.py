"""A level of 2 Player Tag: its backdrop and its platforms."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from blockbuddies.core.color import BLACK, WHITE, Color, faded, rgb
from blockbuddies.games.tag.scene import obstacles
from blockbuddies.games.tag.scene.flat import backdrops
from blockbuddies.games.tag.scene.style import FRINGE, ArenaFrame, Scenery
from blockbuddies.render.buffers import card
from blockbuddies.render.cached_layer import CachedLayer
from blockbuddies.render.resources import shader
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Rect

THICKNESS = 0.7
ZONE_LETTERS = 1.5 / 32  # their size, as a share of the arena's width
SCROLL_TILES_A_SECOND = 0.8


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
    def __init__(self, frame: ArenaFrame, painting: Painting) -> None:
        self._painting, self._view = painting, frame.view
        still = Sketch(frame.root, FRINGE)
        with still.redraw() as pen:
            painting.still(pen, frame.view)
            _draw_floor(pen, frame.view, painting.platform, painting.trim)
            _draw_platforms(pen, frame, painting.platform, painting.trim)
        self._kept = CachedLayer(frame.stage, frame.viewport, still.node)
        self._kept.refresh()
        self._moving = Sketch(frame.root, FRINGE)

    def animate(self, time: float) -> None:
        with self._moving.redraw() as pen:
            self._painting.moving(pen, self._view, time)

    def close(self) -> None:
        self._kept.close()


class Checkerboard:
    def __init__(self, frame: ArenaFrame) -> None:
        view, (width, height) = frame.view, frame.terrain.size
        self._pixel = view.width / frame.viewport.pixels[0]
        self._board = card(frame.root, view._replace(bottom=-1))
        self._board.set_shader(shader("checker", "checker"))
        slant = math.hypot(width, height)
        self._board.set_shader_input("diagonal", (-height / slant, width / slant))
        for name, (across, up) in zip(frame.names, ((0.19, 0.75), (0.81, 0.14)), strict=True):
            words = f"{name} zone".upper()
            size = width * min(ZONE_LETTERS, 0.33 / width_of(words))
            caption(frame.root, words, (width * across, -height * up), size, faded(WHITE, 0.85))
        with Sketch(frame.root, hard=True).redraw() as pen:
            _draw_floor(pen, view, BLACK, BLACK)
        with Sketch(frame.root, FRINGE).redraw() as pen:
            _draw_platforms(pen, frame, BLACK, BLACK)

    def animate(self, time: float) -> None:
        self._board.set_shader_input("motion", (time * SCROLL_TILES_A_SECOND % 4, self._pixel))

    def close(self) -> None:
        pass


def _draw_floor(pen: Pen, view: Rect, color: Color, trim: Color) -> None:
    pen.gradient(view._replace(top=-1, bottom=-0.8), trim, trim)
    pen.gradient(view._replace(top=-0.8), color, color)


def _draw_platforms(pen: Pen, frame: ArenaFrame, color: Color, trim: Color) -> None:
    # Neighbouring platforms of different kinds are one slab.
    tiles = sorted((top, x) for x, top in frame.terrain.tops if top > 1)
    for (top, _), run in groupby(enumerate(tiles), key=lambda each: (each[1][0], each[1][1] - each[0])):
        xs = [x for _, (_, x) in run]
        middle = xs[0] + len(xs) / 2
        pen.box((middle, THICKNESS / 2 - top), (len(xs), THICKNESS), color, radius=0.22)
        if trim != color:
            pen.box((middle, 0.16 - top), (len(xs) - 0.16, 0.2), trim, radius=0.1)
    obstacles.draw_still(pen, frame.terrain, frame.view)
