"""A fair by night, with a big wheel, tents, lamps and fireflies."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from blockbuddies.core.color import WHITE, Color, rgb
from blockbuddies.core.shapes import Box, Point3, Shape
from blockbuddies.render.world.bricks import Brick
from blockbuddies.render.world.settings import life, props
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

if TYPE_CHECKING:
    from blockbuddies.render.world.frame import Frame

LIGHTS = PINK, GOLD, CYAN, LIME = tuple(map(rgb, (0xFF5CA8, 0xFFD84D, 0x4DE3FF, 0x8CF06A)))
RADIUS, HUB, SPOKES = 2, 2.6, 12
CABIN = Shape(
    (Box((0, -0.35, 0), (0.62, 0.5, 0.5), None, 0.14), Box((0, -0.04, 0), (0.7, 0.14, 0.56), WHITE, 0.07))
)


def _carry_cabins(frame: Frame, at: Point3) -> None:
    for number in range(6):
        angle = frame.time * 0.3 + math.tau * number / 6
        place = (at[0] + RADIUS * math.cos(angle), at[1] + HUB + RADIUS * math.sin(angle), at[2] + 0.5)
        frame.shape(CABIN, LIGHTS[number % 3], place)


def _wheel() -> Prop:
    parts: list[props.Part] = [
        (Brick(WHITE, (0.2, HUB / 0.94, 0.2), tilt=180 + tilt), (0, HUB, 0.15)) for tilt in (-20, 20)
    ]
    for number in range(SPOKES):
        degrees = 360 * number / SPOKES
        end = (-RADIUS * math.sin(math.radians(degrees)), HUB + RADIUS * math.cos(math.radians(degrees)), 0)
        parts.append((Brick(WHITE, (0.07, RADIUS, 0.07), tilt=degrees, glow=0.6), (0, HUB, 0)))
        parts.append((Brick(LIGHTS[number % 3], (0.16, 1.06, 0.16), tilt=degrees + 105, glow=1), end))
    return Prop([*parts, props.light(GOLD, (0.5, 0.5, 0.5), (0, HUB - 0.25, 0.1))], _carry_cabins)


def _tent(color: Color, size: float) -> Prop:
    return Prop(
        [
            props.post(rgb(0xFFF0D0), 2.2 * size, size, glow=0.7),
            props.spire(color, 2.8 * size, 1.2 * size, (0, size, 0), glow=0.35),
            props.spire(WHITE, 1.25 * size, 0.56 * size, (0, 1.67 * size, 0), glow=0.5),
            props.light(rgb(0xFF9A3C), (0.6 * size, 0.75 * size, 0.1), (0, 0, 1.02 * size)),
        ]
    )


def _lamp(color: Color) -> Prop:
    return Prop([props.post(rgb(0x2B2F5E), 0.13, 0.7), props.light(color, (0.36, 0.36, 0.36), (0, 0.7, 0))])


SETTING = Setting(
    deep=rgb(0x141C66),
    shallow=rgb(0x2A56B8),
    fog=rgb(0x4B2C96),
    ground=(rgb(0x8079C9), rgb(0x756EBF)),
    cliff=rgb(0x4F3F94),
    terraces=(rgb(0x7C78C9), rgb(0x1F7F86), rgb(0x238C8A)),
    wall=[(*each[:3], 0.1) for each in (PINK, GOLD, CYAN, GOLD)],
    mounds=(
        Mound(-13.5, -9.5, 5, 4, -0.5, 3),
        Mound(13.5, -10, 5, 4, -0.5, 3),
        Mound(0, -13.2, 8, 2.6, -0.5, 3),
        Mound(13, 7, 2.6, 2.8, -0.5, 3),
        Mound(-13, 6.5, 2.6, 3, -0.5, 3),
        Mound(8, -20, 6, 2.6, 1),
        Mound(-12, -20, 6, 2.6, 1.5),
    ),
    landmarks=(
        (_wheel(), -13.5, -8.5),
        (_tent(PINK, 1.2), 13.5, -9.5),
        (_tent(CYAN, 0.85), 4.5, -12.8),
        (_tent(GOLD, 0.85), -4.5, -12.8),
        *((Prop(life=life.drifting((GOLD, LIME), 8, 0.07, (3, 3, 9), 0.4)), x, 0) for x in (-12, 12)),
    ),
    trees=(props.pine(rgb(0x167A78), 0.85, CYAN), props.brick_tree(rgb(0x8A4FD6), 0.8)),
    plants=[_lamp(each) for each in LIGHTS],
    foam=rgb(0x8FB8FF),
    sunlight=(0.94, 0.96, 1.04),
    skylight=(0.5, 0.5, 0.82),
)
