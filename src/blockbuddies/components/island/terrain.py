"""The land that a match is played on."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from blockbuddies.components.island.grid import CELL, CELLS, EDGE, SIDE, Cell, cell_at, middle_of
from blockbuddies.components.island.tiles import BLOCK, GRASS, HOLE, SOLIDS, Column, Solid, Tile, solids_of
from blockbuddies.core.world import Summarized

LARGEST = (64, 64, 16)  # cells across, deep and high


class Marker(NamedTuple):
    """A place that means something to a game."""

    kind: str  # "start", "goal", or the name of a toy
    cell: Cell
    y: int = 0
    turn: int = 0  # quarter turns

    @property
    def place(self) -> tuple[int, int, int]:
        """Its x, z and y, as `Position` and `buddy` take them."""
        return *middle_of(self.cell), self.y


@dataclass(slots=True)
class Terrain(Summarized):
    """The ground, whose top is at height 0, and what stands on it. Without walls it is in open water.

    One that is larger than the plate has cells below 0 and above 15. Tiles and columns are replaced and never
    changed, so a snapshot shares them.
    """

    walls: bool = True
    tiles: dict[Cell, Tile] = field(default_factory=lambda: dict.fromkeys(CELLS, GRASS))
    # What stands on each cell, from the ground up. A `HOLE` is air, so what is above one overhangs.
    columns: dict[Cell, Column] = field(default_factory=dict)
    markers: tuple[Marker, ...] = ()
    # The first and last column and row: the plate's, and any more that it was made with. Walls go round them.
    bounds: tuple[Cell, Cell] = field(init=False)

    def __post_init__(self) -> None:
        across, down = zip((0, 0), (SIDE - 1, SIDE - 1), *self.tiles, *self.columns, strict=True)
        self.bounds = (min(across), min(down)), (max(across), max(down))

    def cells(self) -> list[Cell]:
        """Every cell within its bounds, row by row."""
        (left, far), (right, near) = self.bounds
        return [(column, row) for row in range(far, near + 1) for column in range(left, right + 1)]

    def marked(self, kind: str) -> list[Marker]:
        return [marker for marker in self.markers if marker.kind == kind]

    def solid(self, cell: Cell) -> bool:
        """Whether it has ground."""
        return not self.tiles.get(cell, HOLE).hole

    def paint_all(self, tile_of: Callable[[Cell], Tile]) -> None:
        self.tiles = {cell: tile_of(cell) for cell in self.cells()}

    def holds(self, x: int, z: int, toehold: int = 0) -> bool:
        """Whether there is ground under a point, or within `toehold` of it."""
        if not self.tiles.get(((x + EDGE) // CELL, (z + EDGE) // CELL), HOLE).hole:  # the usual case, quickly
            return True
        columns, rows = (
            range((each + EDGE - toehold) // CELL, (each + EDGE + toehold) // CELL + 1) for each in (x, z)
        )
        return any(self.solid((column, row)) for column in columns for row in rows)

    def solids(self, cell: Cell) -> tuple[Solid, ...]:
        return solids_of(self.columns.get(cell, ()), not self.tiles.get(cell, HOLE).hole)

    def floor_below(self, x: int, z: int, y: int) -> int | None:
        """The height of the highest surface at or under a point, or None over water."""
        cell = cell_at(x, z)
        middle_x, middle_z = middle_of(cell)
        x, z = x - middle_x, z - middle_z
        for solid in reversed(self.solids(cell)):
            if abs(x) <= solid.half_x and abs(z) <= solid.half_z and (top := solid.top_under(x, z)) <= y:
                return top
        return None

    def height(self, cell: Cell) -> int | None:
        """The height of a cell's highest surface, at its middle, or None over water."""
        solids = self.solids(cell)
        return solids[-1].top_under(0, 0) if solids else None

    def top_of(self, cell: Cell) -> tuple[int, int, int]:
        """The x, z and y of the middle of a cell's highest surface, as `Position` takes them."""
        return *middle_of(cell), self.height(cell) or 0

    def floor(self, cell: Cell) -> Tile:
        """The tile that a buddy would stand on: the top of the cell's column, or else its ground."""
        level = self._floor_level(cell)
        return self.tiles.get(cell, HOLE) if level is None else self.columns[cell][level]

    def set_floor(self, cell: Cell, tile: Tile) -> None:
        """Repaint the `floor`, which keeps its shape. A `HOLE` takes it away, and bares what is under it."""
        level = self._floor_level(cell)
        if level is None:
            self.tiles[cell] = tile
            return
        column, was = self.columns[cell], self.columns[cell][level]
        rest = () if tile.hole else (tile._replace(piece=was.piece, turn=was.turn), *column[level + 1 :])
        self.columns[cell] = (*column[:level], *rest)

    def _floor_level(self, cell: Cell) -> int | None:
        column = self.columns.get(cell, ())
        for level in range(len(column) - 1, -1, -1):
            if not column[level].hole and SOLIDS.get(column[level].piece, BLOCK):
                return level
        return None

    def summary(self) -> object:
        tiles, columns = _checksum(self.tiles, _tile_sums), _checksum(self.columns, _column_sums)
        return self.walls, tiles, columns, self.markers, self.bounds


Plate = Terrain  # the kit's name for it

# What each cell last held, with its checksum. Few cells change, and the largest terrain has 69,632 tiles.
_tile_sums: dict[Cell, tuple[object, int]] = {}
_column_sums: dict[Cell, tuple[object, int]] = {}


def _checksum(layer: Mapping[Cell, object], known: dict[Cell, tuple[object, int]]) -> int:
    total = 0
    for cell, value in layer.items():
        last = known.get(cell)
        if not last or last[0] is not value:
            last = known[cell] = value, zlib.crc32(msgspec.json.encode((cell, value)))
        total += last[1]
    return total
