"""What fills a cell, and which part of it is solid."""

from functools import lru_cache
from typing import NamedTuple

from blockbuddies.components.island.grid import CELL
from blockbuddies.core.pieces import CUBE, FRONTS

HALF = CELL // 2


class Tile(NamedTuple):
    paint: str = ""  # with none, and no seat, it is grass
    seat: int = 0  # whose colour and symbol it has
    cracks: int = 0  # up to 3
    hole: bool = False
    piece: str = CUBE  # one of the workshop's
    turn: int = 0  # quarter turns; with none, a slope falls towards the eye


GRASS, HOLE = Tile(), Tile(hole=True)

Column = tuple[Tile, ...]  # from the ground up


class Solid(NamedTuple):
    """A box in the middle of a cell that nothing can enter."""

    bottom: int
    top: int
    half_x: int = HALF
    half_z: int = HALF
    falls: tuple[int, int] | None = None  # the x and z towards which a slope's top falls, by one in one

    def top_under(self, x: int, z: int, reach: int = 0) -> int:
        """Its highest point within `reach` of a place, which is measured from the middle of its cell."""
        if not self.falls:
            return self.top
        return self.top - max(0, x * self.falls[0] + z * self.falls[1] + HALF - reach)


BLOCK = Solid(0, CELL)
# Each piece with no turn. The rest are blocks, so a door is shut.
SOLIDS: dict[str, Solid | None] = {
    "slab": Solid(0, HALF),
    "slope": Solid(0, CELL, falls=(0, 1)),
    "arch": Solid(CELL * 3 // 4, CELL),  # a buddy is taller than a cell, and needs air under one
    "cone": Solid(0, CELL, CELL // 4, CELL // 4),
    "fence": Solid(0, CELL * 3 // 4, half_z=CELL // 12),
    "flower": None,  # these are too thin to be worth snagging on
    "lamp": None,
    "flag": None,
}


@lru_cache(maxsize=8192)
def solids_of(column: Column, on_ground: bool) -> tuple[Solid, ...]:
    """The solid parts of one cell, the lowest first. Blocks that lie on each other become one."""
    solids = [Solid(-2 * CELL, 0)] if on_ground else []
    for level, tile in enumerate(column):
        if tile.hole or not (solid := SOLIDS.get(tile.piece, BLOCK)):
            continue
        bottom, top, falls = level * CELL + solid.bottom, level * CELL + solid.top, solid.falls
        half_x, half_z = (solid.half_z, solid.half_x) if tile.turn % 2 else (solid.half_x, solid.half_z)
        if falls:
            falls = FRONTS[tile.turn][0], FRONTS[tile.turn][2]
        if solids and half_x == half_z == HALF and solids[-1] == Solid(solids[-1].bottom, bottom):
            bottom = solids.pop().bottom
        solids.append(Solid(bottom, top, half_x, half_z, falls))
    return tuple(solids)
