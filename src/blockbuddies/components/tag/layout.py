"""An arena's platforms and zones, indexed by tile."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product

from blockbuddies.components.tag import TILE, Platform, Zone

Tile = tuple[int, int]


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    platforms: tuple[Platform, ...]
    zones: tuple[Zone, ...]

    @cached_property
    def tops(self) -> dict[Tile, str]:
        """The kind of platform, by column and by the height of its top."""
        return {(x, each.top): each.kind for each in self.platforms for x in range(each.left, each.right)}

    @cached_property
    def media(self) -> dict[Tile, str]:
        return {
            tile: zone.kind
            for zone in self.zones
            for tile in product(range(zone.left, zone.right), range(zone.bottom, zone.top))
        }

    @cached_property
    def warps(self) -> dict[Tile, tuple[int, int]]:
        """How far each portal moves a body, in sub-units."""
        portals = [(tile, kind) for tile, kind in self.media.items() if kind.startswith("portal")]
        return {
            (x, y): ((to_x - x) * TILE, (to_y - y) * TILE)
            for ((x, y), kind), ((to_x, to_y), twin) in permutations(portals, 2)
            if kind == twin
        }
