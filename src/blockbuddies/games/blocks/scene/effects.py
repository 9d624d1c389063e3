"""A flash and a few specks for each edit, and the block itself popping into place."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from panda3d.core import NodePath, PandaNode, TransparencyAttrib

from blockbuddies.components.blocks.events import BlockClaimed, BlockEdited, BlockPlaced, BlockRemoved, Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, WHITE, Color, faded, mixed
from blockbuddies.games.blocks.scene.flat_block import draw_block, middle_of, silhouette
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, rim_color
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.sketch import Pen, Sketch

FLASH_SECONDS = 0.15
POP_SIZE = 0.3  # more than a block, at its largest
MOST_FLASHES = 16


@dataclass
class _Flash:
    """Sketched once. From then on only its node changes."""

    node: NodePath[PandaNode]
    growth: float  # over its life, as a share of its size; -1 shrinks to nothing
    solid: bool  # a block pops, and a flash fades
    age: float = 0


class Effects:
    def __init__(
        self, parent: NodePath[PandaNode], camera: PerspectiveCamera, sides: Sequence[Side], lavish: bool
    ) -> None:
        """Unless it is `lavish`, a plain placing has no specks."""
        self._root, self._camera, self._sides, self._lavish = parent, camera, sides, lavish
        self._random = Random(0)
        self._flashes: deque[_Flash] = deque()

    def add(self, edit: BlockEdited, owned: bool, cube: bool) -> None:
        """Only a `cube` pops, and only one that is `owned` has its owner's rim."""
        cell, color, side = edit.cell, BLOCK_COLORS[edit.color], self._sides[edit.seat - 1]
        match edit:
            case BlockPlaced() if self._lavish:
                with self._flash(cell, growth=0.9) as pen:
                    self._draw_specks(pen, cell, color, count=5, reach=0.85)
            case BlockClaimed() if owned:
                with self._flash(cell, growth=1.1) as pen:
                    self._draw_silhouette(pen, cell, side.color)
                    self._draw_specks(pen, cell, WHITE, count=8, reach=0.95)
            case BlockRemoved():
                with self._flash(cell, growth=-1) as pen:
                    self._draw_silhouette(pen, cell, mixed(color, WHITE, 0.6))
                    self._draw_specks(pen, cell, color, count=6, reach=1.5)
                return
        with self._flash(cell, POP_SIZE, solid=cube) as pen:
            if cube:
                rim = rim_color(side, edit.seat) if owned else mixed(color, BLACK, 0.1)
                draw_block(pen, self._camera, cell, color, rim)
            else:
                self._draw_silhouette(pen, cell, color)

    def draw(self, seconds: float) -> None:
        while self._flashes and self._flashes[0].age >= FLASH_SECONDS:
            self._flashes.popleft().node.remove_node()
        for flash in self._flashes:
            done = flash.age / FLASH_SECONDS
            eased = math.sqrt(done) if flash.growth > 0 else done**2  # slowest while clear of the cursor
            swell = math.sin(math.pi * (0.3 + 0.7 * done)) if flash.solid else eased
            flash.node.set_scale(1 + flash.growth * swell)
            if not flash.solid:
                flash.node.set_alpha_scale(1 - done**2)
            flash.age += seconds

    @contextmanager
    def _flash(self, cell: Cell, growth: float, solid: bool = False) -> Iterator[Pen]:
        if len(self._flashes) == MOST_FLASHES:
            self._flashes.popleft().node.remove_node()
        node, (x, y) = self._root.attach_new_node("flash"), self._camera.project(middle_of(cell))
        sketch = Sketch(node, hard=True)
        node.set_pos(x, 0, -y)
        sketch.node.set_pos(-x, 0, y)
        if not solid:
            sketch.node.set_transparency(TransparencyAttrib.M_alpha)
        self._flashes.append(_Flash(node, growth, solid))
        with sketch.redraw() as pen:
            yield pen

    def _draw_silhouette(self, pen: Pen, cell: Cell, color: Color) -> None:
        outline = silhouette(self._camera, cell)
        for half in (outline[:4], [*outline[3:], outline[0]]):
            pen.facet(half, faded(color, 0.7))

    def _draw_specks(self, pen: Pen, cell: Cell, color: Color, count: int, reach: float) -> None:
        """In a ring, so that they fly as the flash grows or shrinks."""
        (x, y), unit, uniform = self._camera.project(middle_of(cell)), self._camera.unit, self._random.uniform
        for number in range(count):
            angle = math.tau * (number + uniform(0, 0.7)) / count
            dx, dy = (unit * reach * part for part in (math.cos(angle), math.sin(angle)))
            u, v = (part * uniform(0.12, 0.17) for part in (dx, dy))
            at = ((u, v), (-v, u), (-u, -v), (v, -u))
            pen.facet([(x + dx + across, y + dy + down) for across, down in at], color)
