"""The last seconds of a contest, counted large beside the board, and a sparkle over the winner's blocks."""

from __future__ import annotations

import math

from blockbuddies.components import Clock
from blockbuddies.components.blocks import WIDTH
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.sounds import TICKING_SECONDS
from blockbuddies.games.blocks.state import blocks_of, scores
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.text import caption

COUNT_AT = (-2, 9, 1)  # in the sky, where no block can be
WAVE_SECONDS, WAVES, WAVE_WIDTH = 1.6, 4, 5
MOST_SPARKLES = 40


class Finale(Overlay):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._sparkles, self._count = Sketch(self.root), self.root.attach_new_node("count")
        self._shown: object = None
        self._age = 0.0  # since the end

    def draw(self, seconds: float) -> None:
        clock = self.match.the(Clock)
        self._draw_count(clock.seconds_left if clock.seconds_left <= TICKING_SECONDS else 0)
        if clock.seconds_left <= TICKING_SECONDS:
            self._count.set_scale(
                1 + 0.4 * ((clock.ticks_left - 1) % TICKS_PER_SECOND / TICKS_PER_SECOND) ** 6
            )
        if self.match.winner and self._age < WAVES * WAVE_SECONDS:
            self._age += seconds
            self._draw_wave(self.match.winner)

    def _draw_count(self, count: int) -> None:
        """The number of seconds, on a disc in the leader's colour."""
        points = scores(self.match) if count else [0, 0]
        alone = points.count(max(points)) == 1
        color = self.sides[points.index(max(points))].color if alone else WHITE
        if (count, color) == self._shown:
            return
        self._shown = (count, color)
        self._count.get_children().detach()
        if count:
            (x, y), radius = self.camera.project(COUNT_AT), self.camera.unit * 1.9
            self._count.set_pos(x, 0, -y)
            with Sketch(self._count).redraw() as pen:
                pen.disc((0, 0), radius, color, border=radius / 9, edge=INK)
            caption(self._count, str(count), (0, 0), radius * 1.4, INK)

    def _draw_wave(self, winner: int) -> None:
        blocks = blocks_of(self.match) if self._age < WAVES * WAVE_SECONDS else {}  # none clears the sparkles
        crest = self._age / WAVE_SECONDS % 1 * (2 * WIDTH + 2 * WAVE_WIDTH) - WAVE_WIDTH
        lit = [
            (x, y, z)
            for (x, y, z), block in blocks.items()
            if block.owner == winner and abs(x + z - crest) < WAVE_WIDTH and (x, y + 1, z) not in blocks
        ]
        with self._sparkles.redraw() as pen:
            for x, y, z in lit[:MOST_SPARKLES]:
                swell = math.cos((x + z - crest) / WAVE_WIDTH * math.pi / 2)
                at, size = self.camera.project((x + 0.5, y + 1.2 + swell, z + 0.5)), self.camera.unit * swell
                pen.box(
                    at,
                    (size * 0.5,) * 2,
                    faded(self.sides[winner - 1].color, 0.9),
                    angle=math.pi / 4,
                    radius=2,
                )
                for across, down in ((1.1, 0.14), (0.14, 1.1)):
                    pen.box(at, (size * across, size * down), WHITE, radius=size)
