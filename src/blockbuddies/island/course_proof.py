"""Whether a course can be run, by a rule so simple that it takes no time and every home agrees."""

from collections.abc import Collection

from blockbuddies.components.island import CELL, Cell, Terrain
from blockbuddies.island.routes import LONGEST_JUMP, SIDES


def can_be_run(terrain: Terrain, barred: Collection[Cell] = ()) -> bool:
    """Whether every start leads to a goal, by steps up of one cell and by straight jumps that do not rise.

    A runner neither stands on a `barred` cell nor jumps over one. A buddy can do more than this allows.
    """
    heights = {cell: y for cell in terrain.tiles if (y := terrain.height(cell)) is not None}
    reached = {marker.cell for marker in terrain.marked("goal")}
    frontier = sorted(reached)
    while frontier:  # backwards, so that one search serves every start
        x, z = end = frontier.pop()
        for dx, dz in SIDES:
            lowest = heights[end] - CELL  # that a runner can set off from
            for cells in range(1, LONGEST_JUMP + 1):
                if (start := (x + dx * cells, z + dz * cells)) in barred:
                    break
                if start in heights and heights[start] >= lowest and start not in reached:
                    reached.add(start)
                    frontier.append(start)
                lowest = max(lowest, heights[end], heights.get(start, 0))
    return all(marker.cell in reached for marker in terrain.marked("start"))
