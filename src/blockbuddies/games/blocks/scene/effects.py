"""A flash and a few specks for each edit."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from blockbuddies.components.blocks.events import BlockClaimed, BlockEdited, BlockPlaced, BlockRemoved, Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE, Color, faded
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.sketch import Pen

FLASH_SECONDS = 0.2
MOST_FLASHES = 12

# The corners of a cube that make its outline, as the camera sees it.
_SILHOUETTE = ((-1, 1, -1), (1, 1, -1), (1, 1, 1), (1, -1, 1), (-1, -1, 1), (-1, -1, -1))


@dataclass
class _Flash:
    cell: Cell
    color: Color
    growth: float  # over its life, as a share of a block; -1 shrinks to nothing
    age: float = 0


class Effects:
    def __init__(self, camera: FixedCamera, sides: Sequence[Side]) -> None:
        self._camera, self._sides = camera, sides
        self._random = Random(0)
        self._flashes: deque[_Flash] = deque(maxlen=MOST_FLASHES)
        self._particles = Particles()

    def add(self, edit: BlockEdited) -> None:
        color = BLOCK_COLORS[edit.color]
        match edit:
            case BlockPlaced():
                self._flashes.append(_Flash(edit.cell, WHITE, growth=0.35))
                self._burst(edit.cell, color, count=5, speed=3.6, gravity=4)
            case BlockClaimed():
                self._flashes.append(_Flash(edit.cell, self._sides[edit.seat - 1].color, growth=1.1))
                self._burst(edit.cell, WHITE, count=8, speed=5, gravity=0)
            case BlockRemoved():
                self._flashes.append(_Flash(edit.cell, color, growth=-1))
                self._burst(edit.cell, color, count=6, speed=2.8, gravity=22)
            case _:
                self._flashes.append(_Flash(edit.cell, WHITE, growth=0))

    def draw(self, pen: Pen, seconds: float) -> None:
        while self._flashes and self._flashes[0].age >= FLASH_SECONDS:
            self._flashes.popleft()
        for flash in self._flashes:
            done = flash.age / FLASH_SECONDS
            half = 0.5 * (1 + flash.growth * math.sqrt(done))
            x, y, z = (part + 0.5 for part in flash.cell)
            outline = [(x + dx * half, y + dy * half, z + dz * half) for dx, dy, dz in _SILHOUETTE]
            pen.polygon(
                [self._camera.project(point) for point in outline], faded(flash.color, 0.7 * (1 - done))
            )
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
                    life=uniform(0.18, 0.28),
                    gravity=gravity * unit,
                    spin=uniform(-9, 9),
                )
            )
