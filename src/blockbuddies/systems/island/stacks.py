from blockbuddies.components.island import Body, Position, Stack, scaled
from blockbuddies.core.system import System, query
from blockbuddies.core.tick import Tick


class CollideWithStacks(System):
    """Keeps bodies out of stacks, and lets a shaken stack settle."""

    def process(self, tick: Tick) -> None:
        bodies = query(Position, Body)
        for stack, there in query(Stack, Position):
            stack.shaken = max(0, stack.shaken - 1)
            for at, body in bodies if stack.height else ():
                reach, dx, dz = stack.radius + body.radius, at.x - there.x, at.z - there.z
                if dx * dx + dz * dz < reach * reach:
                    # From its very middle, the way out is towards the middle of the plate.
                    dx, dz = scaled(dx, dz, reach) if dx or dz else scaled(-there.x, -there.z, reach)
                    at.x, at.z = there.x + dx, there.z + dz
