import esper

from blockbuddies.components import Buttons, Dice, Seat
from blockbuddies.components.island import (
    CELL,
    Body,
    Brick,
    Carrying,
    Dash,
    Frozen,
    Heading,
    HitStop,
    Immune,
    Position,
    Swimming,
    Tumbling,
    Tuning,
    Velocity,
    scaled,
)
from blockbuddies.components.island.events import Dashed, Shoved
from blockbuddies.components.island.twists import Giant, OnlyBuddiesFall
from blockbuddies.core.system import System, entities, every, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import HELPLESS, in_play, seat_of
from blockbuddies.systems.island.steer import along

FORGIVENESS = 36  # sub-units by which a dash may miss, and still hit
SCATTER = range(-20, 21)  # the speeds of a dropped brick
BRICK_POWER = 70  # percent of a dash's
UNTOUCHABLE = (Tumbling, Immune, Swimming, Giant)


def start_dash(tick: Tick, entity: int, power: int = 100) -> None:
    tuning = the(Tuning)
    at, dash = esper.component_for_entity(entity, Position), esper.component_for_entity(entity, Dash)
    dash.ticks_left, dash.recharging, dash.power = tuning.dash_ticks, tuning.recharge_ticks, power
    tick.emit(Dashed(seat_of(entity), at.x, at.z, y=at.y))


def knock_over(tick: Tick, entity: int, way: tuple[int, int], power: int, by: int) -> None:
    """Throw a body into a tumble, and scatter what it carries. `power` is in percent."""
    tuning, at = the(Tuning), esper.component_for_entity(entity, Position)
    velocity, body = esper.component_for_entity(entity, Velocity), esper.component_for_entity(entity, Body)
    velocity.x, velocity.z = scaled(*way, min(CELL - 1, tuning.shove_speed * power // body.weight))
    velocity.y, velocity.airborne = tuning.shove_lift, tuning.coyote_ticks + 1
    if dash := esper.try_component(entity, Dash):
        dash.ticks_left = 0
    esper.try_remove_component(entity, Immune)
    esper.try_remove_component(entity, Frozen)
    esper.add_component(entity, Tumbling(by))
    esper.add_component(entity, HitStop(tuning.hit_stop_ticks))
    if (carrying := esper.try_component(entity, Carrying)) and carrying.spills:
        scatter(carrying.bricks, at.x, at.z, at.y + CELL)
        carrying.bricks = []
    tick.emit(Shoved(seat_of(entity), at.x, at.z, by, y=at.y))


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
        for entity, (buttons, dash) in entities(Buttons, Dash, without=HELPLESS):
            if "use" in buttons.pressed and not dash.recharging and in_play():
                start_dash(tick, entity)


class Shove(System):
    """Drives each dash on, and knocks over whatever it hits. Two that meet both fall."""

    def process(self, tick: Tick) -> None:
        tuning, hits = the(Tuning), []
        for entity, (at, velocity, heading, dash, body) in entities(Position, Velocity, Heading, Dash, Body):
            dash.recharging = max(0, dash.recharging - 1)
            if not dash.ticks_left:
                continue
            dash.ticks_left -= 1
            speed = tuning.dash_speed * (100 + dash.power) // 200 if dash.ticks_left else tuning.run_speed
            velocity.x, velocity.z = along(heading.x, heading.z, speed)
            for other, there in bodies_near(at, body.radius + FORGIVENESS):
                if other != entity:
                    # Mostly the way of the dash, and a little to the side on which it struck.
                    way = (heading.x * CELL + there.x - at.x, heading.z * CELL + there.z - at.z)
                    hits.append((entity, dash, other, way))
        for entity, dash, _, _ in hits:
            dash.ticks_left = 0
            esper.add_component(entity, Velocity(y=tuning.shove_lift // 2, airborne=tuning.coyote_ticks + 1))
            esper.add_component(entity, HitStop(tuning.hit_stop_ticks))
        for entity, dash, other, way in hits:
            knock_over(tick, other, way, dash.power, seat_of(entity))


class HitWithBricks(System):
    """A thrown brick knocks over whatever it meets, and drops. Once it has landed it is harmless."""

    def process(self, tick: Tick) -> None:
        for brick, at, velocity in query(Brick, Position, Velocity):
            if brick.thrower and velocity.impact and not velocity.airborne:
                brick.thrower = 0
            if not brick.thrower:
                continue
            for entity, there in bodies_near(at, CELL // 3):
                if there is not at and seat_of(entity) != brick.thrower:
                    knock_over(tick, entity, (velocity.x, velocity.z), BRICK_POWER, brick.thrower)
                    brick.thrower, velocity.x, velocity.z = 0, int(-velocity.x / 5), int(-velocity.z / 5)
                    break


def bodies_near(at: Position, reach: int) -> list[tuple[int, Position]]:
    """The bodies within reach that can be hit. A jump clears a dash, and so does standing on a ledge."""
    hittable = Seat if every(OnlyBuddiesFall) else Velocity
    return [
        (entity, there)
        for entity, (there, body, _) in entities(Position, Body, hittable, without=UNTOUCHABLE)
        if -CELL * 3 // 4 < at.y - there.y < body.height and at.distance_to(there) < reach + body.radius
    ]
