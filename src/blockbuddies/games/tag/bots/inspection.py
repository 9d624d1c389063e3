"""Whether the bots can play in an arena, by trying their moves in it."""

from collections.abc import Generator, Iterable, Iterator
from itertools import zip_longest

from blockbuddies.components.tag.layout import Layout, Tile
from blockbuddies.core.language import N_
from blockbuddies.games.tag.arena import ArenaDrawing, MapError, Place
from blockbuddies.games.tag.bots.routes import Routes
from blockbuddies.systems.tag.physics import Physics

MOST_SPOTS = 240  # the bots' survey grows with the square of this, and must fit in a count-in
STRIDE = 3  # tiles between the spots that are tried first
MOST_REMEMBERED = 512

Graph = dict[Tile, set[Tile]]  # the platforms that each leads to, all known by their left ends
Verdict = tuple[int, str, str, list[Place]] | None  # the parts of a MapError

_verdicts: dict[tuple[tuple[str, ...], Physics], Verdict] = {}  # by map


def steps(arena: ArenaDrawing, physics: Physics) -> Iterator[None]:
    """Pauses after each spot. Raises MapError unless every platform can be reached from every other."""
    key = arena.map, physics
    if key not in _verdicts:
        if len(_verdicts) >= MOST_REMEMBERED:
            del _verdicts[next(iter(_verdicts))]
        _verdicts[key] = yield from _verdict(arena, physics)
    if fault := _verdicts[key]:
        raise MapError(*fault)


def _verdict(arena: ArenaDrawing, physics: Physics) -> Generator[None, None, Verdict]:
    terrain = arena.terrain()
    routes, (width, height) = Routes(terrain, physics), terrain.size

    def places(tiles: Iterable[Tile]) -> list[Place]:
        return [(column, height - top) for column, top in tiles]

    if not any(top == 1 for _, top in routes.spots):
        floor = places((column, 1) for column in range(width))
        return (
            height - 1,
            "is the floor, and has nowhere to stand",
            N_("The floor has nowhere to stand."),
            floor,
        )
    if extra := routes.spots[MOST_SPOTS:]:
        cause = f"passes the limit of {MOST_SPOTS} tiles to stand on"
        return height - extra[0][1], cause, N_("There are too many platforms. Take some away."), places(extra)
    ends = [_left_end(terrain, tile) for tile in routes.spots]
    ways: Graph = {end: set() for end in sorted(ends, key=lambda tile: tile[::-1])}
    # A few spots of each platform are usually enough, and trying one is slow.
    for spot in _likeliest_first(ends):
        yield
        ways[ends[spot]] |= {ends[link.to] for link in routes.links_from(spot)}
        if not (cut := _first_cut(ways)):
            return None
    assert cut
    (_, from_top), beyond = cut
    (column, top), source = beyond[0], "" if from_top == 1 else f" from row {height - from_top + 1}"
    return (
        height - top,
        f"has a platform at column {column + 1} that cannot be reached{source}",
        N_("Nobody can get here. A jump clears three rows.")
        if from_top == 1
        else N_("There is no way back to here."),
        places(spot for spot, end in zip(routes.spots, ends, strict=True) if end in beyond),
    )


def _left_end(terrain: Layout, tile: Tile) -> Tile:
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


def _first_cut(ways: Graph) -> tuple[Tile, list[Tile]] | None:
    """A platform, and those to which no route leads from it. The lowest are named first."""
    for start in ways:
        reached, frontier = {start}, [start]
        while frontier:
            fresh = ways[frontier.pop()] - reached
            reached |= fresh
            frontier += fresh
        if len(reached) < len(ways):
            return start, [platform for platform in ways if platform not in reached]
    return None
