"""The nouns of Block Buddies."""

from dataclasses import dataclass

from blockbuddies.core.events.blocks import Cell

WIDTH = 16  # cells along x and along z
LAYERS = 8
COLORS = ("sky", "mint", "sun", "berry")
GOLD = "gold"  # a colour that a block can have but no player can choose


def on_board(cell: Cell) -> bool:
    x, y, z = cell
    return 0 <= x < WIDTH and 0 <= y < LAYERS and 0 <= z < WIDTH


@dataclass(slots=True)
class Block:
    cell: Cell
    owner: int
    color: str


@dataclass(slots=True)
class Cursor:
    seat: int
    cell: Cell
    color: str


@dataclass(slots=True)
class Pouch:
    """The bricks with which a player pays for edits."""

    seat: int
    bricks: int
    capacity: int
    progress: int = 0  # ticks towards the next brick


@dataclass(slots=True)
class Gold:
    """Gold that is on its way to a cell, or lies there. Once it is taken, only a gold block is left."""

    cell: Cell
    worth: int  # points
    lands_at: int  # tick numbers
    fades_at: int


@dataclass(frozen=True, slots=True)
class Tile:
    x: int
    z: int


@dataclass(frozen=True, slots=True)
class Tree:
    x: float
    z: float
    height: float
