"""What stands on the party's island. The camera looks from the front, so all that is tall is at the back."""

from blockbuddies.components.island import CELL, GRASS, HOLE, Marker, Terrain, Tile
from blockbuddies.components.island.tiles import Column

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


def lobby_terrain() -> Terrain:
    letters = {
        (column, row): letter for row, line in enumerate(MAP.split()) for column, letter in enumerate(line)
    }
    return Terrain(
        tiles={cell: GROUND.get(letter, GRASS) for cell, letter in letters.items()},
        columns={cell: COLUMNS[letter] for cell, letter in letters.items() if letter in COLUMNS},
        markers=SIGHTS,
    )
