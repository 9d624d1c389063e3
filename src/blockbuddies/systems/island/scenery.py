from collections.abc import Sequence
from dataclasses import dataclass

from blockbuddies.components import Dice
from blockbuddies.components.island import Brick, Cell, Marker, Position, Terrain, Velocity
from blockbuddies.core.system import System, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.arcs import upward_speed_for

FLIGHT_TICKS = 66  # which takes a brick over most walls


@dataclass(eq=False)
class BounceOffScenery(System):
    """A brick that lands where no buddy can get to leaps towards one of some places."""

    scenery: frozenset[Cell]
    places: Sequence[Marker]

    def process(self, tick: Tick) -> None:
        for _, at, velocity in query(Brick, Position, Velocity):
            if not velocity.airborne and at.cell in self.scenery and at.y >= self._floor(at):
                x, z, y = the(Dice).pick(self.places).place
                velocity.x, velocity.z = int((x - at.x) / FLIGHT_TICKS), int((z - at.z) / FLIGHT_TICKS)
                velocity.y, velocity.airborne = upward_speed_for(FLIGHT_TICKS, y - at.y), 1

    @staticmethod
    def _floor(at: Position) -> int:
        """The foot of the cell's highest part, under which there may be a way through."""
        solids = the(Terrain).solids(at.cell)
        return solids[-1].bottom if solids else 0
