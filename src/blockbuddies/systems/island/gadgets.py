"""What items do once they are used. Each system serves whatever has its component."""

import esper

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Brick,
    Dash,
    Frozen,
    Position,
    Swimming,
    Terrain,
    Tuning,
    Velocity,
    Zone,
    scaled,
)
from blockbuddies.components.island.events import Bowled, Exploded, Froze, Pounded, Slipped
from blockbuddies.components.island.items import Bowling, Freezing, Fuse, Item, Magnetic, Pounding, Slippery
from blockbuddies.core.system import System, entities, query, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.count_down import count_down
from blockbuddies.systems.island.collision import push
from blockbuddies.systems.island.control import seat_of
from blockbuddies.systems.island.shove import UNTOUCHABLE, bodies_near, knock_over

BLAST_POWER, SLIP_POWER, BALL_POWER = 150, 110, 130  # percent of a dash's
BLAST_HEIGHT = 3 * CELL // 2
POUND_RADIUS = 9 * CELL // 4
ARMING_TICKS, FROZEN_TICKS = ticks(1.2), ticks(1.8)
MAGNET_REACH, BODY_PULL, BRICK_PULL = 5 * CELL, 15, 34


def blast(tick: Tick, event: Exploded, spared: int = 0) -> None:
    """Throw every body in its reach away from it, but for one entity that may be `spared`."""
    tick.emit(event)
    middle = Position(event.x, event.z, event.y)
    for entity, (at, _, _) in entities(Position, Body, Velocity, without=UNTOUCHABLE):
        if entity != spared and abs(at.y - middle.y) < BLAST_HEIGHT and at.distance_to(middle) < event.radius:
            way = (at.x - middle.x, at.z - middle.z)
            knock_over(tick, entity, way, BLAST_POWER, _credit(event.seat, entity))


def _credit(owner: int, victim: int) -> int:
    """Nobody earns anything by hitting themselves."""
    return 0 if owner == seat_of(victim) else owner


class BurnFuses(System):
    def process(self, tick: Tick) -> None:
        for entity, (fuse, item, at, zone) in entities(Fuse, Item, Position, Zone):
            fuse.ticks_left -= 1
            if fuse.ticks_left <= 0:
                esper.delete_entity(entity, immediate=True)
                blast(tick, Exploded(item.owner, at.x, at.z, zone.radius, y=at.y))


class Pound(System):
    def process(self, tick: Tick) -> None:
        for entity, (_, at, velocity) in entities(Pounding, Position, Velocity):
            if not velocity.airborne:
                esper.remove_component(entity, Pounding)
                blast(tick, Pounded(seat_of(entity), at.x, at.z, POUND_RADIUS, y=at.y), spared=entity)


class Slip(System):
    """Whoever treads on something slippery flies on the way that they were going."""

    def process(self, tick: Tick) -> None:
        for entity, (slippery, item, at) in entities(Slippery, Item, Position):
            slippery.age += 1
            for victim, there in bodies_near(at, CELL // 4):
                velocity = esper.component_for_entity(victim, Velocity)
                if not velocity.airborne and (slippery.age > ARMING_TICKS or seat_of(victim) != item.owner):
                    knock_over(
                        tick, victim, (velocity.x, velocity.z), SLIP_POWER, _credit(item.owner, victim)
                    )
                    tick.emit(Slipped(seat_of(victim), there.x, there.z, y=there.y))
                    esper.delete_entity(entity, immediate=True)
                    break


class Bowl(System):
    def process(self, tick: Tick) -> None:
        for _, item, at, velocity in query(Bowling, Item, Position, Velocity):
            for victim, there in bodies_near(at, CELL // 2):
                if seat_of(victim) != item.owner:
                    way = (4 * velocity.x + there.x - at.x, 4 * velocity.z + there.z - at.z)
                    knock_over(tick, victim, way, BALL_POWER, item.owner)
                    tick.emit(Bowled(seat_of(victim), there.x, there.z, y=there.y))


class Freeze(System):
    def process(self, tick: Tick) -> None:
        for entity, (_, item, at) in entities(Freezing, Item, Position):
            for victim, there in bodies_near(at, CELL // 2):
                if seat_of(victim) != item.owner:
                    esper.add_component(victim, Frozen(FROZEN_TICKS))
                    velocity = esper.component_for_entity(victim, Velocity)
                    velocity.x = velocity.z = 0
                    if esper.has_component(victim, Dash):
                        esper.add_component(victim, Dash())
                    tick.emit(Froze(seat_of(victim), there.x, there.z, y=there.y))
                    esper.delete_entity(entity, immediate=True)
                    break


class Attract(System):
    """A magnet drags buddies more slowly than they can run, and makes bricks hop to it."""

    def process(self, tick: Tick) -> None:
        for _, at in query(Magnetic, Position):
            for _, there, body in query(Seat, Position, Body, without=(Magnetic, Swimming)):
                if CELL < at.distance_to(there) < MAGNET_REACH:
                    push(the(Terrain), there, body, *scaled(at.x - there.x, at.z - there.z, BODY_PULL))
            for brick, there, velocity in query(Brick, Position, Velocity):
                if not brick.thrower and CELL < at.distance_to(there) < MAGNET_REACH:
                    velocity.x, velocity.z = scaled(at.x - there.x, at.z - there.z, BRICK_PULL)
                    if not velocity.airborne:
                        velocity.y = the(Tuning).jump_speed
        count_down(Magnetic)


def gadgets() -> list[System]:
    return [BurnFuses(), Pound(), Slip(), Bowl(), Freeze(), Attract()]
