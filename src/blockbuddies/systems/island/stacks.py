from blockbuddies.components.island import CELL, Body, Position, Stack, Terrain, scaled
from blockbuddies.core.system import System, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.collision import push

STOREY = 2 * CELL  # a body this far above or below a stack's foot is on another floor


class CollideWithStacks(System):
    """Keeps bodies out of stacks, and lets a shaken stack settle."""

    def process(self, tick: Tick) -> None:
        bodies, terrain = query(Position, Body), the(Terrain)
        for stack, there in query(Stack, Position):
            stack.shaken = max(0, stack.shaken - 1)
            if not stack.height:
                continue
            for at, body in bodies:
                reach, dx, dz = stack.radius + body.radius, at.x - there.x, at.z - there.z
                if dx * dx + dz * dz < reach * reach and not (
                    terrain.columns and abs(at.y - there.y) >= STOREY
                ):
                    # From its very middle, the way out is towards the middle of the plate.
                    out_x, out_z = scaled(dx, dz, reach) if dx or dz else scaled(-there.x, -there.z, reach)
                    push(terrain, at, body, out_x - dx, out_z - dz)
