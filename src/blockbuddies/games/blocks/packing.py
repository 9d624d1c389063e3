"""Blocks in the form that a code holds: each distinct look once, and then every cell of the plot in turn.

Builds are mostly runs of alike cells, which compress far better than a list of places.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from blockbuddies.components.blocks import Block

Size = Annotated[int, Meta(ge=0, le=128)]
Word = Annotated[str, Meta(max_length=20)]
Look = tuple[int, Word, Word, int]  # owner, colour, piece and turn
MOST_CELLS = 30_000  # more than a course has, with its toys


class Grid(Struct, array_like=True, forbid_unknown_fields=True):
    size: tuple[Size, Size, Size]
    looks: Annotated[list[Look], Meta(max_length=MOST_CELLS)]
    cells: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(max_length=MOST_CELLS)]  # a look from 1, or 0

    def __post_init__(self) -> None:
        if len(self.cells) != self.size[0] * self.size[1] * self.size[2]:
            raise ValueError("its cells do not fill its size")
        if max(self.cells, default=0) > len(self.looks):
            raise ValueError("a cell has no look")

    def blocks(self) -> Iterator[Block]:
        for (y, z, x), look in zip(_cells(self.size), self.cells, strict=True):
            if look:
                yield Block((x, y, z), *self.looks[look - 1])


def grid_of(blocks: Iterable[Block]) -> Grid:
    looks = {each.cell: (each.owner, each.color, each.piece, each.turn) for each in blocks}
    numbers = {look: number for number, look in enumerate(sorted(set(looks.values())), start=1)}
    width, height, depth = (max((cell[axis] + 1 for cell in looks), default=0) for axis in range(3))
    cells = [
        numbers[looks[x, y, z]] if (x, y, z) in looks else 0 for y, z, x in _cells((width, height, depth))
    ]
    return Grid((width, height, depth), list(numbers), cells)


def _cells(size: tuple[int, int, int]) -> Iterable[tuple[int, int, int]]:
    """Layer by layer."""
    return product(range(size[1]), range(size[2]), range(size[0]))
