"""What stands on the party's island. The camera looks from the front, so all that is tall is at the back."""

from itertools import product

from blockbuddies.components.island import CELL, GRASS, HOLE, Marker, Terrain, Tile
from blockbuddies.components.island.tiles import Column
from blockbuddies.core.color import INK, WHITE, rgb
from blockbuddies.core.language import N_
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Shape, ball, disc

# A letter for each cell. The patches lie over rows 6 to 8, with their signs in row 5.
MAP = """
Y.*..T#KK#T..PLF
..o..##kk##-.LLP
.1234##AA##/s...
.1234fWAAWf/s..Y
*.....l::l.....o
.......::.......
.......::.......
.......::.......
...*...::...o...
.......::.......
......::::......
......::::......
................
o..............*
*..............o
.o*..........o*.
"""

WALL, TRIM, DECK = Tile("white"), Tile("blossom"), Tile("wood")
WINDOW, POST = Tile("white", piece="window"), Tile("wood", piece="round")
STAIR, HALF_STAIR = Tile("sun"), Tile("orange", piece="slab")
RAMP = Tile("sky", piece="slope", turn=1)  # it falls to the right
TURRET = Tile("white", piece="round")

# Each from the ground up. A buddy needs a cell and a half of headroom, and can climb as much.
COLUMNS: dict[str, Column] = {
    "#": (WALL, TRIM),
    "W": (WINDOW, TRIM),
    "f": (WALL, TRIM, Tile("sun", piece="flag")),
    "A": (HOLE, Tile("berry", piece="arch")),
    "k": (Tile("wood", piece="door"), WALL, WINDOW),
    "K": (WALL, WALL, WALL, Tile("berry", piece="slope")),
    "T": (WALL, TRIM, TURRET, TURRET, Tile("ocean", piece="cone")),
    "1": (HALF_STAIR,),
    "2": (STAIR,),
    "3": (STAIR, HALF_STAIR),
    "4": (STAIR, STAIR),
    "s": (RAMP,),
    "/": (Tile("sky"), RAMP),
    "-": (HOLE, HOLE, Tile("wood", piece="slab")),  # from here it is a jump to the lookout
    "L": (HOLE, HOLE, DECK),
    "P": (POST, POST, DECK),
    "F": (HOLE, HOLE, DECK, Tile("red", piece="flag")),
    "Y": (POST, Tile("forest", piece="round"), Tile("forest", piece="cone")),
    "l": (Tile("sun", piece="lamp"),),
    "*": (Tile("berry", piece="flower"),),
    "o": (Tile("white", piece="flower"),),
}
GROUND = dict.fromkeys(":A", Tile("sand"))
# Where bots like to stroll to.
SIGHTS = (
    Marker("goal", (14, 0), 3 * CELL),
    Marker("goal", (7, 3), 2 * CELL),
    Marker("goal", (5, 2), 2 * CELL),
)

_TOP_HAT = (
    disc((0, 0.1, 0), 1.2, 0.2, rgb(0x39406B)),
    Box((0, 0.55, 0), (0.74, 0.7, 0.7), rgb(0x39406B), 0.15, sort_at=(0, 3, 0)),
)
_BLOBS = tuple(
    ball((x, y, 0), 0.6, PAINTS[paint][0])
    for x, y, paint in ((-0.3, 0.3, "berry"), (0.3, 0.3, "sky"), (0, 0.75, "sun"))
)
_LABEL = (
    Box((0, 0.5, 0), (1.2, 0.7, 0.14), WHITE),
    *(Box((0, y, 0.08), (0.8, 0.09, 0.02), INK, outline=0, sort_at=(0, 0.5, 0.1)) for y in (0.4, 0.62)),
)
_CHEVRONS = tuple(
    Box((side * 0.19, y, 0), (0.66, 0.2, 0.2), PAINTS["sun"][0], 0.1, turn=(0, 0, -side * 40))
    for y, side in product((0.35, 0.75), (-1, 1))
)
CUPBOARD = Shape(
    (
        Box((0, 0.7, 0), (1.2, 1.4, 0.5), PAINTS["wood"][0]),
        *(Box((x, 0.7, 0.26), (0.48, 1.14, 0.06), PAINTS["plum"][0], outline=0.02) for x in (-0.27, 0.27)),
        *(
            ball((x, 0.72, 0.32), 0.14, PAINTS["sun"][0])._replace(outline=0, sort_at=(0, 0.7, 1))
            for x in (-0.13, 0.13)
        ),
    )
)
# What each pad changes: its sign, its first column, and what floats over it.
PADS = {
    "name": (N_("Name"), 0, Shape(_LABEL)),
    "color": (N_("Color"), 4, Shape(_BLOBS)),
    "hat": (N_("Hat"), 9, Shape(_TOP_HAT)),
    "boost": (N_("Boost"), 13, Shape(_CHEVRONS)),
}


def lobby_terrain() -> Terrain:
    letters = {
        (column, row): letter for row, line in enumerate(MAP.split()) for column, letter in enumerate(line)
    }
    return Terrain(
        tiles={cell: GROUND.get(letter, GRASS) for cell, letter in letters.items()},
        columns={cell: COLUMNS[letter] for cell, letter in letters.items() if letter in COLUMNS},
        markers=SIGHTS,
    )
