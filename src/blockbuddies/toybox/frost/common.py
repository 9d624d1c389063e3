"""What these toys share."""

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, rgb, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import set_tile, tile_at
from blockbuddies.toybox.parts import Room

Way = tuple[int, int]

SNOW, DARK, CARROT, SCARF = rgb(0xFFFFFF), rgb(0x2B2F55), rgb(0xFF9124), rgb(0xF0403C)
PALE_BLUE, WOOD = rgb(0xC9ECFF), rgb(0x9A6234)
SIDES = (-1, 1)
HEADINGS = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}


def beside(cell: kit.Cell, way: Way, cells: int = 1) -> kit.Cell:
    return cell[0] + way[0] * cells, cell[1] + way[1] * cells


def left_of(way: Way) -> Way:
    return way[1], -way[0]


def filled(plate: Plate, cell: kit.Cell, layer: int) -> bool:
    return not tile_at(plate, (cell, layer)).hole


def centered(at: Position) -> bool:
    return (at.x, at.z) == kit.middle_of(at.cell)


def in_shown_room(arena: ToyArena, at: Position) -> bool:
    """Toys rest in the other rooms, where they would be heard and not seen."""
    return arena.room_of(at.cell) == the(Room).number


def make_solid(plate: Plate, marker: kit.Marker) -> None:
    """Hides a cone inside a prop, so that nobody walks through it or builds on it."""
    set_tile(plate, (marker.cell, marker.y // CELL), kit.Tile("white", piece="cone"))
