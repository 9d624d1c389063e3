"""What the robots and the giant share: a look, a walk from cell to cell, and arrows that show the way."""

from collections.abc import Sequence
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import Box, Position, Shape, ball, entities
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.clockwork.palette import BRASS, DARK, GLOW, RED, SIDES, TIN
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.parts import Builder

DOT = Shape(
    tuple(
        Box((0.13 * side, 0.14, 0), (0.46, 0.08, 0.16), None, 0.07, (0, 45 * side, 0), outline=0.02)
        for side in SIDES
    )
)

Footprint = tuple[tuple[int, int, int], int]  # a place, and the turn in which it is left


@dataclass(frozen=True, slots=True)
class Dot:
    walker: int  # an entity


def ahead_of(cell: kit.Cell, turn: int) -> kit.Cell:
    return cell[0] + TURNS[turn][0], cell[1] + TURNS[turn][1]


def to_the_right(turn: int) -> int:
    return (turn - 1) % len(TURNS)


def walk(at: Position, cell: kit.Cell, speed: int) -> bool:
    """A step towards the middle of a cell. It says whether they are there."""
    x, z = kit.middle_of(cell)
    at.x += max(-speed, min(speed, x - at.x))
    at.z += max(-speed, min(speed, z - at.z))
    return (at.x, at.z) == (x, z)


def planned_cells() -> set[kit.Cell]:
    """Where a brick would go if its buddy built now. A trail bends there, so that it can be tried out."""
    return {each.target[0] for each in kit.every(Builder) if each.action == "set" and each.target}


def show_trail(walker: int, footprints: Sequence[Footprint], paint: str) -> None:
    wanted = {
        place: kit.Appearance(DOT, paint, heading=90 * turn, shadow=False) for place, turn in footprints
    }
    for entity, (dot, at) in entities(Dot, Position):
        if dot.walker != walker:
            continue
        if look := wanted.pop((at.x, at.z, at.y), None):
            show(entity, look, kit.Appearance)
        else:
            esper.delete_entity(entity, immediate=True)
    for place, look in wanted.items():
        esper.create_entity(Dot(walker), Position(*place), look)


def robot_shape(stride: float = 0, key: int = 0, reach: float = 0, outline: float = 0.035) -> Shape:
    """One foot is ahead by `stride`, its `key` is turned in degrees, and its fists are out by `reach`."""
    turned = (((0, 0, key), (0, 0.6, 0)),)
    boxes = (
        *(Box((0.15 * side, 0.07, 0.04 + stride * side), (0.22, 0.14, 0.34), RED, 0.05) for side in SIDES),
        *(Box((0.15 * side, 0.22, stride * side / 2), (0.13, 0.24, 0.13), TIN, 0.04) for side in SIDES),
        Box((0, 0.56, 0), (0.6, 0.5, 0.44), None, 0.08),
        Box((0, 0.56, 0.22), (0.38, 0.28, 0.04), TIN, 0.02),
        *(ball((0.09 * side, 0.56, 0.25), 0.11, RED if side < 0 else BRASS) for side in SIDES),
        *(Box(((0.34 + reach / 2) * side, 0.66, 0), (0.16 + reach, 0.11, 0.11), TIN, 0.05) for side in SIDES),
        *(ball(((0.44 + reach) * side, 0.6, -stride * side), 0.23, RED) for side in SIDES),
        Box((0, 0.6, -0.32), (0.07, 0.07, 0.24), BRASS, 0.03),
        *(
            ball((0.14 * side, 0.6, -0.44), 0.28, BRASS, (1, 1, 0.3))._replace(joints=turned)
            for side in SIDES
        ),
        Box((0, 1.02, 0), (0.54, 0.4, 0.44), TIN, 0.08),
        *(ball((0.29 * side, 1.02, 0), 0.15, BRASS) for side in SIDES),
        *(ball((0.12 * side, 1.07, 0.22), 0.2, GLOW, (1, 1, 0.5)) for side in SIDES),
        *(ball((0.12 * side, 1.07, 0.27), 0.09, DARK, (1, 1, 0.5)) for side in SIDES),
        Box((0, 0.9, 0.22), (0.26, 0.05, 0.03), DARK, 0.015),
        Box((0, 1.28, 0), (0.04, 0.14, 0.04), DARK, 0.02),
        ball((0, 1.38, 0), 0.14, RED),
    )
    return Shape(tuple(box._replace(outline=outline) for box in boxes))
