"""Lays a setting out round a terrain: the wall, the terraces, and what stands on them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from blockbuddies.components.island import SIDE, Cell, Terrain
from blockbuddies.core.color import BLACK, Color, mixed
from blockbuddies.core.pieces import CUBE, Step
from blockbuddies.core.shapes import Point3
from blockbuddies.render.pieces import SIDES
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.atlas import SMOOTH, STUD
from blockbuddies.render.world.bricks import Brick
from blockbuddies.render.world.ground import SEA, Ground
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

if TYPE_CHECKING:
    from blockbuddies.render.world.frame import Frame

Exhibit = Mapping[Step, tuple[Color, str, int]]  # a player's build: each block's colour, piece and turn

HALF = SIDE // 2
ROOM = Rect(-25, -27, 25, 17)  # that a setting may use round a plate
BEACH, STEP = -1, 0.5  # the height of the lowest terrace, and between terraces
MOAT = 1.5  # cells of water round a plate that has no wall, which are too many to look like a step
WALL_HEIGHTS = (0.75, 0.5, 0.25)  # at the back, the sides and the front, which must hide nobody
CELLS_A_TREE, CELLS_A_PLANT = 9, 11
PLINTHS = ((-12, -9), (12, -9), (-12, 7), (12, 7))
EXHIBIT_WIDTH = 3.4
ROAMING = 16  # cells from its prop, within which all that lives there stays


class Scenery(NamedTuple):
    area: Rect  # the x and z that hold it all
    ground: Mapping[Cell, Ground]
    props: Sequence[tuple[Brick, Point3]]
    life: Sequence[Callable[[Frame], None]]


def scenery_for(setting: Setting, terrain: Terrain, exhibits: Sequence[Exhibit]) -> Scenery:
    plot = Rect.around((x - HALF + dx, z - HALF + dx) for x, z in terrain.tiles for dx in (0, 1))
    grown = Rect(plot.left + HALF, plot.top + HALF, plot.right - HALF, plot.bottom - HALF)
    area = Rect(*(a + b for a, b in zip(ROOM, grown, strict=True)))
    ground = dict(_ground(setting, plot, area, terrain.walls))
    plinths = [_spread(at, plot) for at, _ in zip(PLINTHS, exhibits, strict=False)]
    for (x, z), dx, dz in product(plinths, range(-2, 2), range(-2, 2)):
        ground[round(x) + HALF + dx, round(z) + HALF + dz] = Ground(0.5, setting.wall[0], setting.cliff)
    standing: list[tuple[Prop, tuple[float, float]]] = [
        (_exhibited(each), (round(x), round(z))) for each, (x, z) in zip(exhibits, plinths, strict=False)
    ]
    for prop, x, z in setting.landmarks:
        at = _spread((x, z), plot)
        if not prop.bricks or all(math.dist(at, plinth) > 4 for plinth in plinths):
            standing.append((prop, at))
    standing += _scattered(setting, ground, plot, [at for prop, at in standing if prop.bricks])
    props, life = [], []
    for prop, (x, z) in standing:
        under = ground.get((math.floor(x) + HALF, math.floor(z) + HALF))
        y = under.height if under else SEA
        props += [(brick, (x + dx, y + dy, z + dz)) for brick, (dx, dy, dz) in prop.bricks]
        if prop.life:
            life.append(partial(_live, prop.life, (x, y, z)))
    return Scenery(area, ground, props, life)


def _live(life: Callable[[Frame, Point3], None], at: Point3, frame: Frame) -> None:
    if frame.shows(at, ROAMING):
        life(frame, at)


def _ground(setting: Setting, plot: Rect, area: Rect, walls: bool) -> Iterator[tuple[Cell, Ground]]:
    for column, row in product(
        range(int(area.left) + 2, int(area.right) - 2), range(int(area.top) + 2, int(area.bottom) - 2)
    ):
        x, z, cell = column + 0.5, row + 0.5, (column + HALF, row + HALF)
        away = _away(x, z, plot)
        if away < (0 if walls else MOAT):
            continue
        if away < 1:
            height = WALL_HEIGHTS[0 if z < plot.top else 2 if z > plot.bottom else 1]
            color = setting.wall[(column + row) % len(setting.wall)]
            yield cell, Ground(height, color, mixed(setting.cliff, BLACK, 0.05 * (sum(cell) % 2)))
            continue
        at = (_gathered(x, plot.left, plot.right), _gathered(z, plot.top, plot.bottom))
        terrace = math.floor((max(_rise(mound, *at) for mound in setting.mounds) - BEACH) / STEP + 0.5)
        if terrace >= 0:
            top = setting.terraces[min(terrace, len(setting.terraces) - 1)]
            shade = (*BLACK[:3], top[3])
            pattern = column * 7 + row * row * 3 + column * row
            top = mixed(top, shade, 0.025 * (pattern % 3))
            cliff = mixed(setting.cliff, BLACK, 0.05 * (sum(cell) % 2))
            yield cell, Ground(BEACH + STEP * terrace, top, cliff, SMOOTH if pattern % 4 else STUD)


def _rise(mound: Mound, x: float, z: float) -> float:
    across, down = abs(x - mound.x) / mound.width, abs(z - mound.z) / mound.depth
    if across > 1.1 or down > 1.1:
        return -9
    squareness = 2 + mound.steepness / 3
    inside = 1 - (across**squareness + down**squareness) ** (1 / squareness)
    # A ripple, so that no coast is even.
    inside += 0.3 * math.sin(x * 0.9 + z * 0.5) * math.cos(z * 0.7 - x * 0.3) / mound.width
    return -9 if inside < 0 else BEACH + (mound.height - BEACH) * min(1, inside * min(mound.steepness, 3))


def _away(x: float, z: float, plot: Rect) -> float:
    """How far outside the plot a point is."""
    return max(plot.left - x, x - plot.right, plot.top - z, z - plot.bottom)


def _gathered(at: float, low: float, high: float) -> float:
    """Where a point would be if the terrain between `low` and `high` were a plate."""
    inside = min(max(at, low), high)
    return at - inside + (inside - low) / (high - low) * SIDE - HALF


def _spread(at: tuple[float, float], plot: Rect) -> tuple[float, float]:
    """The reverse of `_gathered`, for both x and z: where a place by the plate goes by this terrain."""
    inside = [min(max(each, -HALF), HALF) for each in at]
    return (
        at[0] - inside[0] + plot.left + (inside[0] + HALF) / SIDE * plot.width,
        at[1] - inside[1] + plot.top + (inside[1] + HALF) / SIDE * plot.height,
    )


def _scattered(
    setting: Setting, ground: Mapping[Cell, Ground], plot: Rect, taken: Sequence[tuple[float, float]]
) -> list[tuple[Prop, tuple[float, float]]]:
    random, found = Random(7), list[tuple[Prop, tuple[float, float]]]()
    places = [
        (x + 0.5 - HALF, z + 0.5 - HALF)
        for (x, z), each in ground.items()
        if each.height > BEACH and each.top[3] == 1
    ]
    random.shuffle(places)
    places = [
        at for at in places if _away(*at, plot) > 1 and all(math.dist(at, other) > 2.3 for other in taken)
    ]
    for at in places:
        hides_play = at[1] > plot.bottom - 1 and plot.left - 3 < at[0] < plot.right + 3
        apart = all(math.dist(at, other) > 2.1 for _, other in found)
        if len(found) < len(places) / CELLS_A_TREE and _away(*at, plot) > 1.9 and apart and not hides_play:
            found.append((random.choice(setting.trees), at))
    trees = {at for _, at in found}
    return found + [(random.choice(setting.plants), at) for at in places[::-CELLS_A_PLANT] if at not in trees]


def _exhibited(blocks: Exhibit) -> Prop:
    outline = Rect.around((x + dx, z + dx) for x, _, z in blocks for dx in (0, 1))
    scale, (mx, mz) = min(0.6, EXHIBIT_WIDTH / max(outline.width, outline.height)), outline.center
    cubes, bricks = {cell for cell, (_, piece, _) in blocks.items() if piece == CUBE}, []
    for (x, y, z), (color, piece, turn) in blocks.items():
        covered = frozenset(side for side in SIDES if (x + side[0], y + side[1], z + side[2]) in cubes)
        brick = Brick(color, (scale, scale, scale), piece, 90 * turn, covered=covered)
        bricks.append((brick, ((x + 0.5 - mx) * scale, y * scale, (z + 0.5 - mz) * scale)))
    return Prop(bricks)
