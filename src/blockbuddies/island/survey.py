"""A build on open ground: where a buddy can run about, and what the camera sees of that.

The work is done in steps of a millisecond or two, so that a window can spread it over its frames.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import count, product
from typing import NamedTuple

from blockbuddies.components.island import CELL, GRASS, SIDE, Cell, Terrain, Tuning, direction, middle_of
from blockbuddies.components.island.tiles import BLOCK, SOLIDS, Column
from blockbuddies.core.steps import Steps
from blockbuddies.island.routes import Routes, Spot

GROUND = range(-3, SIDE + 3)  # its columns and rows, which leave a margin round the widest build
LEAST_REGION = 64  # cells, for eight to play in
SPOTS_A_STEP, VISITS_A_STEP = 6, 100
EYE_DISTANCE = 44  # cells


class Region(NamedTuple):
    """Spots that all lead to each other."""

    spots: frozenset[Spot]
    floors: Mapping[Cell, int]  # the heights of those that have nothing over them
    flooded: frozenset[Cell]  # ground from which there is no way back, and which is therefore water
    traps: frozenset[Cell]  # where someone could drop, and get neither back nor into that water


class Survey:
    def __init__(self, columns: Mapping[Cell, Column]) -> None:
        """The build is moved to the middle of the plate."""
        across, down = zip(*columns, strict=True)
        self.size = max(across) - min(across) + 1, max(down) - min(down) + 1
        self._shift = (SIDE - self.size[0]) // 2 - min(across), (SIDE - self.size[1]) // 2 - min(down)
        self.columns = {(x + self._shift[0], z + self._shift[1]): each for (x, z), each in columns.items()}
        self.terrain = Terrain(False, dict.fromkeys(product(GROUND, GROUND), GRASS), self.columns)
        self._regions: list[Region] | None = None
        self._covers: dict[tuple[Spot, int, int], Cell | None] = {}

    def on_the_plot(self, cells: Iterable[Cell]) -> list[Cell]:
        """Where cells were before the build was moved."""
        return [(x - self._shift[0], z - self._shift[1]) for x, z in cells]

    def regions(self) -> Steps[list[Region]]:
        """Any that are large enough on top of the build or inside it, and last the ground round it."""
        if self._regions is None:
            self._regions = yield from self._find_regions()
        return self._regions

    def cover(self, spot: Spot, height: int, pitch: int) -> Cell | None:
        """The cell of the build, if any, that is between the camera and a height over a spot."""
        if (key := (spot, height, pitch)) not in self._covers:
            self._covers[key] = next(self._pierced(spot, spot.y + height, pitch), None)
        return self._covers[key]

    def _pierced(self, spot: Spot, y: int, pitch: int) -> Iterator[Cell]:
        (x, z), (up, back) = middle_of(spot.cell), direction(pitch)
        way_x, way_z, way_y = -x, back * EYE_DISTANCE - z, up * EYE_DISTANCE - (y - spot.y)
        for rise in range(0, SIDE // 2 * CELL - y, CELL // 3):
            cell = (
                (x + way_x * rise // way_y) // CELL + SIDE // 2,
                (z + way_z * rise // way_y) // CELL + SIDE // 2,
            )
            column, level = self.columns.get(cell, ()), (y + rise) // CELL
            if level < len(column) and not column[level].hole and SOLIDS.get(column[level].piece, BLOCK):
                yield cell

    def _find_regions(self) -> Steps[list[Region]]:
        for column in GROUND:
            for row in GROUND:
                self.terrain.solids((column, row))  # which remembers them, so that `Routes` is quick
            yield
        routes, done = Routes(self.terrain, Tuning(), Tuning().run_speed), count(1)
        onward: dict[Spot, list[Spot]] = {}
        for cell in self.terrain.tiles:
            for spot in routes.spots(cell):
                onward[spot] = [leg.end for leg, _ in routes.legs_from(spot)]
                if next(done) % SPOTS_A_STEP == 0:
                    yield
        back: dict[Spot, list[Spot]] = {spot: [] for spot in onward}
        for spot, ends in onward.items():
            ends[:] = [end for end in ends if end in onward]
            for end in ends:
                back[end].append(spot)
            if next(done) % VISITS_A_STEP == 0:
                yield
        # From the lowest up, so that a search from a ledge does not go over the ground again.
        left, regions, shore = set(onward), [], Spot((GROUND[0], GROUND[0]), 0)
        for seed in sorted(onward, key=lambda spot: (spot != shore, spot.y)):
            if seed in left:
                ahead = yield from _spread([seed], onward.__getitem__, left)
                spots = yield from _spread([seed], back.__getitem__, ahead)
                left -= spots
                if len(spots) >= LEAST_REGION:
                    beyond = (yield from _spread(spots, onward.__getitem__, onward)) - spots
                    ground = [spot for spot in beyond if spot.y == 0]
                    traps = beyond - (yield from _spread(ground, back.__getitem__, beyond))
                    floors = {cell: y for cell, y in sorted(spots) if y > routes.solids[cell][-1].bottom}
                    regions.append(Region(frozenset(spots), floors, _cells(ground), _cells(traps)))
                yield
        return [*sorted(regions[1:], key=lambda region: -len(region.spots)), regions[0]]


def _spread(
    seeds: Iterable[Spot], onward: Callable[[Spot], list[Spot]], among: Collection[Spot]
) -> Steps[set[Spot]]:
    frontier = list(seeds)
    seen = set(frontier)
    for visits, spot in enumerate(frontier, start=1):  # which grows
        for end in onward(spot):
            if end not in seen and end in among:
                seen.add(end)
                frontier.append(end)
        if visits % VISITS_A_STEP == 0:
            yield
    return seen


def _cells(spots: Iterable[Spot]) -> frozenset[Cell]:
    return frozenset(spot.cell for spot in spots)
