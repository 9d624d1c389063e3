"""A hatch is a hood over a belt. Parcels pass under it, and a buddy bounces off it."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Plate, Position, System, Tick, Velocity, query
from blockbuddies.toybox.bricks import PAINT
from blockbuddies.toybox.clockwork.palette import BRASS, DARK, RED, SIDES, WHITE
from blockbuddies.toybox.crabs import TURNS

REACH, HEIGHT, BOUNCE, LIFT = CELL * 7 // 8, 4 * CELL, 30, 26
HEADINGS = (0, -32, 0, 20)  # by its turn: askew where need be, so that its mouth is seen


@dataclass(frozen=True, slots=True)
class Hatch:
    way: tuple[int, int]


class Bounced(kit.IslandEvent):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Bounced: kit.Cue("spring", 0.8)}


def _hood() -> kit.Shape:
    """A striped arch with a curtain, under a sign that shows a brick."""
    stripes = (
        Box(
            (0, 1.32, 0), (0.46, 0.3, 0.7), (RED, WHITE)[n % 2], 0.07, joints=(((0, 0, 30 * n), (0, 0.6, 0)),)
        )
        for n in range(-3, 4)
    )
    legs = (Box((0.72 * side, 0.18, 0), (0.3, 0.45, 0.7), RED, 0.07) for side in SIDES)
    curtain = (Box((x, 0.88, 0), (0.3, 0.62, 0.05), DARK, 0.03, outline=0) for x in (-0.34, 0, 0.34))
    sign = (
        kit.ball((0, 1.95, 0), 1.05, BRASS, (1, 1, 0.2)),
        kit.ball((0, 1.95, 0.1), 0.85, WHITE, (1, 1, 0.15)),
        Box((0, 1.88, 0.25), (0.48, 0.38, 0.14), None, 0.05, sort_at=(0, 2.2, 0.5)),
        Box((0, 2.12, 0.25), (0.24, 0.14, 0.14), None, 0.04, sort_at=(0, 2.1, 0.4)),
    )
    return kit.Shape((*stripes, *legs, *curtain, *sign))


HOOD = _hood()


def hatches_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("hatch"):
        look = kit.Appearance(HOOD, PAINT, heading=HEADINGS[marker.turn], shadow=False)
        yield [Hatch(TURNS[marker.turn]), Position(*marker.place), look]


class Bounce(System):
    """Back to the side that they came from, even from a jump over it."""

    def process(self, tick: Tick) -> None:
        for hatch, there in query(Hatch, Position):
            for seat, at, velocity, _ in query(kit.Seat, Position, Velocity, kit.Body):
                if not 0 <= at.y - there.y < HEIGHT or at.distance_to(there) > REACH:
                    continue
                dx, dz = hatch.way
                side = 1 if (at.x - there.x) * dx + (at.z - there.z) * dz > 0 else -1
                if side * (velocity.x * dx + velocity.z * dz) <= 0:
                    velocity.x, velocity.z = side * dx * BOUNCE, side * dz * BOUNCE
                    velocity.y, velocity.airborne = LIFT, CELL
                    tick.emit(Bounced(seat.number, at.x, at.z, y=at.y))
