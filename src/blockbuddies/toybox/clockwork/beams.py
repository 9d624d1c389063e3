"""A beam joins the two pans of a pair of scales, and tips with them."""

from dataclasses import dataclass
from functools import cache
from math import atan2, degrees, hypot

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Position, System, Tick, ball, entities
from blockbuddies.toybox import tubes
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.clockwork.palette import BRASS, SIDES, TIN, WHITE
from blockbuddies.toybox.clockwork.scales import Pan, partners_of

HANG = 2.2  # cells from a pan up to its end of the beam


@dataclass(frozen=True, slots=True)
class Beam:
    pans: tuple[int, int]  # entities


@cache
def beam_shape(dx: int, dz: int, dy: int) -> kit.Shape:
    """About the point halfway between two pans, which are so far apart."""
    x, y, z = dx / CELL / 2, dy / CELL / 2, dz / CELL / 2
    tipped = (
        ((0, 0, degrees(atan2(y, hypot(x, z)))), (0, HANG, 0)),
        ((0, degrees(atan2(-z, x)), 0), (0, 0, 0)),
    )
    behind, before = (0, 0, -9), (0, 0, 9)
    stand = abs(y) + 0.5  # how far its post reaches down
    return kit.Shape(
        (
            *(
                Box(
                    (x * side, y * side + HANG / 2, z * side), (0.14, HANG, 0.14), BRASS, 0.06, sort_at=behind
                )
                for side in SIDES
            ),
            Box((0, HANG, 0), (2 * hypot(x, y, z), 0.34, 0.26), None, 0.12, joints=tipped),
            *(
                ball((x * side, y * side + HANG, z * side), 0.5, BRASS)._replace(sort_at=before)
                for side in SIDES
            ),
            Box((0, (HANG - stand) / 2, 0), (0.36, HANG + stand, 0.3), TIN, 0.1, sort_at=behind),
            ball((0, HANG, 0), 0.95, BRASS, (1, 1, 0.5))._replace(sort_at=before),
            ball((0, HANG, 0.2), 0.45, WHITE, (1, 1, 0.5))._replace(sort_at=(0, 0, 10)),
        )
    )


def hook_of(entity: int, partner: int) -> Position:
    """The pan's back corner that is farthest from its partner, since a long beam tips less."""
    pan, at = esper.component_for_entity(entity, Pan), esper.component_for_entity(entity, Position)
    away = esper.component_for_entity(partner, Position).x
    x, z = min(map(kit.middle_of, pan.cells), key=lambda each: (each[1], -abs(each[0] - away)))
    return Position(x, z + CELL // 4, at.y)


@dataclass(eq=False)
class ShowBeams(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if tick.number == tubes.FIRST_TICK:
            for entity, _ in entities(Pan):
                for later in [each for each in partners_of(entity, self.arena) if each > entity][:1]:
                    esper.create_entity(Beam((entity, later)), Position(0, 0))
        for entity, (beam, at) in entities(Beam, Position):
            one, other = hook_of(*beam.pans), hook_of(*reversed(beam.pans))
            at.x, at.z, at.y = (one.x + other.x) // 2, (one.z + other.z) // 2, (one.y + other.y) // 2
            shape = beam_shape(other.x - one.x, other.z - one.z, other.y - one.y)
            paint = esper.component_for_entity(beam.pans[0], Pan).paint
            show(entity, kit.Appearance(shape, paint, shadow=False), kit.Appearance)
