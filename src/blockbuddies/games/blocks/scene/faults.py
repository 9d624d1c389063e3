"""Marks on what keeps a blueprint from being finished. They show through other blocks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, rgb
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.scene.overlay import Overlay
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.state import blocks_of, wanted_of
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.sketch import Pen, Sketch

MOST_MARKS = 12
LAST_FEW = 5  # missing blocks, which by then may be hidden behind the rest
STRAY = rgb(0xE8233F)


class Faults(Overlay):
    """A stray block gets a cross. A block of the wrong colour, or one of the last few, gets the right one."""

    def __init__(
        self, root: NodePath[PandaNode], camera: FixedCamera, match: Match, sides: Sequence[Side]
    ) -> None:
        super().__init__(root, camera, match, sides)
        self._sketch = Sketch(root)
        self._wanted = wanted_of(match)
        self._blocks: dict[Cell, Block] | None = None  # as last marked
        self._marked: list[Cell] = []

    def draw(self, seconds: float) -> None:
        if (blocks := blocks_of(self.match)) == self._blocks:
            return
        self._blocks = dict(blocks)
        missing = self._wanted.keys() - blocks.keys()
        wrong = (
            cell for cell, block in reversed(self._blocks.items()) if block.color != self._wanted.get(cell)
        )
        marked = [*islice(wrong, MOST_MARKS), *(sorted(missing) if len(missing) <= LAST_FEW else [])]
        if marked != self._marked:
            self._marked = marked
            with self._sketch.redraw() as pen:
                for cell in marked:
                    self._mark(pen, cell)

    def _mark(self, pen: Pen, cell: Cell) -> None:
        x, y = at = self.camera.project((cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5))
        size, wanted = max(self.camera.unit, 18) * 0.36, self._wanted.get(cell)
        pen.disc(at, size * 1.18, INK)
        pen.disc(at, size, BLOCK_COLORS[wanted] if wanted else STRAY, border=size / 5, edge=WHITE)
        for slant in () if wanted else (-1, 1):
            pen.line(
                (x - size / 3, y - slant * size / 3), (x + size / 3, y + slant * size / 3), size / 4, WHITE
            )
