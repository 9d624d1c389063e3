"""What the toys on a course do. `island/toys.py` makes them."""

import esper

from blockbuddies.components.island import (
    CELL,
    Body,
    Bouncy,
    Position,
    Swimming,
    Terrain,
    Tuning,
    Velocity,
    direction,
)
from blockbuddies.components.island.toys import (
    Belt,
    Blame,
    Bonked,
    Cannon,
    Cannonball,
    Fan,
    Fired,
    Flung,
    Spinner,
    Sprang,
    Spring,
    Toy,
    Whirred,
)
from blockbuddies.core.system import System, entities, maybe, query, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.count_down import count_down
from blockbuddies.systems.island.collision import push
from blockbuddies.systems.island.control import seat_of
from blockbuddies.systems.island.shove import UNTOUCHABLE, bodies_near, knock_over

SPRING_LIFT, SPRING_SPEED, SPRING_REACH = 64, 26, CELL // 2
BELT_SPEED = 11
FAN_PERIOD, FAN_TICKS, FAN_SPEED = ticks(2.6), ticks(1.7), 21
FAN_REACH, FAN_HALF_WIDTH = 9 * CELL // 2, CELL
BAR_REACH, BAR_THICKNESS, BAR_HEIGHT, BAR_DEGREES = 7 * CELL // 4, 80, CELL * 3 // 8, 3  # a tick
CANNON_PERIOD, BALL_SPEED, BALL_REACH, BALL_TICKS = ticks(2), 30, CELL // 4, ticks(2.4)
KNOCK_POWER = 105  # percent of a dash's
BLAME_TICKS = ticks(1.6)


def _blame(victim: int, toy: Toy) -> None:
    if toy.owner:
        esper.add_component(victim, Blame(toy.owner, BLAME_TICKS))


def _bonk(tick: Tick, victim: int, at: Position, way: tuple[int, int], toy: Toy) -> None:
    knock_over(tick, victim, way, KNOCK_POWER, 0)
    tick.emit(Bonked(seat_of(victim), at.x, at.z, y=at.y))
    _blame(victim, toy)


class Fling(System):
    """A spring throws whoever stands on it. They can steer again from the top of their flight."""

    def process(self, tick: Tick) -> None:
        for entity, (_, velocity) in entities(Flung, Velocity):
            if velocity.y <= 0:
                esper.remove_component(entity, Flung)
        bodies = entities(Position, Velocity, Body, without=Swimming)
        standing = [(entity, at, velocity) for entity, (at, velocity, _) in bodies if not velocity.airborne]
        for spring, toy, there in query(Spring, Toy, Position):
            for entity, at, velocity in standing:
                if at.y == there.y and max(abs(at.x - there.x), abs(at.z - there.z)) < SPRING_REACH:
                    velocity.x, velocity.z = (part * SPRING_SPEED for part in spring.way)
                    velocity.y, velocity.airborne = SPRING_LIFT, the(Tuning).coyote_ticks + 1
                    esper.add_component(entity, Flung())
                    tick.emit(Sprang(seat_of(entity), at.x, at.z, y=at.y))
                    _blame(entity, toy)


class Convey(System):
    """A belt carries whatever rests on it."""

    def process(self, tick: Tick) -> None:
        ways = {(at.cell, at.y): belt.way for belt, at in query(Belt, Position)}
        if not ways:
            return
        for at, velocity, body in query(Position, Velocity, maybe(Body), without=Swimming):
            if not velocity.airborne and (way := ways.get((at.cell, at.y))):
                push(the(Terrain), at, body, way[0] * BELT_SPEED, way[1] * BELT_SPEED)


def in_the_wind(fan: Fan, there: Position, at: Position) -> bool:
    (x, z), dx, dz = fan.way, at.x - there.x, at.z - there.z
    lane = 0 < dx * x + dz * z < FAN_REACH and abs(dx * z - dz * x) < FAN_HALF_WIDTH
    return lane and -2 * CELL < at.y - there.y < CELL


class BlowFans(System):
    """Only one fan pushes a body at a time, so a buddy can always run against the wind."""

    def process(self, tick: Tick) -> None:
        blown = set()
        for fan, toy, there in query(Fan, Toy, Position):
            fan.age += 1
            was, fan.blowing = fan.blowing, fan.age % FAN_PERIOD < FAN_TICKS
            if not fan.blowing:
                continue
            if not was and toy.owner:  # a course's own would be a din
                tick.emit(Whirred(0, there.x, there.z, y=there.y))
            for entity, (at, body) in entities(Position, Body, without=Swimming):
                if entity not in blown and in_the_wind(fan, there, at):
                    blown.add(entity)
                    push(the(Terrain), at, body, fan.way[0] * FAN_SPEED, fan.way[1] * FAN_SPEED)
                    _blame(entity, toy)


def under_the_bar(degrees: int, dx: int, dz: int) -> bool:
    """Whether a spinner's bar at that angle touches a buddy who is so far from its middle."""
    x, z = direction(degrees)
    return abs(dx * x + dz * z) < BAR_REACH * CELL and abs(dx * z - dz * x) < BAR_THICKNESS * CELL


class Spin(System):
    """Turns each spinner's bar, which knocks over whoever does not jump it."""

    def process(self, tick: Tick) -> None:
        for spinner, toy, there in query(Spinner, Toy, Position):
            spinner.degrees = (spinner.degrees + BAR_DEGREES) % 180
            for entity, (at, _, _) in entities(Position, Body, Velocity, without=UNTOUCHABLE):
                dx, dz = at.x - there.x, at.z - there.z
                if -CELL < at.y - there.y < BAR_HEIGHT and under_the_bar(spinner.degrees, dx, dz):
                    _bonk(tick, entity, at, (dx + dz, dz - dx), toy)  # outwards, and the way that it turns


class Fire(System):
    """Each cannon rolls out a ball at a steady beat."""

    def process(self, tick: Tick) -> None:
        for cannon, toy, at in query(Cannon, Toy, Position):
            cannon.age += 1
            if cannon.age % CANNON_PERIOD == 0:
                x, z = cannon.way
                esper.create_entity(
                    Cannonball(BALL_TICKS),
                    Toy("cannonball", toy.owner),
                    Position(at.x + x * CELL // 2, at.z + z * CELL // 2, at.y),
                    Velocity(x * BALL_SPEED, z * BALL_SPEED),
                    Bouncy(0, 100),
                )
                tick.emit(Fired(0, at.x + x * CELL // 2, at.z + z * CELL // 2, y=at.y))


class RollCannonballs(System):
    def process(self, tick: Tick) -> None:
        for entity in count_down(Cannonball):
            esper.delete_entity(entity, immediate=True)
        for _, toy, there, velocity in query(Cannonball, Toy, Position, Velocity):
            for entity, at in bodies_near(there, BALL_REACH):
                way = (4 * velocity.x + at.x - there.x, 4 * velocity.z + at.z - there.z)
                _bonk(tick, entity, at, way, toy)


class ForgetBlame(System):
    def process(self, tick: Tick) -> None:
        count_down(Blame)


def toy_systems() -> list[System]:
    return [ForgetBlame(), Fling(), Convey(), BlowFans(), Spin(), Fire(), RollCannonballs()]
