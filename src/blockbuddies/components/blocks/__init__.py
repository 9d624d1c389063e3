"""The nouns of Block Buddies."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.pieces import CUBE
from blockbuddies.core.world import Index

WIDTH = 16  # cells along x and along z
LAYERS = 8
COLORS = ("sky", "mint", "sun", "berry")
# The contests have only those four, and cubes. The workshop has all of these.
PAINTS = (
    *COLORS,
    *("red", "orange", "lime", "forest", "ocean", "plum"),
    *("blossom", "sand", "wood", "white", "stone", "coal"),
)
LAND_PAINTS = ("grass", "ice")  # which a course has too
GOLD = "gold"  # a colour that a block can have but no player can choose


TOY = "toy "  # begins the piece of a block that is a toy
TOYS_A_COLUMN = 3


@dataclass(frozen=True, slots=True)
class ToyKind:
    """What setting a toy down does to its place."""

    floor: str = ""  # a colour for the block beneath it, or CHOSEN for the builder's
    tower: tuple[str, ...] = ()  # pieces of the builder's colour that are built for it first
    flat: bool = False  # it leaves room for another toy
    one_in: int = 0  # if so, a new one replaces any in the same stretch of so many columns


CHOSEN = "chosen"


@dataclass(frozen=True, slots=True)
class Plot:
    """The room that builders have, and what they can put in it.

    A toy is a block above the top layer. So it stands on whatever is highest in its column, and is undone
    and saved as any block is.
    """

    width: int = WIDTH
    depth: int = WIDTH
    layers: int = LAYERS
    paints: tuple[str, ...] = PAINTS
    toys: Mapping[str, ToyKind] = field(default_factory=dict)  # by their piece
    afloat: bool = False  # its floor is water, so its lowest layer is the ground

    @property
    def size(self) -> Cell:
        return self.width, self.layers, self.depth

    def holds(self, cell: Cell) -> bool:
        x, y, z = cell
        return 0 <= x < self.width and 0 <= y < self.layers and 0 <= z < self.depth

    def toy_cells(self, x: int, z: int) -> list[Cell]:
        return [(x, self.layers + slot, z) for slot in range(TOYS_A_COLUMN)]

    def height(self, blocks: Container[Cell], x: int, z: int) -> int:
        """The layer above a column's highest block."""
        return next((y + 1 for y in reversed(range(self.layers)) if (x, y, z) in blocks), 0)


BOARD = Plot()  # a match with no `Plot` has this one


def distance(a: Cell, b: Cell) -> int:
    """The number of presses that take a cursor from one cell to the other."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2])


@dataclass(frozen=True, slots=True)
class Block:
    """A placed block. An edit replaces it and never changes it, so snapshots can share it."""

    cell: Cell
    owner: int
    color: str
    piece: str = CUBE
    turn: int = 0


Blocks = Mapping[Cell, Block]
Plan = dict[Cell, Block | None]  # what each of some cells is to hold


@dataclass(slots=True)
class Board(Index):
    """The blocks by cell. Every edit empties esper's query cache, so a query for them all would be slow."""

    blocks: dict[Cell, Block] = field(default_factory=dict)
    entities: dict[Cell, int] = field(default_factory=dict)


@dataclass(slots=True)
class Cursor:
    seat: int
    cell: Cell
    color: str


@dataclass(slots=True)
class Toolkit:
    """What a builder in the workshop has chosen, besides a colour."""

    piece: str = CUBE
    turn: int = 0
    mirror: bool = False
    corner: Cell | None = None  # the next edit fills the box from here to the cursor
    dragging: bool = False  # that box goes on from the edit before, and is undone with it


Change = tuple[Cell, Block | None, Block | None]  # what a cell held before and after


@dataclass(slots=True)
class History:
    """A builder's own strokes, the latest last."""

    done: list[tuple[Change, ...]] = field(default_factory=list)
    undone: list[tuple[Change, ...]] = field(default_factory=list)
    fresh: bool = False  # whether their latest stroke changed anything, and so is the last of `done`


@dataclass(slots=True)
class Walking:
    """A builder whose buddy is on the board. It may stand on the top layer, where no cursor goes."""

    cell: Cell
    turn: int = 0
    airborne: int = 0  # ticks until it next falls


@dataclass(slots=True)
class Pouch:
    """The bricks with which a player pays for edits."""

    bricks: int
    capacity: int
    progress: int = 0  # ticks towards the next brick


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Blueprint:
    """The ghost model."""

    blocks: Mapping[Cell, Block]


@dataclass(slots=True)
class BlueprintProgress:
    name: str
    size: int  # in blocks
    deadlines: tuple[int, int, int]  # the ticks within which it earns three stars, two and one
    met: set[Cell] = field(default_factory=set)  # cells that have a block of the right colour
    strays: int = 0  # blocks outside the model
    stars: int = 0  # once it is done
    builders: set[int] = field(default_factory=set)  # the seats that have fitted a block

    @property
    def fitted(self) -> int:
        return len(self.met)

    @property
    def done(self) -> bool:
        return self.fitted == self.size and not self.strays

    def stars_at(self, elapsed: int) -> int:
        return sum(elapsed <= deadline for deadline in self.deadlines)
