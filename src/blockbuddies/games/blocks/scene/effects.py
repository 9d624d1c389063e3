"""A flash and a few specks for each edit, and the block itself popping into place."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from blockbuddies.components.blocks.events import BlockClaimed, BlockEdited, BlockPlaced, BlockRemoved, Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, WHITE, Color, faded, mixed
from blockbuddies.games.blocks.scene.flat_block import draw_block, silhouette
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, rim_color
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.sketch import Pen

FLASH_SECONDS = 0.15
POP_SIZE = 0.3  # more than a block, at its largest
MOST_FLASHES = 12


@dataclass
class _Flash:
    cell: Cell
    color: Color
    growth: float  # over its life, as a share of a block; -1 shrinks to nothing
    rim: Color | None = None  # with one, it is a block
    age: float = 0


class Effects:
    def __init__(self, camera: FixedCamera, sides: Sequence[Side], lavish: bool) -> None:
        """Unless it is `lavish`, a plain placing has no specks."""
        self._camera, self._sides, self._lavish = camera, sides, lavish
        self._random = Random(0)
        self._flashes: deque[_Flash] = deque(maxlen=MOST_FLASHES)
        self._particles = Particles()

    def add(self, edit: BlockEdited, owned: bool, cube: bool) -> None:
        """Only a `cube` pops, and only one that is `owned` has its owner's rim."""
        color = BLOCK_COLORS[edit.color]
        rim = rim_color(self._sides[edit.seat - 1], edit.seat) if owned else mixed(color, BLACK, 0.1)
        match edit:
            case BlockPlaced() if self._lavish:
                self._burst(edit.cell, color, count=5, speed=3.6, gravity=4)
            case BlockClaimed() if owned:
                self._flashes.append(_Flash(edit.cell, self._sides[edit.seat - 1].color, growth=1.1))
                self._burst(edit.cell, WHITE, count=8, speed=5, gravity=0)
            case BlockRemoved():
                self._flashes.append(_Flash(edit.cell, mixed(color, WHITE, 0.6), growth=-1))
                self._burst(edit.cell, color, count=6, speed=2.8, gravity=22)
                return
        self._flashes.append(_Flash(edit.cell, color, POP_SIZE, rim if cube else None))

    def draw(self, pen: Pen, seconds: float) -> None:
        while self._flashes and self._flashes[0].age >= FLASH_SECONDS:
            self._flashes.popleft()
        for flash in self._flashes:
            done = flash.age / FLASH_SECONDS
            if flash.rim:
                size = 1 + flash.growth * math.sin(math.pi * (0.3 + 0.7 * done))
                draw_block(pen, self._camera, flash.cell, flash.color, flash.rim, size)
            else:
                outline = silhouette(self._camera, flash.cell, 1 + flash.growth * math.sqrt(done))
                for half in (outline[:4], [*outline[3:], outline[0]]):
                    pen.facet(half, faded(flash.color, 0.8 * (1 - done)))
            flash.age += seconds
        self._particles.draw(pen, seconds)

    def _burst(self, cell: Cell, color: Color, count: int, speed: float, gravity: float) -> None:
        x, y = self._camera.project((cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5))
        unit, uniform = self._camera.unit, self._random.uniform
        for number in range(count):
            angle = math.tau * (number + uniform(0, 0.7)) / count
            dx, dy = math.cos(angle) * unit, math.sin(angle) * unit
            self._particles.add(
                Speck(
                    at=(x + dx / 2, y + dy / 2),
                    velocity=(dx * speed, dy * speed - gravity * unit / 8),
                    size=unit * uniform(0.18, 0.3),
                    color=color,
                    life=uniform(0.12, 0.18),
                    gravity=gravity * unit,
                    spin=uniform(-9, 9),
                )
            )
