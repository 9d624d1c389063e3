import esper

from blockbuddies.components import Boost, Seat
from blockbuddies.components.island import (
    CELL,
    SKY,
    WATER,
    Body,
    Carrying,
    Dash,
    Frozen,
    Home,
    Immune,
    Position,
    Rescued,
    Swimming,
    Terrain,
    Tumbling,
    Tuning,
    Velocity,
    middle_of,
)
from blockbuddies.components.island.events import Sparkled, Splashed
from blockbuddies.components.island.items import Holding, Magnetic, Pounding
from blockbuddies.core.system import System, entities, maybe, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.collision import room_above, size_of
from blockbuddies.systems.island.control import seat_of

DROP_HEIGHT = 3 * CELL


class FallIn(System):
    """The water swallows bricks, and sets a buddy on a raft."""

    def process(self, tick: Tick) -> None:
        for entity, (at, _) in entities(Position, Velocity):
            if at.y > WATER:
                continue
            seat = seat_of(entity)
            blow = esper.try_remove_component(entity, Tumbling) or esper.try_remove_component(entity, Immune)
            tick.emit(Splashed(seat, at.x, at.z, blow.by if blow else 0, y=WATER))
            if not seat:
                esper.delete_entity(entity, immediate=True)
                continue
            at.y, at.was = 0, None
            esper.add_component(entity, Swimming())
            esper.add_component(entity, Velocity())
            if esper.has_component(entity, Dash):
                esper.add_component(entity, Dash())
            for kind in (Frozen, Holding, Magnetic, Pounding):
                esper.try_remove_component(entity, kind)
            if (carrying := esper.try_component(entity, Carrying)) and carrying.spills:
                carrying.bricks = []


def respawn(entity: int) -> None:
    """Drop a buddy onto the floor nearest their home, from under any roof, and immune for a moment."""
    terrain, home = the(Terrain), esper.component_for_entity(entity, Home)
    x, z = home.x, home.z
    if terrain.floor_below(x, z, SKY) is None:
        land = (middle_of(cell) for cell in terrain.cells() if terrain.solids(cell))
        x, z = min(
            land, key=lambda place: (place[0] - home.x) ** 2 + (place[1] - home.z) ** 2, default=(x, z)
        )
    size = size_of(esper.try_component(entity, Body))
    room = room_above(terrain, size, x, z, home.y)
    if room.floor < 0:  # only water is under their home, so they go on top of what is over it
        room = room_above(terrain, size, x, z, terrain.floor_below(x, z, SKY) or 0)
    y = min(max(0, room.floor) + DROP_HEIGHT, room.ceiling - size.height)
    esper.try_remove_component(entity, Swimming)
    esper.try_remove_component(entity, Tumbling)
    for component in (Position(x, z, y), Velocity(airborne=CELL), Immune(the(Tuning).safe_ticks)):
        esper.add_component(entity, component)


class Respawn(System):
    """Whoever has fallen in soon drops from the sky again."""

    def process(self, tick: Tick) -> None:
        for entity, swimming in entities(Swimming):
            swimming.age += 1
            if swimming.age >= the(Tuning).away_ticks:
                respawn(entity)


class Rescue(System):
    """A boosted buddy bounces straight back out of the water, so many times for each level of the boost."""

    def __init__(self, times: int) -> None:
        self._times = times

    def process(self, tick: Tick) -> None:
        for entity, (seat, at, boost, _, rescued) in entities(
            Seat, Position, Boost, Swimming, maybe(Rescued)
        ):
            times = rescued.times if rescued else 0
            if times < self._times * boost.level:
                esper.add_component(entity, Rescued(times + 1))
                tick.emit(Sparkled(seat.number, at.x, at.z))
                respawn(entity)
