"""The nouns of Block Buddies."""

from dataclasses import dataclass

from blockbuddies.core.events.blocks import Cell

WIDTH = 16  # cells along x and along z
LAYERS = 8
COLORS = ("sky", "mint", "sun", "berry")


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


@dataclass(frozen=True, slots=True)
class Tile:
    x: int
    z: int


@dataclass(frozen=True, slots=True)
class Tree:
    x: float
    z: float
    height: float
