"""Marks on what keeps a blueprint from being finished. They show through other blocks."""

from __future__ import annotations

from itertools import islice

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import INK, WHITE, faded
from blockbuddies.games.blocks.scene.flat_block import column_of, draw_block, middle_of, silhouette
from blockbuddies.games.blocks.scene.overlay import Canvas, Overlay
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, STRAY
from blockbuddies.games.blocks.state import blocks_of, wanted_of
from blockbuddies.render.composite import Mark, Marks
from blockbuddies.render.sketch import Pen

MOST_MARKS = 4  # the latest; more would bury the model, and every stray wears a cross of its own
LAST_FEW = 5  # missing blocks, which by then may be hidden behind the rest
OVER_STRAYS = 10_000  # in the order of marks, where strays go from the back


class Faults(Overlay):
    """A stray block gets a cross. A block of the wrong colour, or one of the last few, gets the right one."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._wanted = {cell: ghost.color for cell, ghost in wanted_of(self.match).items()}
        self._seen_by = self.camera.version
        self._blocks: dict[Cell, Block] | None = None  # as last marked
        self._marks = Marks(self._make)

    def draw(self, seconds: float) -> None:
        if self._seen_by != self.camera.version:
            self._seen_by, self._blocks = self.camera.version, None
            self._marks.show(())
        if (blocks := blocks_of(self.match)) == self._blocks:
            return
        self._blocks = dict(blocks)
        missing = self._wanted.keys() - blocks.keys()
        wrong = (
            cell for cell, block in reversed(self._blocks.items()) if block.color != self._wanted.get(cell)
        )
        marked = [*islice(wrong, MOST_MARKS), *(sorted(missing) if len(missing) <= LAST_FEW else [])]
        self._marks.show((cell, blocks.get(cell)) for cell in marked)

    def _make(self, look: tuple[Cell, Block | None]) -> Mark:
        cell, block = look
        area = column_of(self.camera, cell, max(self.camera.unit, 18) * 1.3)
        stray = block if cell not in self._wanted else None
        nearness = sum(along * towards for along, towards in zip(cell, self.camera.to_the_eye, strict=True))
        mark = Mark(self.composite, area, self.fringe, sort=round(10 * nearness) if stray else OVER_STRAYS)
        with mark.sketch.redraw() as pen:
            if stray:
                self._draw_stray(pen, stray)
            self._mark(pen, cell)
        return mark

    def _draw_stray(self, pen: Pen, block: Block) -> None:
        """All of it, with a line to the floor, or its cross would seem to mark the ghost in front."""
        (x, y, z), project, unit = block.cell, self.camera.project, self.camera.unit
        tile = [project((x + dx, 0, z + dz)) for dx, dz in ((0, 0), (1, 0), (1, 1), (0, 1))]
        pen.polygon(tile, faded(STRAY, 0.6))
        pen.line(project((x + 0.5, 0, z + 0.5)), project((x + 0.5, y, z + 0.5)), unit * 0.1, STRAY)
        draw_block(pen, self.camera, block.cell, BLOCK_COLORS[block.color], STRAY)
        outline = silhouette(self.camera, block.cell)
        pen.path([*outline, outline[0]], unit * 0.07, INK)

    def _mark(self, pen: Pen, cell: Cell) -> None:
        x, y = at = self.camera.project(middle_of(cell))
        size, wanted = max(self.camera.unit, 18) * 0.3, self._wanted.get(cell)
        pen.disc(at, size * 1.18, INK)
        pen.disc(at, size, BLOCK_COLORS[wanted] if wanted else STRAY, border=size / 5, edge=WHITE)
        if not wanted:
            arm = size / 3
            for slant in (-1, 1):
                pen.line((x - arm, y - slant * arm), (x + arm, y + slant * arm), size / 4, WHITE)
