"""The island behind the start card: four buddies wave, and put the last blocks on a castle."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import BlockPlaced, Cell
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene import acting
from blockbuddies.games.blocks.scene.builders import Builders
from blockbuddies.games.blocks.scene.island import Island
from blockbuddies.games.blocks.scene.overlay import Canvas
from blockbuddies.games.blocks.scene.tosses import FLIGHT_SECONDS
from blockbuddies.games.blocks.state import wanted_of
from blockbuddies.render.poses import Pose
from blockbuddies.render.viewport import Rect

BUDDIES = 4
LEFT_TO_BUILD, FIRST_TOSS, TOSS_SECONDS = 20, 2.2, 0.9
STEPS_A_SECOND = 20  # the whole card is drawn again for each
# So that a card which is left open costs little, they then only breathe, with a short reprise now and then.
LIVELY_SECONDS, REPRISE_SECONDS = 24, 3
HEAD_STARTS = (0, 4.1, 7.4, 8.6)  # seconds into each buddy's greeting

# A castle from above: the owner of each column, and then its height.
_PLAN = """
    44 44 13 12 12 13 34 34
    44 44 .. .. .. .. 34 34
    13 .. .. .. .. .. .. 13
    12 .. .. 26 26 .. .. 12
    12 .. .. 26 26 .. .. 12
    13 .. .. .. .. .. .. 13
    34 34 .. .. .. .. 44 44
    34 34 12 .. .. 12 44 44
"""
_CORNER = (4, 3)  # the x and z of its far left column
_PAINTS = ("sky", "sun", "mint", "berry")  # by owner


@cache
def showpiece() -> Mapping[Cell, Block]:
    """In the order of building: from the ground up, with the owners taking turns."""
    blocks = [
        Block((x, y, z), int(column[0]), _PAINTS[int(column[0]) - 1])
        for z, row in enumerate(_PLAN.strip().splitlines(), _CORNER[1])
        for x, column in enumerate(row.split(), _CORNER[0])
        if column != ".."
        for y in range(int(column[1]))
    ]
    Random(0).shuffle(blocks)
    return {block.cell: block for block in sorted(blocks, key=lambda block: block.cell[1])}


class Welcome(Builders):
    def __init__(
        self, canvas: Canvas, area: Rect, in_view: Sequence[Point3], calm: bool, island: Island
    ) -> None:
        """In Blueprint the chosen model's ghost stands there instead."""
        super().__init__(canvas, area, in_view, BUDDIES, calm)
        self._island = island
        self._blocks = [] if wanted_of(self.match) else list(showpiece().values())
        self._built = self._tossed = len(self._blocks) if calm else max(0, len(self._blocks) - LEFT_TO_BUILD)
        self._next_toss = FIRST_TOSS
        self._stand_blocks()

    def draw(self, seconds: float) -> None:
        self._pass_time(seconds)
        self._build()
        time = int(self._time * STEPS_A_SECOND) / STEPS_A_SECOND
        for seat in self.marks:
            if time < LIVELY_SECONDS or time % LIVELY_SECONDS < REPRISE_SECONDS or self._calm:
                stance = acting.greeting((0 if self._calm else time) + HEAD_STARTS[seat - 1])
            else:
                stance = acting.waiting(time, seat)
                stance = stance._replace(pose=Pose(stance.pose.face))  # with no block to hold
            self._show(seat, self._acted(seat) or stance, self._inwards(seat))

    def _build(self) -> None:
        if self._built < self._tossed:
            if self._time >= self._next_toss - TOSS_SECONDS + FLIGHT_SECONDS:
                self._built = self._tossed
                self._stand_blocks()
        elif self._tossed < len(self._blocks) and self._time >= self._next_toss:
            block = self._blocks[self._tossed]
            self.react(BlockPlaced(block.owner, block.cell, block.color))
            self._tossed, self._next_toss = self._tossed + 1, self._time + TOSS_SECONDS

    def _stand_blocks(self) -> None:
        self._island.showpiece = {block.cell: block for block in self._blocks[: self._built]}
