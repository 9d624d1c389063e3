"""Whether the bots can play in an arena, by trying their moves in it."""

from collections.abc import Generator, Iterator
from itertools import zip_longest

from blockbuddies.components.tag import Platform, Zone
from blockbuddies.components.terrain import Terrain, Tile
from blockbuddies.games.tag.arena import Arena, MapError
from blockbuddies.games.tag.bots.routes import Routes
from blockbuddies.systems.tag.physics import Physics

MOST_SPOTS = 240  # the bots' survey grows with the square of this, and must fit in a count-in
STRIDE = 3  # tiles between the spots that are tried first
MOST_REMEMBERED = 512

Graph = dict[Tile, set[Tile]]  # the platforms that each leads to, all known by their left ends
Verdict = tuple[int, str] | None  # a row of the map and what is wrong with it

_verdicts: dict[tuple[tuple[str, ...], Physics], Verdict] = {}  # by map


def steps(arena: Arena, physics: Physics) -> Iterator[None]:
    """Pauses after each spot. Raises MapError unless every platform can be reached from every other."""
    key = arena.map, physics
    if key not in _verdicts:
        if len(_verdicts) >= MOST_REMEMBERED:
            del _verdicts[next(iter(_verdicts))]
        _verdicts[key] = yield from _verdict(arena, physics)
    if fault := _verdicts[key]:
        raise MapError(*fault)


def _verdict(arena: Arena, physics: Physics) -> Generator[None, None, Verdict]:
    pieces = arena.pieces()
    platforms = tuple(piece for piece in pieces if isinstance(piece, Platform))
    zones = tuple(piece for piece in pieces if isinstance(piece, Zone))
    terrain = Terrain(arena.size, platforms, zones)
    routes, height = Routes(terrain, physics), terrain.size[1]
    if not any(top == 1 for _, top in routes.spots):
        return height - 1, "is the floor, and has nowhere to stand"
    if len(routes.spots) > MOST_SPOTS:
        return height - routes.spots[MOST_SPOTS][1], f"passes the limit of {MOST_SPOTS} tiles to stand on"
    ends = [_left_end(terrain, tile) for tile in routes.spots]
    ways: Graph = {end: set() for end in sorted(ends, key=lambda tile: tile[::-1])}
    # A few spots of each platform are usually enough, and trying one is slow.
    for spot in _likeliest_first(ends):
        yield
        ways[ends[spot]] |= {ends[link.to] for link in routes.links_from(spot)}
        if not (cut := _first_cut(ways)):
            return None
    assert cut
    (_, from_top), (column, top) = cut
    source = "" if from_top == 1 else f" from row {height - from_top + 1}"
    return height - top, f"has a platform at column {column + 1} that cannot be reached{source}"


def _left_end(terrain: Terrain, tile: Tile) -> Tile:
    column, top = tile
    while (column - 1, top) in terrain.tops:
        column -= 1
    return column, top


def _likeliest_first(ends: list[Tile]) -> Iterator[int]:
    """The platforms take turns, each with its two ends, then a spread of spots, then the rest."""
    queues = []
    for platform in dict.fromkeys(ends):
        spots = [spot for spot, end in enumerate(ends) if end == platform]
        queues.append(dict.fromkeys([spots[0], spots[-1], *spots[::STRIDE], *spots]))
    return (spot for turn in zip_longest(*queues) for spot in turn if spot is not None)


def _first_cut(ways: Graph) -> tuple[Tile, Tile] | None:
    """A platform, and one to which no route leads from it. The lowest are named first."""
    for start in ways:
        reached, frontier = {start}, [start]
        while frontier:
            fresh = ways[frontier.pop()] - reached
            reached |= fresh
            frontier += fresh
        if len(reached) < len(ways):
            return start, next(platform for platform in ways if platform not in reached)
    return None
