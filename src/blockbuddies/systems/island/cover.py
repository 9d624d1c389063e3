"""Terrain as cover: whether it is in the way of a throw, and breaking pieces off it."""

from blockbuddies.components.island import CELL, HOLE, Position, Terrain
from blockbuddies.components.island.events import Crashed
from blockbuddies.core.system import the
from blockbuddies.core.tick import Tick


def path_between(at: Position, goal: Position) -> list[Position]:
    """32 places along the ground, from the one to just short of the other."""
    return [Position(at.x + (goal.x - at.x) * n // 32, at.z + (goal.z - at.z) * n // 32) for n in range(32)]


def is_clear(terrain: Terrain, at: Position, goal: Position) -> bool:
    """Whether there is ground to throw from, and nothing on the way that is over a cell above the goal."""
    heights = (terrain.height(each.cell) or 0 for each in path_between(at, goal))
    return terrain.solid(at.cell) and all(height <= goal.y + CELL for height in heights)


def chip_off(tick: Tick, at: Position, reach: int) -> None:
    """The highest piece that is within reach of a place, and above it, flies off."""
    terrain = the(Terrain)
    tops = [Position(*terrain.top_of(cell)) for cell in terrain.columns]
    if near := [top for top in tops if top.y > at.y and top.distance_to(at) < reach]:
        top = max(near, key=lambda each: (each.y, each.z))
        terrain.set_floor(top.cell, HOLE)
        tick.emit(Crashed(0, top.x, top.z, y=top.y))
