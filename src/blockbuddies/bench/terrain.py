"""What the largest terrain costs a rollback, and the checksum that homes compare."""

import statistics
from collections.abc import Callable
from functools import partial
from itertools import product

from blockbuddies.bench.measure import Figures, frame_times
from blockbuddies.components.island import GRASS, SIDE, Terrain, Tile, Tuning
from blockbuddies.components.island.terrain import LARGEST
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.match import Match
from blockbuddies.core.paints import BRICK_PAINTS
from blockbuddies.island.schedule import buddy, schedule


def largest_terrain() -> Terrain:
    """Full to the top."""
    across, deep, high = LARGEST
    left, far = (SIDE - across) // 2, (SIDE - deep) // 2
    cells = list(product(range(left, left + across), range(far, far + deep)))
    columns = {
        cell: tuple(Tile(BRICK_PAINTS[(sum(cell) + level) % 4]) for level in range(high)) for cell in cells
    }
    return Terrain(tiles=dict.fromkeys(cells, GRASS), columns=columns)


def snapshots(launched: float, frames: int) -> tuple[str, Figures]:
    """With eight buddies. The baseline is to copy its columns one by one."""
    terrain, buddies = largest_terrain(), (buddy(seat + 1, 0, 0) for seat in range(MOST_PLAYERS))
    with Match([[Tuning(), terrain], *buddies], schedule()) as match:
        jobs: dict[str, Callable[[], object]] = {
            "snapshot_ms": match.snapshot,
            "restore_ms": partial(match.restore, match.snapshot()),
            "checksum_ms": match.checksum,
            "baseline_ms": lambda: list(map(list, terrain.columns.values())),
        }
        return "no renderer", {
            name: statistics.median(frame_times(job, frames)) for name, job in jobs.items()
        }
