import esper

from blockbuddies.components import Buttons, Dice, Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Brick,
    Carrying,
    Dash,
    Heading,
    HitStop,
    Position,
    Swimming,
    Tumbling,
    Tuning,
    Velocity,
    scaled,
)
from blockbuddies.components.island.events import Dashed, Shoved
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import in_control

FORGIVENESS = 36  # sub-units by which a dash may miss, and still hit
SCATTER = range(-20, 21)  # the speeds of a dropped brick
BRICK_POWER = 70  # percent of a dash's


def start_dash(tick: Tick, entity: int, power: int = 100) -> None:
    tuning = the(Tuning)
    seat, at, dash = (
        esper.component_for_entity(entity, Seat),
        esper.component_for_entity(entity, Position),
        esper.component_for_entity(entity, Dash),
    )
    dash.ticks_left, dash.recharging, dash.power = tuning.dash_ticks, tuning.recharge_ticks, power
    tick.emit(Dashed(seat.number, at.x, at.z))


def can_be_hit(entity: int) -> bool:
    return not (esper.has_component(entity, Tumbling) or esper.has_component(entity, Swimming))


def knock_over(tick: Tick, entity: int, way: tuple[int, int], power: int, by: int) -> None:
    """Send a buddy tumbling, and scatter what they carry. `power` is in percent."""
    tuning, at = the(Tuning), esper.component_for_entity(entity, Position)
    velocity, body = esper.component_for_entity(entity, Velocity), esper.component_for_entity(entity, Body)
    velocity.x, velocity.z = scaled(*way, min(CELL - 1, tuning.shove_speed * power // body.weight))
    velocity.y, velocity.airborne = tuning.shove_lift, tuning.coyote_ticks + 1
    esper.component_for_entity(entity, Dash).ticks_left = 0
    esper.add_component(entity, Tumbling(by))
    esper.add_component(entity, HitStop(tuning.hit_stop_ticks))
    if carrying := esper.try_component(entity, Carrying):
        scatter(carrying.bricks, at.x, at.z, at.y + CELL)
        carrying.bricks = []
    tick.emit(Shoved(esper.component_for_entity(entity, Seat).number, at.x, at.z, by))


def scatter(paints: list[str], x: int, z: int, y: int) -> None:
    """Let some bricks fly every which way."""
    dice = the(Dice)
    for paint in paints:
        esper.create_entity(
            Brick(paint), Position(x, z, y), Velocity(dice.pick(SCATTER), dice.pick(SCATTER), 30)
        )


class StartDashes(System):
    """A press of `use` that no earlier system took is a dash."""

    def process(self, tick: Tick) -> None:
        for entity, (buttons, dash) in entities(Buttons, Dash):
            if "use" in buttons.pressed and not dash.recharging and in_control(entity):
                start_dash(tick, entity)


class Shove(System):
    """Drives each dash on, and knocks over whoever it hits. Two that meet both fall."""

    def process(self, tick: Tick) -> None:
        tuning, hits = the(Tuning), []
        for entity, (at, velocity, heading, dash) in entities(Position, Velocity, Heading, Dash):
            dash.recharging = max(0, dash.recharging - 1)
            if not dash.ticks_left:
                continue
            dash.ticks_left -= 1
            speed = tuning.dash_speed * (100 + dash.power) // 200 if dash.ticks_left else tuning.run_speed
            velocity.x, velocity.z = scaled(heading.x * 100, heading.z * 100, speed)
            reach = esper.component_for_entity(entity, Body).radius + FORGIVENESS
            for other in _touched(at, reach, but=entity):
                there = esper.component_for_entity(other, Position)
                # Mostly the way of the dash, and a little to the side on which it struck.
                way = (heading.x * CELL + there.x - at.x, heading.z * CELL + there.z - at.z)
                hits.append((entity, other, way))
        for entity, _, _ in hits:
            esper.component_for_entity(entity, Dash).ticks_left = 0
            esper.add_component(entity, Velocity(y=tuning.shove_lift // 2, airborne=tuning.coyote_ticks + 1))
            esper.add_component(entity, HitStop(tuning.hit_stop_ticks))
        for entity, other, way in hits:
            by = esper.component_for_entity(entity, Seat).number
            knock_over(tick, other, way, esper.component_for_entity(entity, Dash).power, by)


class HitWithBricks(System):
    """A thrown brick knocks over whoever it meets, and drops."""

    def process(self, tick: Tick) -> None:
        for _, (brick, at, velocity) in entities(Brick, Position, Velocity):
            for entity in _touched(at, CELL // 3) if brick.thrower else ():
                if brick.thrower not in (0, esper.component_for_entity(entity, Seat).number):
                    knock_over(tick, entity, (velocity.x, velocity.z), BRICK_POWER, brick.thrower)
                    brick.thrower, velocity.x, velocity.z = 0, int(-velocity.x / 5), int(-velocity.z / 5)


def _touched(at: Position, reach: int, but: int = 0) -> list[int]:
    """The buddies within reach. A jump clears a dash."""
    return [
        entity
        for entity, (there, body, _) in entities(Position, Body, Seat)
        if entity != but
        and -CELL * 3 // 4 < at.y - there.y < CELL * 3 // 2
        and at.distance_to(there) < reach + body.radius
        and can_be_hit(entity)
    ]
