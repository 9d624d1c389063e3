"""Large toys that stand about the works, and do nothing but look the part."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import Box, Position, Shape, System, Tick, ball, disc, entities, rgb
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.clockwork.palette import BRASS, DARK, GLOW, RED, SIDES, TIN, WHITE

FUR, MUZZLE, AXLE = rgb(0xD9974F), rgb(0xFFE3C2), (0, 1.5, 0)
COG_TICKS = 6  # for each of its pictures


def _cog(degrees: int) -> Shape:
    teeth = (
        Box((0, 2.5, 0), (0.44, 0.5, 0.26), BRASS, 0.07, joints=(((0, 0, degrees + each), AXLE),))
        for each in range(0, 360, 45)
    )
    wheel = (ball(AXLE, 1.95, BRASS, (1, 1, 0.25)), ball((0, 1.5, 0.25), 0.7, RED, (1, 1, 0.5)))
    return Shape((Box((0, 0.75, -0.3), (0.36, 1.5, 0.2), TIN), *teeth, *wheel))


COGS = [_cog(degrees) for degrees in range(0, 45, 5)]
TEDDY = Shape(
    (
        ball((0, 0.7, 0), 1.4, FUR),
        *(ball((0.5 * side, 0.28, 0.55), 0.6, FUR) for side in SIDES),
        *(ball((0.72 * side, 0.9, 0.2), 0.5, FUR) for side in SIDES),
        *(ball((0.48 * side, 2.22, 0), 0.48, FUR) for side in SIDES),
        ball((0, 1.75, 0.05), 1.2, FUR),
        ball((0, 1.62, 0.55), 0.48, MUZZLE),
        ball((0, 1.7, 0.78), 0.15, DARK),
        *(ball((0.24 * side, 1.94, 0.56), 0.13, DARK) for side in SIDES),
        *(ball((0.18 * side, 1.17, 0.58), 0.32, RED, (1, 0.8, 0.5)) for side in SIDES),
    )
)
ROCKET = Shape(
    (
        *(Box((0.55 * side, 0.45, 0), (0.36, 0.95, 0.16), RED, 0.08, (0, 0, 15 * side)) for side in SIDES),
        ball((0, 1.4, 0), 1.1, WHITE, (1, 2.2, 1)),
        ball((0, 2.45, 0), 0.66, RED, (1, 1.4, 1)),
        disc((0, 0.25, 0), 0.6, 0.4, DARK),
        ball((0, 1.6, 0.5), 0.55, RED, (1, 1, 0.3)),
        ball((0, 1.6, 0.57), 0.36, GLOW, (1, 1, 0.3)),
    )
)


@dataclass(frozen=True, slots=True)
class Cog:
    pass


def ornaments_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("cog"):
        yield [Cog(), Position(*marker.place)]
    for kind, shape in (("teddy", TEDDY), ("spaceship", ROCKET)):
        for marker in plate.marked(kind):
            yield [Position(*marker.place), kit.Appearance(shape)]


class TurnCogs(System):
    def process(self, tick: Tick) -> None:
        for entity, _ in entities(Cog):
            show(entity, kit.Appearance(COGS[tick.number // COG_TICKS % len(COGS)]), kit.Appearance)
