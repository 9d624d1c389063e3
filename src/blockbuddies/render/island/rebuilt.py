"""What the family has added to the party's island: a piece for each level finished, and its trophies.

All of it is scenery, on the wall or in the water, so it is in nobody's way. Places are in cells from the
island's middle, with heights above its lawn.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from functools import partial
from itertools import cycle

from blockbuddies.core.color import INK, WHITE, Color, rgb
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import Box, Point3, Shape, ball
from blockbuddies.render.solids import shape_model
from blockbuddies.render.world.bricks import Brick
from blockbuddies.render.world.frame import FACING_PITCH, Frame
from blockbuddies.render.world.ground import SEA
from blockbuddies.render.world.podium import GOLD, TROPHY
from blockbuddies.render.world.scenery import WALL_HEIGHTS
from blockbuddies.render.world.settings import life
from blockbuddies.render.world.settings.base import Life, Prop, Setting
from blockbuddies.render.world.settings.day import SAILS
from blockbuddies.render.world.settings.props import Part, block, flower, light, moved, post, spire, turret

RED, ORANGE, SUN, MINT, SKY, OCEAN, PLUM, BERRY, WOOD, SAND, STONE, LEAF = (
    PAINTS[paint][0]
    for paint in (
        *("red", "orange", "sun", "mint", "sky", "ocean"),
        *("plum", "berry", "wood", "sand", "stone", "forest"),
    )
)
GLASS, SILVER, ICE = rgb(0xFFE58A), rgb(0xCBD3EA), rgb(0xDDF5FF)
BRIGHT = (RED, ORANGE, SUN, MINT, SKY, PLUM)
WALL = 8.5  # how far out it is
SIDE_WALL, FRONT_WALL = WALL_HEIGHTS[1:]
MOST_TROPHIES = 10

PLAIN_TROPHY = Shape(tuple(box._replace(color=None) for box in TROPHY.boxes))
WHALE = Shape(
    (
        Box((0, 0.55, -1.05), (0.9, 0.16, 0.4), None, 0.1, turn=(40, 0, 0)),
        Box((0, 0.25, 0), (1.1, 0.8, 1.7), None, 0.4),
        *(ball((x, 0.45, 0.66), 0.15, INK) for x in (-0.36, 0.36)),
        *(ball((x, y, 0.2), 0.26, WHITE) for x, y in ((0, 0.9), (-0.2, 1.2), (0.2, 1.2))),
    )
)
BALLOON = Shape(
    (
        Box((0, 0, 0), (0.5, 0.4, 0.5), WOOD),
        Box((0, 0.45, 0), (0.55, 0.5, 0.55), SUN, 0.15),
        ball((0, 1.3, 0), 1.7),
        ball((0, 1.3, 0.1), 1.68, WHITE, (0.62, 1, 1)),
        ball((0, 1.3, 0.2), 1.66, None, (0.22, 1, 1)),
    )
)
KITE = Shape(
    (
        *(ball((0.12 * (-1) ** n, -0.6 - 0.28 * n, 0), 0.18, WHITE) for n in range(3)),
        Box((0, 0, 0), (0.7, 0.7, 0.06), None, 0.03, turn=(-30, 0, 45)),
    )
)


def _footing(color: Color, width: float, depth: float, top: float = -0.5) -> Part:
    """It stands on the sea's floor."""
    return block(color, (width, top - SEA, depth), (0, SEA, 0))


def _at(x: float, z: float, *parts: Part) -> list[Part]:
    return moved(parts, (x, 0, z))


def _hovering(shape: Shape, color: Color, at: Point3, sway: float, frame: Frame, _: Point3) -> None:
    time = frame.time + at[0]
    frame.shape(
        shape, color, (at[0] + sway * math.sin(0.5 * time), at[1] + 0.5 * sway * math.sin(time), at[2])
    )


def _afloat(prop: Prop, *places: tuple[float, float]) -> Prop:
    """It takes the first of the places that is open water, since an exhibit may stand on one."""

    def live(frame: Frame, _: Point3) -> None:
        x, z = next(((x, z) for x, z in places if frame.floor_below((x, 1, z)) == SEA), places[0])
        assert prop.life
        prop.life(frame, (x, SEA, z))

    return Prop(life=live)


def _pier() -> Prop:
    planks = [block(WOOD if n % 2 else SAND, (0.56, 0.18, 1.5), (0.6 * n, -0.1, 0)) for n in range(6)]
    piles = [post(WOOD, 0.3, 0.5 - SEA, (x, SEA, z)) for x in (0.6, 1.8, 3) for z in (-0.8, 0.8)]
    return Prop(_at(-12.3, 4.2, *planks, *piles))


def _sailboat() -> Prop:
    hull = block(RED, (1.1, 0.6, 2), (0, SEA, 0)), block(WHITE, (1.2, 0.12, 2.1), (0, SEA + 0.6, 0))
    rig = (
        post(WOOD, 0.12, 2.9, (0, SEA, 0)),
        spire(WHITE, 1.3, 1.8, (0, -0.3, 0)),
        block(SUN, (0.45, 0.26, 0.06), (0.22, 1.35, 0)),
    )
    return Prop(_at(-10, 2.2, *hull, *rig))


def _bunting() -> Prop:
    parts = [post(WHITE, 0.14, 1.7, (x, SIDE_WALL, z)) for x in (-WALL, WALL) for z in (-4.5, -0.5, 3.5)]
    for step, color in zip(range(16), cycle(BRIGHT)):
        height = 2.2 - 0.45 * math.sin(math.pi * (step % 8 + 0.5) / 8)
        pennant = Brick(color, (0.42, 0.5, 0.42), "spire", tilt=180)
        parts += [(pennant, (x, height, step / 2 - 4.25)) for x in (-WALL, WALL)]
    return Prop(parts)


def _beach_huts() -> Prop:
    parts = [_footing(SAND, 2, 3.4)]
    for z, color in ((-0.9, SKY), (0.9, BERRY)):
        hut = (
            block(WHITE, (1.1, 1, 1), (0, -0.5, 0)),
            block(color, (0.45, 0.75, 0.1), (0, -0.5, 0.5)),
            spire(color, 1.7, 0.7, (0, 0.5, 0)),
        )
        parts += _at(-0.1, z, *hut)
    return Prop(_at(-10.1, -0.9, *parts))


def _lighthouse() -> Prop:
    rings = [post(WHITE if n % 2 else RED, 1.5 - 0.1 * n, 0.75, (0, 0.75 * n - 0.5, 0)) for n in range(5)]
    lantern = (
        post(INK, 1.5, 0.14, (0, 3.25, 0)),
        post(GLASS, 0.8, 0.7, (0, 3.39, 0), 1),
        spire(RED, 1.3, 0.7, (0, 4.09, 0)),
    )
    return Prop(_at(10.3, -3.8, _footing(STONE, 2.2, 2.2), *rings, *lantern))


def _flower_boxes() -> Prop:
    parts = []
    for x, color in zip((-7.5, -6.5, -5.5, 5.5, 6.5, 7.5), BRIGHT, strict=True):
        parts += [block(WOOD, (0.94, 0.5, 0.6), (x, -0.4, 9.3))]
        parts += [each for dx in (-0.22, 0.22) for each in moved(flower(color).bricks, (x + dx, 0.1, 9.3))]
    return Prop(parts)


def _snowman() -> Prop:
    body = post(WHITE, 1, 0.8, (0, -0.8, 0)), post(RED, 0.85, 0.16), post(WHITE, 0.7, 0.6, (0, 0.16, 0))
    face = (
        block(ORANGE, (0.14, 0.14, 0.4), (0, 0.35, 0.45)),
        post(INK, 0.85, 0.08, (0, 0.76, 0)),
        post(INK, 0.5, 0.4, (0, 0.8, 0)),
    )
    return Prop(_at(10, 3.7, _footing(ICE, 2, 1.8, -0.8), *body, *face))


def _lamps() -> Prop:
    lamp = (
        post(INK, 0.14, 1, (0, SIDE_WALL, 0)),
        light(GLASS, (0.4, 0.42, 0.4), (0, 1.5, 0)),
        spire(INK, 0.56, 0.24, (0, 1.92, 0)),
    )
    return Prop([part for x in (-WALL, WALL) for z in (-6, 5.5) for part in _at(x, z, *lamp)])


def _great_tower() -> Prop:
    crown = post(GOLD, 0.12, 0.9, (0, 5.2, 0)), block(RED, (0.7, 0.4, 0.06), (0.35, 5.7, 0))
    return Prop(_at(0, -9, _footing(STONE, 2, 2, 0), *turret(WHITE, OCEAN, 3.6, 1.5), *crown))


def _windmill() -> Prop:
    def turn(frame: Frame, _: Point3) -> None:
        frame.shape(SAILS, SUN, (-10.2, 1.7, -3.5), 0.75, (0, 0, round(frame.time * 20) % 45 * 2))

    return Prop(_at(-10.2, -4.3, _footing(STONE, 1.8, 1.8, 0), *turret(SUN, PLUM, 1.9, 1.3)), turn)


def _stall() -> Prop:
    awning = [
        block(WHITE if n % 2 else MINT, (0.36, 0.14, 1.1), (0.36 * n - 0.72, 1.2, -0.2)) for n in range(5)
    ]
    poles = [post(WHITE, 0.1, 1.7, (x, -0.5, 0)) for x in (-0.8, 0.8)]
    fruit = [post(color, 0.34, 0.28, (x, 0.1, 0.5)) for x, color in ((-0.5, RED), (0, SUN), (0.5, ORANGE))]
    counter = block(WOOD, (1.7, 0.6, 0.7), (0, -0.5, 0.45))
    return Prop(_at(10, -0.4, _footing(SAND, 2.1, 2.1), counter, *poles, *awning, *fruit))


def _clock_tower() -> Prop:
    hands = block(INK, (0.1, 0.42, 0.06), (0, 2.75, 0.72)), block(INK, (0.34, 0.1, 0.06), (0.14, 2.72, 0.72))
    tower = (
        block(ORANGE, (1.3, 3.5, 1.3)),
        light(WHITE, (1, 1, 0.1), (0, 2.28, 0.65)),
        spire(MINT, 1.9, 1.1, (0, 3.5, 0)),
    )
    return Prop(_at(-6.9, -9.8, _footing(STONE, 1.7, 1.6, 0), *tower, *hands))


def _palm() -> Prop:
    leaves = [(Brick(LEAF, (0.5, 1.1, 0.4), "slab", turn, 105), (0, 1.3, 0)) for turn in range(0, 360, 60)]
    return Prop(_at(9.9, 6.4, _footing(SAND, 1.6, 1.6), post(WOOD, 0.32, 1.9, (0, -0.5, 0)), *leaves))


def _turrets() -> Prop:
    tower = post(WHITE, 1.3, 1.1 - SEA, (0, SEA, 0)), spire(BERRY, 1.6, 1.1, (0, 1.1, 0))
    return Prop([part for x in (-WALL, WALL) for part in _at(x + math.copysign(0.2, x), WALL, *tower)])


def _buoys() -> Prop:
    buoy = (
        post(RED, 0.7, 0.35, (0, SEA, 0)),
        spire(WHITE, 0.55, 0.8, (0, SEA + 0.35, 0)),
        post(GLASS, 0.22, 0.22, (0, SEA + 1, 0), 1),
    )
    return Prop(
        [part for x, z in ((-10.4, 9.4), (10.4, 9.6), (-13.4, 9.6), (11.6, 4.4)) for part in _at(x, z, *buoy)]
    )


def _rainbow() -> Prop:
    parts: list[Part] = []
    for band, color in enumerate(BRIGHT):
        radius = 7.4 - 0.3 * band
        for degrees in range(0, 180, 6):
            x, y = radius * math.cos(math.radians(degrees)), 0.8 * radius * math.sin(math.radians(degrees))
            slope = math.degrees(
                math.atan2(math.sin(math.radians(degrees + 3)), 0.8 * math.cos(math.radians(degrees + 3)))
            )
            parts.append(
                (
                    Brick(color, (0.32, 0.8, 0.3), tilt=slope, glow=0.7, mark="side"),
                    (x, y - 0.6, -10.4 + band / 100),
                )
            )
    return Prop(parts)


def _in_the_air(shape: Shape, color: Color, at: Point3, sway: float) -> Prop:
    return Prop(life=partial(_hovering, shape, color, at, sway))


# What each level brings back. Every fifth is a boss, and brings something tall.
PIECES = (
    _pier(),
    _sailboat(),
    _bunting(),
    _beach_huts(),
    _lighthouse(),
    _flower_boxes(),
    _snowman(),
    _lamps(),
    _afloat(life.swimming(WHALE, OCEAN, (0.6, 0.7), 22), (-11.4, 6.6), (-11, 10)),
    _great_tower(),
    _windmill(),
    _stall(),
    _buoys(),
    _in_the_air(KITE, SUN, (-4, 4.4, -4.5), 0.4),
    _clock_tower(),
    _palm(),
    _afloat(life.flying(WHITE, 5.5, (5, 0.8), 14, 1.2), (0, -6)),
    _turrets(),
    _in_the_air(BALLOON, BERRY, (7.6, 4.4, -5.5), 0.25),
    _rainbow(),
)


def _trophies(winners: Sequence[Color | None]) -> Prop:
    """They stand along the front, from its middle outwards."""
    places = [(n // 2 + 0.5) * (-1) ** n for n in range(MOST_TROPHIES)]
    shown = list(zip(places, winners, strict=False))

    def shine(frame: Frame, _: Point3) -> None:
        for x, color in shown:
            model = shape_model(TROPHY if color else PLAIN_TROPHY, GOLD if color else SILVER, 0, FACING_PITCH)
            frame.model(model, (x, FRONT_WALL + 0.2, WALL + 0.2), 0.72, facing=True)

    return Prop(
        [block(color or STONE, (0.8, 0.2, 0.7), (x, FRONT_WALL, WALL + 0.1)) for x, color in shown], shine
    )


def rebuilt(setting: Setting, levels: Collection[int], winners: Sequence[Color | None]) -> Setting:
    """`levels` are those finished. Each cup has its winner's colour, if they are of this home."""
    pieces = [*(piece for level, piece in enumerate(PIECES, start=1) if level in levels), _trophies(winners)]
    lives: list[Life] = [piece.life for piece in pieces if piece.life]
    # One landmark in the middle moves no tree and gives way to no exhibit. It stands at sea level.
    bricks = moved([part for piece in pieces for part in piece.bricks], (0, -SEA, 0))
    added = (Prop(bricks), *(Prop(life=each) for each in lives))
    return setting._replace(landmarks=(*setting.landmarks, *((prop, 0, 0) for prop in added)))
