"""Makes the toys that stand on a course: springs, belts, fans, spinners and cannons."""

from blockbuddies.components.island import CELL, Marker, Position, Terrain, Tile
from blockbuddies.components.island.toys import Belt, Cannon, Fan, Spinner, Spring, Toy
from blockbuddies.core.pieces import FRONTS
from blockbuddies.core.world import Bundle

TOYS = ("spring", "spinner", "fan", "belt", "cannon")
# The piece of terrain under each toy that nobody should walk through.
STANDS = {"spinner": "cone", "fan": "cube", "cannon": "cube"}


def place_toy(terrain: Terrain, marker: Marker, owner: int = 0) -> Bundle:
    """The toy that a marker names. If it needs a stand, this builds one on the terrain."""
    (x, z, y), (way_x, _, way_z) = marker.place, FRONTS[marker.turn]
    if piece := STANDS.get(marker.kind):
        stand = Tile("" if owner else "red", owner, piece=piece)
        terrain.columns[marker.cell] = (*terrain.columns.get(marker.cell, ()), stand)
        if piece == "cube":  # the toy sits on top
            y += CELL
    way, head_start = (way_x, way_z), 37 * sum(marker.cell)  # so that neighbours are out of step
    behaviours = {
        "spring": Spring(way),
        "belt": Belt(way),
        "fan": Fan(way, head_start),
        "spinner": Spinner(head_start % 60 * 3),
        "cannon": Cannon(way, head_start),
    }
    return [Toy(marker.kind, owner, marker.turn), behaviours[marker.kind], Position(x, z, y)]


def place_toys(terrain: Terrain) -> list[Bundle]:
    """A toy for each cell that is marked with the name of one."""
    return [place_toy(terrain, marker) for marker in terrain.markers if marker.kind in TOYS]
