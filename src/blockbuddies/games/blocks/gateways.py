"""A buddy is taller than a door or an arch, so on an island each that it can walk up to is made higher."""

from collections.abc import Mapping
from itertools import count

from blockbuddies.components.island import CELL, HOLE, Cell, Tile
from blockbuddies.components.island.tiles import BLOCK, HALF, SOLIDS, Column, solids_of
from blockbuddies.core.pieces import FRONTS
from blockbuddies.systems.island.collision import BUDDY

GATEWAYS = ("door", "arch")
HIGHEST_SILL = CELL * 3 // 2  # over the floor outside, since a buddy jumps no higher


def with_gateways(columns: Mapping[Cell, Column]) -> dict[Cell, Column]:
    opened = dict(columns)
    for (x, z), column in columns.items():
        for level, tile in enumerate(column):
            if tile.piece in GATEWAYS and opened[x, z][level : level + 1] == (tile,):
                dx, _, dz = FRONTS[tile.turn]
                sides = (columns.get((x + dx * way, z + dz * way), ()) for way in (-1, 1))
                floors = [floor for side in sides if (floor := _floor(side, level, GATEWAYS)) is not None]
                opened[x, z] = _opened(opened[x, z], level, floors)
    return {cell: column for cell, column in opened.items() if column} or dict(columns)  # never nothing


def _opened(column: Column, level: int, floors: list[int]) -> Column:
    """Its arch takes the place of a block above, or is left out if there is none.

    `floors` are those before and behind it. A step there needs headroom under the arch too.
    """
    gateway, sill = column[level], _floor(column[:level], level, ()) or 0
    if sill and all(floor < sill - HIGHEST_SILL for floor in floors):
        return column
    head = max([sill, *floors]) + BUDDY.height
    if _underside(gateway.piece, level) >= head:
        return column
    top = next(each for each in count(level) if _underside("arch", each) >= head)
    under, above = (*column[:level], *[HOLE] * (top - level)), column[top:]
    if above and not above[0].hole:
        return *under, Tile(above[0].paint, piece="arch", turn=gateway.turn), *above[1:]
    column = (*under, *above)
    while column and column[-1].hole:
        column = column[:-1]
    return column


def _floor(column: Column, level: int, left_out: tuple[str, ...]) -> int | None:
    """What someone stands on who looks through this level, or None if more than a slab is in it."""
    solids = solids_of(tuple(HOLE if tile.piece in left_out else tile for tile in column), True)
    middle = level * CELL + HALF
    top = [solid.top for solid in solids if solid.bottom <= middle][-1]
    return top if top <= middle else None


def _underside(piece: str, level: int) -> int:
    return level * CELL + (SOLIDS.get(piece) or BLOCK).bottom
