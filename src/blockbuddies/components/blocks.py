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


def distance(a: Cell, b: Cell) -> int:
    """In presses."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2])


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


@dataclass(slots=True)
class Wanted:
    """One cell of the ghost model."""

    cell: Cell
    color: str
    met: bool = False


@dataclass(slots=True)
class Job:
    name: str
    size: int  # in blocks
    deadlines: tuple[int, int, int]  # the ticks within which it earns three stars, two and one
    fitted: int = 0
    strays: int = 0  # blocks outside the model
    stars: int = 0  # once it is done

    @property
    def done(self) -> bool:
        return self.fitted == self.size and not self.strays

    def stars_at(self, elapsed: int) -> int:
        return sum(elapsed <= deadline for deadline in self.deadlines)
