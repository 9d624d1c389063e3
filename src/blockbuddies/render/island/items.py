"""Items as they wait and as they fly, and the circles that things mark on the floor."""

from __future__ import annotations

import math

from blockbuddies.components.island import CELL, Position, Zone
from blockbuddies.components.island.items import Expiring, Fuse, Item, Magnetic, Pickup
from blockbuddies.core.color import INK, WHITE, faded, rgb
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Point3, Shape, ball, disc
from blockbuddies.core.system import maybe
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.solids import shape_model
from blockbuddies.render.world import decals
from blockbuddies.render.world.frame import FACING_PITCH, Frame

_RED, _YELLOW, _STEEL, _DARK = rgb(0xF0403C), rgb(0xFFE03D), rgb(0xDDE5FA), rgb(0x2B2F55)
SHAPES = {
    "bomb": Shape(
        (
            Box((0.2, 0.95, 0), (0.1, 0.3, 0.1), _STEEL, 0.05, (0, 0, -25)),
            ball((0, 0.45, 0), 0.9, _DARK),
            ball((0.3, 1.14, 0), 0.26, rgb(0xFF9124)),
        )
    ),
    "banana": Shape(
        (
            Box((0.5, 0.72, -0.02), (0.1, 0.24, 0.1), rgb(0x7A4A22), 0.04, (0, 0, -15)),
            *(
                Box((x, y, 0), (0.56, width, width), _YELLOW, 0.2, (0, 0, turn), sort_at=(0, 0.3, z))
                for x, y, z, width, turn in (
                    (-0.34, 0.3, 0, 0.27, -32),
                    (0.33, 0.4, 0, 0.29, 52),
                    (0, 0.2, 0.1, 0.34, 8),
                )
            ),
        )
    ),
    "magnet": Shape(
        (
            Box((0, 0.2, 0), (0.9, 0.34, 0.3), _RED, 0.16),
            *(Box((x, 0.5, 0), (0.3, 0.7, 0.3), _RED, 0.1) for x in (-0.3, 0.3)),
            *(Box((x, 0.9, 0), (0.3, 0.28, 0.3), _STEEL, 0.04) for x in (-0.3, 0.3)),
        )
    ),
    "spring": Shape(
        (
            *(
                Box((0, 0.2 + 0.19 * n, 0), (0.7, 0.11, 0.11), _STEEL, 0.06, (0, 0, 15 * (-1) ** n))
                for n in range(4)
            ),
            *(disc((0, y, 0), 0.85, 0.16, rgb(0x22C97E)) for y in (0.04, 0.96)),
        )
    ),
    "ice": Shape((Box((0, 0.45, 0), (0.72, 0.72, 0.72), rgb(0xA6ECFF), 0.1, (15, 35, 0)),)),
    "ball": Shape(
        (
            ball((0, 0.5, 0), 1, rgb(0x7A52E0)),
            *(
                ball((x, y, 0.44), 0.17, _DARK)._replace(outline=0)
                for x, y in ((-0.14, 0.7), (0.14, 0.7), (0, 0.46))
            ),
        )
    ),
    "meteor": Shape(
        (
            ball((0.5, 1.5, -0.2), 0.5, _YELLOW),
            ball((0.28, 1.05, -0.1), 0.9, rgb(0xFF9124)),
            ball((0, 0.55, 0), 1.1, _RED),
        )
    ),
}
STAR = Shape(
    (
        *(
            Box(
                (0, 0.3, 0),
                (0.3, 0.62, 0.2),
                _YELLOW,
                0.13,
                joints=(((0, 0, 72 * ray), (0, 0, 0)),),
                sort_at=(0, 0, 0),
            )
            for ray in range(5)
        ),
        ball((0, 0, 0.1), 0.62, _YELLOW)._replace(outline=0),
    )
)
FALL_A_TICK = 0.2  # cells, of a meteor
BLINKING_TICKS = 120  # before an item that waits is gone


def place_item(frame: Frame, kind: str, at: Point3, scale: float = 1, tilt: float = 0) -> None:
    frame.model(shape_model(SHAPES[kind], WHITE, 0, FACING_PITCH, 0, tilt), at, scale, facing=True)


def place_items(frame: Frame, moment: Moment) -> None:
    match = moment.match
    if match.over:
        return
    for zone, at, fuse in match.query(Zone, Position, maybe(Fuse)):
        x, _, z = place = moment.place(at)
        color, beat = PAINTS[zone.paint][0], math.sin((18 if fuse else 5) * frame.time)
        fill = faded(color, (0.3 if fuse else 0.16) + 0.08 * beat)
        if zone.paint == "sun":
            over = (x, place[1] + 1.2 + 0.1 * beat, z)
            frame.model(shape_model(STAR, WHITE, 0, FACING_PITCH), over, facing=True, depth=z - 0.5)
        frame.decals.append(
            decals.ring((x, frame.floor_below(place), z), zone.radius / CELL, 0.22, color, fill)
        )
    for item, at, pickup, fuse, expiring in match.query(
        Item, Position, maybe(Pickup), maybe(Fuse), maybe(Expiring)
    ):
        x, y, z = place = moment.place(at)
        if pickup:
            if moment.is_lit(at) and not (
                expiring and expiring.ticks_left < BLINKING_TICKS and match.ticks % 20 < 6
            ):
                _place_pickup(frame, item.kind, place)
        elif item.kind == "meteor" and fuse:
            left = FALL_A_TICK * (fuse.ticks_left - moment.between_ticks)
            place_item(frame, item.kind, (x + left / 2, y + left, z))
        else:
            swelling = 1 + 0.15 * math.sin(24 * frame.time) if fuse else 1
            frame.shadow(place, 0.4, 0.8)
            place_item(frame, item.kind, place, swelling)
    for _, at in match.query(Magnetic, Position):
        x, _, z = place = moment.place(at)
        for share in (frame.time * 1.5 % 1, (frame.time * 1.5 + 0.5) % 1):
            closing = decals.ring(
                (x, frame.floor_below(place), z), 3.2 - 2.6 * share, 0.12, faded(_RED, share)
            )
            frame.decals.append(closing)


def _place_pickup(frame: Frame, kind: str, at: Point3) -> None:
    (x, y, z), bob = at, math.sin(4 * frame.time + at[0])
    frame.decals.append(
        decals.ring((x, frame.floor_below(at), z), 0.66 + 0.05 * bob, 0.12, WHITE, faded(INK, 0.25))
    )
    place_item(frame, kind, (x, y + 0.3 + 0.12 * bob, z), 1.1, 5 * round(2 * bob))
