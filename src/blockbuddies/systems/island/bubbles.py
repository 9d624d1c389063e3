"""A bubble carries a buddy to their `Home`, through whatever is in the way."""

import esper

from blockbuddies.components.island import (
    CELL,
    Body,
    Floating,
    Home,
    Immune,
    Position,
    Riding,
    Rooted,
    Swimming,
    Tumbling,
    Velocity,
    scaled,
)
from blockbuddies.components.island.events import Popped
from blockbuddies.core.color import WHITE, rgb
from blockbuddies.core.shapes import Shape, ball
from blockbuddies.core.system import System, entities
from blockbuddies.core.tick import Tick, ticks

SPEED, HEIGHT = 44, 2 * CELL  # the second is above their home, where it pops
SAFE_TICKS = ticks(1)
BUBBLE = Shape(
    (ball((0, 1, -0.3), 2.5, rgb(0xC9F3FF)), ball((-0.7, 1.9, 0.4), 0.36, WHITE)._replace(outline=0))
)


def put_in_bubble(entity: int) -> None:
    for kind in (Swimming, Tumbling, Body):
        esper.try_remove_component(entity, kind)
    for component in (Floating(esper.component_for_entity(entity, Position).y), Rooted(), Riding(BUBBLE)):
        esper.add_component(entity, component)


class CarryBubbles(System):
    def process(self, tick: Tick) -> None:
        for entity, (floating, at, home, velocity) in entities(Floating, Position, Home, Velocity):
            rise = max(-SPEED, min(SPEED, home.y + HEIGHT - floating.y))
            way = Position(home.x, home.z).distance_to(at)
            dx, dz = scaled(home.x - at.x, home.z - at.z, min(way, SPEED))
            at.x, at.z, at.y = at.x + dx, at.z + dz, floating.y + rise
            floating.y, velocity.x, velocity.z, velocity.y = at.y, 0, 0, 0
            if way <= SPEED and not rise:
                for kind in (Floating, Rooted, Riding):
                    esper.remove_component(entity, kind)
                esper.add_component(entity, Body())
                esper.add_component(entity, Immune(SAFE_TICKS))
                tick.emit(Popped(0, at.x, at.z, y=at.y))
