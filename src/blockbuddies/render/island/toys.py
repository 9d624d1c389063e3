"""The toys on a course, in the colour of whoever put each there."""

from __future__ import annotations

import math

from blockbuddies.components.island import CELL, Position
from blockbuddies.components.island.toys import Cannon, Fan, Spinner, Toy
from blockbuddies.core.color import WHITE, faded, rgb
from blockbuddies.core.shapes import FLAT, Box, Point3, Shape, ball, disc
from blockbuddies.core.system import maybe
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.solids import shape_model
from blockbuddies.render.world.director import PITCH
from blockbuddies.render.world.frame import Frame, depth_of
from blockbuddies.systems.island.toys import BAR_REACH, CANNON_PERIOD, FAN_REACH

_STEEL, _DARK, _YELLOW = rgb(0xDDE5FA), rgb(0x2B2F55), rgb(0xFFE03D)
_BAR = BAR_REACH / CELL
UNDERFOOT = 1.2  # cells of depth, so that whoever stands on a flat toy covers it
SWELLING_TICKS = 24  # before a cannon fires
BLADE_ANGLES, BELT_STEPS = range(0, 90, 15), 6


def _arrow(y: float, z: float) -> list[Box]:
    return [
        Box(
            (0.13 * side, y, z),
            (0.44, 0.02, 0.13),
            WHITE,
            0.06,
            (0, 42 * side, 0),
            outline=FLAT,
            sort_at=(0, 3, 0),
        )
        for side in (-1, 1)
    ]


def _fan(degrees: int) -> Shape:
    blades = (
        Box((0, 0.7, 0.3), (1.15, 0.3, 0.3), WHITE, 0.15, (0, 0, degrees + each), (1, 1, 0.3))
        for each in (0, 90)
    )
    motor = (
        Box((0, 0.2, -0.1), (0.22, 0.5, 0.22), _DARK),
        Box((0, 0.7, -0.08), (0.55, 0.55, 0.7), None, 0.25),
    )
    return Shape((*motor, *blades, ball((0, 0.7, 0.42), 0.3, _YELLOW)))


FANS = [_fan(degrees) for degrees in BLADE_ANGLES]
BELTS = [
    Shape(
        (
            Box((0, 0.02, 0), (0.98, 0.06, 0.98), _DARK, 0.03, outline=0),
            *_arrow(0.06, 0.6 * step / BELT_STEPS - 0.27),
        )
    )
    for step in range(BELT_STEPS)
]
SHAPES = {
    "spring": Shape(
        (
            Box((0, 0.04, 0), (0.96, 0.08, 0.96), _DARK, 0.04),
            *(disc((0, y, 0), 0.66, 0.09, _STEEL) for y in (0.14, 0.27)),
            Box((0, 0.42, 0), (0.9, 0.14, 0.9), None, 0.07, (12, 0, 0)),
            *(box._replace(color=_DARK) for box in (*_arrow(0.47, 0.17), *_arrow(0.54, -0.15))),
        )
    ),
    "spinner": Shape(
        (
            *(
                Box(
                    (0, 0.3, _BAR * (part + 0.5) / 3),
                    (0.32, 0.32, _BAR / 3),
                    WHITE if part in (-2, 1) else None,
                    0.1,
                )
                for part in range(-3, 3)
            ),
            ball((0, 1.05, 0), 0.4, _YELLOW),
        )
    ),
    "cannon": Shape(
        (
            *(Box((x, 0.26, -0.1), (0.54, 0.54, 0.54), None, 0.27, squash=(0.3, 1, 1)) for x in (-0.4, 0.4)),
            Box((0, 0.45, 0.05), (0.64, 0.64, 1.15), _DARK, 0.3),
            Box((0, 0.45, 0.58), (0.76, 0.76, 0.76), _YELLOW, 0.38, squash=(1, 1, 0.25)),
        )
    ),
    "cannonball": Shape((ball((0, 0.42, 0), 0.84),)),
    "fan": FANS[0],
    "belt": BELTS[0],
}
USUAL_PAINTS = {"spring": "mint", "fan": "sky", "cannonball": "coal"}


def place_toys(frame: Frame, moment: Moment) -> None:
    for toy, at, spinner, fan, cannon in moment.match.query(
        Toy, Position, maybe(Spinner), maybe(Fan), maybe(Cannon)
    ):
        place, shape, scale = moment.place(at), SHAPES[toy.kind], 1.0
        if not frame.shows(place):
            continue
        if fan and fan.blowing and not moment.match.over:
            shape = FANS[fan.age % len(FANS)]
            _draw_wind(frame, fan, place)
        elif toy.kind == "belt":
            shape = BELTS[moment.match.ticks // 2 % BELT_STEPS]
        elif cannon:
            scale += 0.012 * max(0, SWELLING_TICKS - (-cannon.age % CANNON_PERIOD))
        elif toy.kind == "cannonball":
            frame.shadow(place, 0.4, 0.8)
        color = moment.color_of(toy.owner, USUAL_PAINTS.get(toy.kind, "red"))
        model = shape_model(shape, color, spinner.degrees if spinner else 90 * toy.turn, PITCH)
        frame.model(model, place, scale, depth=depth_of(place) - UNDERFOOT * (toy.kind in ("spring", "belt")))


def _draw_wind(frame: Frame, fan: Fan, at: Point3) -> None:
    (x, y, z), (dx, dz) = at, fan.way
    for lane, aside in enumerate((-0.7, -0.25, 0.25, 0.7)):
        share = (2 * frame.time + 0.37 * lane) % 1
        tail, head = (
            frame.camera.project(
                (x + dx * along + dz * aside, y + 0.5 - along / 4, z + dz * along + dx * aside)
            )
            for along in (0.5 + share * (FAN_REACH / CELL - 1.5) + length for length in (0, 1))
        )
        frame.pen.line(tail, head, 4, faded(WHITE, 0.9 * math.sin(math.pi * share)))
