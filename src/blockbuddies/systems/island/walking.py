import esper

from blockbuddies.components.island import Heading, Position, Velocity, scaled
from blockbuddies.components.island.walking import Walking
from blockbuddies.core.system import System, entities
from blockbuddies.core.tick import Tick


class Walk(System):
    def process(self, tick: Tick) -> None:
        for entity, (walking, at, velocity, heading) in entities(Walking, Position, Velocity, Heading):
            dx, dz = walking.x - at.x, walking.z - at.z
            if not (dx or dz):
                esper.remove_component(entity, Walking)
            near = dx * dx + dz * dz <= walking.speed**2
            velocity.x, velocity.z = (dx, dz) if near else scaled(dx, dz, walking.speed)
            heading.x, heading.z = (0, 1) if near else (_sign(dx, dz), _sign(dz, dx))


def _sign(part: int, other: int) -> int:
    """The sign of one part of a direction, or 0 if it is much smaller than the other part."""
    if 2 * abs(part) < abs(other):
        return 0
    return 1 if part > 0 else -1
