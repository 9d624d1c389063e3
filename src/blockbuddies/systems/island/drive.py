"""How carts drive, slide and bump. The usual systems then move them, and let them hop."""

from itertools import combinations
from math import isqrt

import esper

from blockbuddies.components import Boost, Buttons
from blockbuddies.components.island import (
    CELL,
    Heading,
    Position,
    Riding,
    Swimming,
    Terrain,
    Tuning,
    Velocity,
    scaled,
)
from blockbuddies.components.island.carts import Cart, Clashed, Skidded, Zoomed, Zooming
from blockbuddies.components.island.compass import degrees_of, turn_between, way_of
from blockbuddies.core.system import System, entities, maybe, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.count_down import count_down
from blockbuddies.systems.island.control import in_control, seat_of
from blockbuddies.systems.island.steer import lean_of, run_speed

FINE = 16
TURN = 8  # degrees a tick
FULL_THROTTLE = 70  # of the stick's lean
GRIP_SHARE = 120  # each tick, a cart makes up its grip and two, out of this, of the velocity that it lacks
ZOOM_PERCENT, ROUGH_PERCENT = 165, 55
ROUGH = ("", "sand")  # grass has no paint
SLIDE_DEGREES, SLIDE_SPEED = 55, 16
RADIUS = 150
LEAST_BUMP, LOUD_BUMP, ZOOMING_BUMP = 5, 9, 18


def start_zoom(tick: Tick, entity: int, length: int) -> None:
    """Make a cart zoom for at least so many ticks from now."""
    if zooming := esper.try_component(entity, Zooming):
        zooming.ticks_left = max(zooming.ticks_left, length)
    else:
        at = esper.component_for_entity(entity, Position)
        esper.add_component(entity, Zooming(length))
        tick.emit(Zoomed(seat_of(entity), at.x, at.z, y=at.y))


class Steer(System):
    """A cart turns towards where its stick points."""

    def process(self, tick: Tick) -> None:
        for entity, (_, buttons, riding, heading) in entities(Cart, Buttons, Riding, Heading):
            x, z = lean_of(buttons)
            if (x or z) and in_control(entity):
                turn = turn_between(riding.degrees, degrees_of(x, z))
                riding.degrees = (riding.degrees + min(max(turn, -TURN), TURN)) % 360
            heading.x, heading.z = way_of((riding.degrees + 22) // 45 * 45, 1)  # items are aimed by it


class Drive(System):
    """While its stick leans, a cart gains speed the way that it points. It keeps the rest, so it slides."""

    def process(self, tick: Tick) -> None:
        tuning = the(Tuning)
        count_down(Zooming)
        for entity, (cart, buttons, riding, at, velocity) in entities(
            Cart, Buttons, Riding, Position, Velocity
        ):
            # Whatever else has changed its velocity, such as a wall or a blow, has the last word.
            x, z = (
                fine if int(fine / FINE) == now else now * FINE
                for fine, now in zip(cart.fine, (velocity.x, velocity.z), strict=True)
            )
            zooming, speed = esper.has_component(entity, Zooming), 0
            if in_control(entity):
                throttle = min(FULL_THROTTLE, isqrt(sum(each**2 for each in lean_of(buttons))))
                rough = not velocity.airborne and the(Terrain).floor(at.cell).paint in ROUGH
                percent = ZOOM_PERCENT if zooming else ROUGH_PERCENT if rough else 100
                top = run_speed(tuning, esper.try_component(entity, Boost), None) * FINE
                speed = top * cart.percent * percent * throttle // (10_000 * FULL_THROTTLE)
            grip = 2 * tuning.grip if zooming else tuning.grip
            share = (tuning.air_grip if velocity.airborne else grip) + 2
            goal_x, goal_z = way_of(riding.degrees, speed)
            cart.fine = x + int((goal_x - x) * share / GRIP_SHARE), z + int((goal_z - z) * share / GRIP_SHARE)
            velocity.x, velocity.z = int(cart.fine[0] / FINE), int(cart.fine[1] / FINE)
            slip = abs(turn_between(riding.degrees, degrees_of(x, z)))
            fast = velocity.x**2 + velocity.z**2 > SLIDE_SPEED**2 and not velocity.airborne
            was, cart.sliding = cart.sliding, bool(speed and fast and slip > SLIDE_DEGREES)
            if cart.sliding and not was:
                tick.emit(Skidded(seat_of(entity), at.x, at.z, y=at.y))


class BumpCarts(System):
    """Carts that meet bounce apart. All blows are worked out first, so no seat gains by its turn."""

    def process(self, tick: Tick) -> None:
        blows = []
        carts = entities(Cart, Position, Velocity, maybe(Zooming), without=Swimming)
        for pair in combinations(carts, 2):
            (_, (_, a, _, _)), (_, (_, b, _, _)) = pair
            if (a.x - b.x) ** 2 + (a.z - b.z) ** 2 > (2 * RADIUS) ** 2 or abs(a.y - b.y) >= CELL:
                continue
            for (one, (_, at, velocity, zooming)), (_, (_, there, theirs, _)) in (pair, pair[::-1]):
                x, z = scaled(there.x - at.x, there.z - at.z, 100)
                closing = int(((velocity.x - theirs.x) * x + (velocity.z - theirs.z) * z) / 100)
                if closing > 0:
                    more = ZOOMING_BUMP if zooming else LEAST_BUMP
                    blows.append((theirs, scaled(x, z, closing * 2 // 3 + more)))
                    if closing > LOUD_BUMP and velocity.x * x + velocity.z * z > 0:
                        tick.emit(Clashed(seat_of(one), (at.x + there.x) // 2, (at.z + there.z) // 2, y=at.y))
        for velocity, (x, z) in blows:
            velocity.x, velocity.z = velocity.x + x, velocity.z + z


class ZoomOnPads(System):
    """A cart zooms for so many ticks after it has driven over a cell that is marked `pad`."""

    def __init__(self, length: int) -> None:
        self._length = length

    def process(self, tick: Tick) -> None:
        pads = {marker.cell for marker in the(Terrain).marked("pad")}
        for entity, (_, at, velocity) in entities(Cart, Position, Velocity, without=Swimming):
            if at.cell in pads and not velocity.airborne:
                start_zoom(tick, entity, self._length)
