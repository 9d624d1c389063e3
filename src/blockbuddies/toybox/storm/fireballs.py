"""A fireball leaps out of a lake of lava and falls back, in a steady rhythm."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import CELL, Position, System, Tick, ball, entities
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.shapes import DARK, SIDES, WHITE
from blockbuddies.toybox.storm.ground import singe, walkers

PERIOD, LEAP_TICKS, WARNING_TICKS = kit.ticks(3.5), kit.ticks(1.2), kit.ticks(0.8)
DEPTH, LEAP, REACH = -CELL * 3 // 8, 4 * CELL, CELL * 5 // 8
FLAME = kit.rgb(0xFF9124)
FIREBALL = kit.Shape(
    (
        *(ball((x, y, -0.1), 0.5, FLAME, (0.7, 1.4, 0.7)) for x, y in ((-0.3, 0.95), (0.3, 0.95), (0, 1.15))),
        ball((0, 0.5, 0), 1.05),
        *(ball((0.2 * side, 0.68, 0.42), 0.3, WHITE) for side in SIDES),
        *(ball((0.18 * side, 0.7, 0.55), 0.13, DARK)._replace(outline=0) for side in SIDES),
        ball((0, 0.38, 0.5), 0.2, DARK, (1, 1, 0.4))._replace(outline=0),
    )
)
_SPLASH = (
    ball((0.75, 0.62, 0), 0.24, WHITE)._replace(outline=0, joints=(((0, degrees, 0), (0, 0, 0)),))
    for degrees in range(0, 360, 30)
)
SWELLING = kit.Shape((*FIREBALL.boxes, *_SPLASH))


@dataclass(slots=True)
class Fireball:
    age: int  # ticks since it last began a leap
    floor: int


def fireballs_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for number, marker in enumerate(plate.marked("fireball")):
        yield [Fireball(number * PERIOD // 3 % PERIOD, marker.y), Position(*marker.place)]


class Leap(System):
    """Between leaps it peeps out of the lava, and just before one it shakes in a ring."""

    def process(self, tick: Tick) -> None:
        for entity, (fireball, at) in entities(Fireball, Position):
            age = fireball.age = (fireball.age + 1) % PERIOD
            at.was = at.x, at.z, at.y
            at.y = fireball.floor + DEPTH + max(0, 4 * LEAP * age * (LEAP_TICKS - age) // LEAP_TICKS**2)
            warning = age > PERIOD - WARNING_TICKS
            shape, shaking = (SWELLING, 15 * (age // 4 % 3 - 1)) if warning else (FIREBALL, 0)
            show(entity, kit.Appearance(shape, "sun", heading=shaking, shadow=False), kit.Appearance)
            if age < LEAP_TICKS:
                for buddy, there, _ in walkers():
                    if abs(there.y - at.y) < CELL and there.distance_to(at) < REACH:
                        singe(tick, buddy, there)
