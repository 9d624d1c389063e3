"""The ways in which things move about in a setting. They are decoration, and follow only the time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from blockbuddies.core.color import WHITE, Color, faded, rgb
from blockbuddies.core.shapes import Box, Point3, Shape, ball
from blockbuddies.render.world import decals
from blockbuddies.render.world.settings.base import Life, Prop

if TYPE_CHECKING:
    from blockbuddies.render.world.frame import Frame

BEAK, EYE = rgb(0xFF9124), rgb(0x101A3A)
DUCK = Shape(
    (
        Box((0, 0.2, -0.05), (0.7, 0.5, 0.95), None, 0.25),
        ball((0, 0.66, 0.25), 0.52),
        Box((0, 0.6, 0.56), (0.28, 0.12, 0.24), BEAK, 0.06, outline=0.02),
        *(ball((x, 0.74, 0.44), 0.09, EYE)._replace(outline=0) for x in (-0.15, 0.15)),
    )
)
BOAT = Shape(
    (
        Box((0, 0.15, 0), (0.9, 0.45, 2), None, 0.2),
        Box((0, 1.15, 0.1), (0.1, 1.7, 0.1), rgb(0xA8683A), 0.05, outline=0.02),
        Box((0, 1.25, -0.35), (0.12, 1.2, 0.85), WHITE, 0.06),
    )
)


def _wings(lift: float) -> Shape:
    wings = (
        Box((0.27 * side, lift / 200, 0), (0.5, 0.07, 0.3), None, 0.1, (0, 0, lift * side), outline=0.02)
        for side in (-1, 1)
    )
    return Shape((*wings, Box((0, 0, 0), (0.15, 0.14, 0.5), None, 0.07, outline=0.02)))


FLAPPING = [_wings(lift) for lift in (-15, 10, 40, 10)]


def _circling(frame: Frame, at: Point3, reach: tuple[float, float], seconds: float) -> tuple[Point3, int]:
    """A place on an oval, and the heading there."""
    angle = math.tau * frame.time / seconds + at[0]
    heading = math.degrees(math.atan2(-reach[0] * math.sin(angle), reach[1] * math.cos(angle)))
    place = (at[0] + reach[0] * math.cos(angle), at[1], at[2] + reach[1] * math.sin(angle))
    return place, round(heading / 6) * 6


def swimming(
    shape: Shape, color: Color, reach: tuple[float, float], seconds: float, scale: float = 1
) -> Prop:
    def live(frame: Frame, at: Point3) -> None:
        (x, y, z), heading = _circling(frame, at, reach, seconds)
        spread = (frame.time / 1.6 + at[0]) % 1
        frame.decals.append(
            decals.ring(
                (x, y, z), scale * (0.55 + 0.5 * spread), 0.09, faded(frame.setting.foam, 0.7 * (1 - spread))
            )
        )
        frame.shape(shape, color, (x, y + 0.04 * math.sin(2.6 * frame.time + x), z), scale, (0, heading, 0))

    return Prop(life=live)


def flying(color: Color, height: float, reach: tuple[float, float], seconds: float, scale: float = 1) -> Prop:
    def live(frame: Frame, at: Point3) -> None:
        (x, y, z), heading = _circling(frame, at, reach, seconds)
        place = (x, y + height + 0.2 * math.sin(2 * frame.time + at[0]), z)
        frame.shape(
            FLAPPING[int(frame.time * 7 / scale) % 4], color, place, scale, (0, heading // 18 * 18, 0)
        )
        frame.shadow(place, 0.25 * scale, 0)

    return Prop(life=live)


def hopping(shape: Shape, color: Color, heading: int) -> Prop:
    def live(frame: Frame, at: Point3) -> None:
        hop = max(0, math.sin(5 * frame.time + at[0])) * (math.sin(0.9 * frame.time + at[2]) > 0.3)
        place = (at[0], at[1] + 0.3 * hop, at[2])
        frame.shape(shape, color, place, 1, (0, heading, 0))
        frame.shadow(place, 0.35, 0.7)

    return Prop(life=live)


def drifting(
    colors: Sequence[Color], count: int, size: float, room: Point3, rise: float, hollow: bool = False
) -> Life:
    """Specks that rise or fall through a box of some `room`: snow, sparks, smoke or bubbles."""

    def live(frame: Frame, at: Point3) -> None:
        if not frame.shows(at, math.hypot(*room)):
            return
        for number in range(count):
            lap, age = divmod(frame.time * abs(rise) / room[1] + number / count, 1)
            x, z = (math.sin((number * 12.9 + lap * 7.3) * turn) for turn in (1, 1.7))
            place = (
                at[0] + room[0] * x + 0.35 * math.sin(frame.time * 1.3 + number),
                at[1] + room[1] * (age if rise > 0 else 1 - age),
                at[2] + room[2] * z,
            )
            radius = size * min(1, 5 * age, 5 * (1 - age)) * min(90, frame.camera.unit_at(place))
            color = colors[number % len(colors)]
            frame.pen.disc(
                frame.camera.project(place),
                radius,
                faded(color, 0.2) if hollow else color,
                border=0.18 * radius * hollow,
                edge=color,
            )

    return live
