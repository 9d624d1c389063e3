"""The level that opens every match: black platforms that float before a scrolling checkerboard."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import product

from blockbuddies.core.color import BLACK, WHITE, faded, mixed, rgb
from blockbuddies.core.language import N_, translated
from blockbuddies.games.tag.scene import obstacles
from blockbuddies.games.tag.scene.flat.platforms import draw_slab, slabs
from blockbuddies.games.tag.scene.style import FRINGE, ArenaFrame
from blockbuddies.render.buffers import card
from blockbuddies.render.cached_layer import CachedBackdrop
from blockbuddies.render.resources import shader
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Point

ORANGE, CYAN = rgb(0xFF6600), rgb(0x00CCFF)  # as in the shader
SHEEN, FLOOR_TILE = rgb(0x3A3D4A), rgb(0x23252E)
ZONE_LETTERS = 1.5 / 32  # their size, as a share of the arena's width
SCROLL_TILES_A_SECOND = 0.6
SHADOW = (0.35, 0.55)  # how far it falls from a platform
FLAG_SPACING, FLAGS_A_SWAG = 1.15, 9
SWAY_SECONDS, SWAY_MOMENTS = 2.1, 32
SPARKS = 5


class Checkerboard:
    props = obstacles.FLAT_PROPS

    def __init__(self, frame: ArenaFrame) -> None:
        view, (width, height) = frame.view, frame.terrain.size
        self._view, self._size = view, (width, height)
        self._pixel = view.width / frame.viewport.pixels[0]
        still = frame.root.attach_new_node("still")
        self._board = card(still, view._replace(bottom=-1))
        self._board.set_shader(shader("checker", "checker"))
        slant = math.hypot(width, height)
        self._board.set_shader_inputs(
            diagonal=(-height / slant, width / slant), middle=(width / 2, height / 2)
        )
        for name, (across, up) in zip(frame.names, ((0.19, 0.75), (0.81, 0.14)), strict=True):
            # Translators: painted on a player's half of an arena. {name} is theirs, or Red or Blue.
            words = translated(N_("{name} zone", name=name)).upper()
            size = width * min(ZONE_LETTERS, 0.33 / width_of(words))
            x, y, edge = width * across, -height * up, max(0.1, 3 * self._pixel)
            outline = still.attach_new_node("outline")  # white alone is too faint on the checks
            for turn in (math.tau * step / 12 for step in range(12)):
                caption(outline, words, (x + edge * math.cos(turn), y + edge * math.sin(turn)), size, BLACK)
            caption(still, words, (x, y), size, WHITE)
        self._moving = Sketch(frame.root, FRINGE)
        self._flags = list(self._hang_flags())
        self._bunting: dict[int, bytes] = {}  # by the moment of its sway
        with Sketch(still, hard=True).redraw() as pen:
            self._draw_floor(pen)
        with Sketch(still, FRINGE).redraw() as pen:
            for slab in slabs(frame.terrain):
                x, y = slab.center
                pen.box(
                    (x + SHADOW[0], y + SHADOW[1]), (slab.width, slab.height), faded(BLACK, 0.24), radius=0.3
                )
                draw_slab(pen, slab, BLACK, SHEEN)
                for lamp in range(round(slab.width)):
                    at = (slab.left + lamp + 0.5, y + 0.12)
                    pen.disc(at, 0.075, mixed(ORANGE if self._in_orange(at) else CYAN, WHITE, 0.25))
            obstacles.draw_still(pen, frame.terrain, view)
        still.wrt_reparent_to(frame.stage.root)  # out of the shake, which it would follow only now and then
        self._kept = CachedBackdrop(frame.stage, frame.viewport, still)
        self._scrolled = -1

    def animate(self, time: float) -> None:
        # Whole pixels keep the squares sharp with no smoothing, and leave most frames nothing to redraw.
        if (scrolled := int(time * SCROLL_TILES_A_SECOND / self._pixel)) != self._scrolled:
            self._scrolled = scrolled
            self._board.set_shader_input("motion", (scrolled * self._pixel % 4, self._pixel))
            self._kept.refresh(clear=False)
        with self._moving.redraw() as pen:
            self._draw_sparks(pen, time)
            pen.stamp(self._bunting_at(round(time / SWAY_SECONDS * SWAY_MOMENTS) % SWAY_MOMENTS))

    def close(self) -> None:
        self._kept.close()

    def _bunting_at(self, moment: int) -> bytes:
        if moment not in self._bunting:
            pen = Pen(FRINGE)
            for number, (left, right, (x, y)) in enumerate(self._flags):
                tip = (x + 0.14 * math.sin(math.tau * moment / SWAY_MOMENTS + number * 0.7), y + 0.95)
                pen.polygon((left, right, tip), BLACK if number % 2 else WHITE)
            self._bunting[moment] = pen.vertices()
        return self._bunting[moment]

    def _in_orange(self, at: Point) -> bool:
        return -at[1] / self._size[1] > at[0] / self._size[0]

    def _draw_floor(self, pen: Pen) -> None:
        """A chequered stage, in perspective."""
        view, middle = self._view, self._size[0] / 2
        pen.gradient(view._replace(top=-1), BLACK, BLACK)
        columns = range(math.floor(view.left), math.ceil(view.right))
        for (row, (far, near)), column in product(enumerate(((0, 0.22), (0.22, 0.55), (0.55, 1))), columns):
            if (row + column) % 2:
                corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
                pen.facet([(x + (x - middle) * y / 6, y - 0.94) for x, y in corners], FLOOR_TILE)
        pen.gradient(view._replace(top=-1, bottom=-0.92), SHEEN, SHEEN)

    def _draw_sparks(self, pen: Pen, time: float) -> None:
        """They run up the border between the zones."""
        width, height = self._size
        for spark in range(SPARKS):
            along = 0.08 + 0.92 * ((time / 9 + spark / SPARKS) % 1)  # from just above the floor
            x, y, reach = width * along, -height * along, 0.45 + 0.12 * math.sin(time * 6 + spark)
            for dx, dy in ((reach, reach / 4), (reach / 4, reach)):
                pen.facet(((x - dx, y), (x, y - dy), (x + dx, y), (x, y + dy)), WHITE)

    def _hang_flags(self) -> Iterator[tuple[Point, Point, Point]]:
        """Bunting along the top of the window: the ends and the middle of each flag's upper edge."""
        view, middle = self._view, self._size[0] / 2
        count = math.ceil(min(view.width, 3 * middle) / 2 / FLAG_SPACING)

        def hung(place: float) -> Point:
            sag = abs(math.sin(math.pi * place / FLAGS_A_SWAG))
            return middle + place * FLAG_SPACING, max(view.top, -self._size[1] - 2) - 0.1 + 1.1 * sag

        for flag in range(-count, count):
            yield hung(flag + 0.08), hung(flag + 0.92), hung(flag + 0.5)
