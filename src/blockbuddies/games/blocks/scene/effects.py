"""A flash and a few specks for each edit, and the block itself popping into place."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from panda3d.core import NodePath, PandaNode, TransparencyAttrib

from blockbuddies.components.blocks.events import BlockClaimed, BlockEdited, BlockPlaced, BlockRemoved, Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, WHITE, Color, mixed
from blockbuddies.games.blocks.scene.flat_block import draw_block, middle_of, silhouette
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, rim_color
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.sketch import Sketch

FLASH_SECONDS = 0.15
POP_SIZE = 0.3  # more than a block, at its largest
MOST_FLASHES = 12


@dataclass
class _Flash:
    """Sketched once. From then on only its node changes."""

    node: NodePath[PandaNode]
    growth: float  # over its life, as a share of a block; -1 shrinks to nothing
    solid: bool  # a block pops, and a flash fades
    age: float = 0


class Effects:
    def __init__(
        self, parent: NodePath[PandaNode], camera: FixedCamera, sides: Sequence[Side], lavish: bool
    ) -> None:
        """Unless it is `lavish`, a plain placing has no specks."""
        self._camera, self._sides, self._lavish = camera, sides, lavish
        self._random = Random(0)
        self._flash_root, self._specks = parent.attach_new_node("flashes"), Sketch(parent)
        self._flashes: deque[_Flash] = deque()
        self._particles = Particles()

    def add(self, edit: BlockEdited, owned: bool, cube: bool) -> None:
        """Only a `cube` pops, and only one that is `owned` has its owner's rim."""
        color = BLOCK_COLORS[edit.color]
        rim = rim_color(self._sides[edit.seat - 1], edit.seat) if owned else mixed(color, BLACK, 0.1)
        match edit:
            case BlockPlaced() if self._lavish:
                self._burst(edit.cell, color, count=5, speed=3.6, gravity=4)
            case BlockClaimed() if owned:
                self._flash(edit.cell, self._sides[edit.seat - 1].color, growth=1.1)
                self._burst(edit.cell, WHITE, count=8, speed=5, gravity=0)
            case BlockRemoved():
                self._flash(edit.cell, mixed(color, WHITE, 0.6), growth=-1)
                self._burst(edit.cell, color, count=6, speed=2.8, gravity=22)
                return
        self._flash(edit.cell, color, POP_SIZE, rim if cube else None)

    def draw(self, seconds: float) -> None:
        while self._flashes and (self._flashes[0].age >= FLASH_SECONDS or len(self._flashes) > MOST_FLASHES):
            self._flashes.popleft().node.remove_node()
        for flash in self._flashes:
            done = flash.age / FLASH_SECONDS
            swell = math.sin(math.pi * (0.3 + 0.7 * done)) if flash.solid else math.sqrt(done)
            flash.node.set_scale(1 + flash.growth * swell)
            if not flash.solid:
                flash.node.set_alpha_scale(0.8 * (1 - done))
            flash.age += seconds
        with self._specks.redraw() as pen:
            self._particles.draw(pen, seconds)

    def _flash(self, cell: Cell, color: Color, growth: float, rim: Color | None = None) -> None:
        """With a `rim`, it is a block."""
        node, (x, y) = self._flash_root.attach_new_node("flash"), self._camera.project(middle_of(cell))
        sketch = Sketch(node, hard=True)
        node.set_pos(x, 0, -y)
        sketch.node.set_pos(-x, 0, y)
        with sketch.redraw() as pen:
            if rim:
                draw_block(pen, self._camera, cell, color, rim)
            else:
                sketch.node.set_transparency(TransparencyAttrib.M_alpha)
                outline = silhouette(self._camera, cell)
                for half in (outline[:4], [*outline[3:], outline[0]]):
                    pen.facet(half, color)
        self._flashes.append(_Flash(node, growth, solid=bool(rim)))

    def _burst(self, cell: Cell, color: Color, count: int, speed: float, gravity: float) -> None:
        x, y = self._camera.project(middle_of(cell))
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
