"""Terrains for tests: drawn in letters, or thrown together by chance."""

from random import Random

from blockbuddies.components import Clock, Dice
from blockbuddies.components.island import CELLS, GRASS, HOLE, Terrain, Tile, Tuning
from blockbuddies.core.match import Match
from blockbuddies.core.pieces import PIECES
from blockbuddies.island.schedule import schedule
from blockbuddies.systems.island.carry import PickUp, Throw

BLOCK, SLAB = Tile("stone"), Tile(piece="slab")
LETTERS = {
    "_": (SLAB,),
    "1": (BLOCK,),
    "+": (BLOCK, SLAB),
    "2": (BLOCK,) * 2,
    "3": (BLOCK,) * 3,
    "#": (BLOCK,) * 6,
    "/": (Tile(piece="slope", turn=3),),  # it rises to the right
    "%": (BLOCK, Tile(piece="slope", turn=3)),
    "A": (HOLE, Tile(piece="arch")),
    "a": (Tile(piece="arch"),),
    "=": (HOLE, HOLE, BLOCK),
    "|": (Tile(piece="fence", turn=1),),
    "*": (Tile(piece="flower"),),
}


def drawn(*rows):
    """From cell (0, 0), in open water. A `.` is ground and a space is none."""
    letters = {(x, z): letter for z, row in enumerate(rows) for x, letter in enumerate(row) if letter != " "}
    columns = {cell: LETTERS[letter] for cell, letter in letters.items() if letter != "."}
    return Terrain(False, dict.fromkeys(letters, GRASS), columns | {(15, 15): LETTERS["*"]})


def jumble(random, walls=True):
    """Every piece at every turn, with holes, overhangs and floating ledges."""

    def tile():
        piece = random.choice((*PIECES, *["cube", "slab", "slope"] * 4))
        return HOLE if random.random() < 0.35 else Tile(piece=piece, turn=random.randrange(4))

    tiles = {cell: HOLE if random.random() < 0.08 else GRASS for cell in CELLS}
    columns = {
        cell: tuple(tile() for _ in range(random.randint(1, 4))) for cell in CELLS if random.random() < 0.4
    }
    return Terrain(walls, tiles, columns)


def match_on(terrain, *things, rules=(), **tuning):
    world = [[Tuning(**tuning), terrain, Dice(Random(0)), Clock(10**6)], *things]
    return Match(world, schedule(using=[PickUp(), Throw()], rules=rules))
