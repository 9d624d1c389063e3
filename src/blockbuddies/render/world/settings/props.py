"""Trees, plants and buildings that several settings use."""

from collections.abc import Sequence

from blockbuddies.core.color import WHITE, Color, mixed, rgb
from blockbuddies.core.shapes import Point3
from blockbuddies.render.world.bricks import Brick
from blockbuddies.render.world.settings.base import Prop

Part = tuple[Brick, Point3]

BARK, STEM, PANE = rgb(0xA8683A), rgb(0x2FA84F), rgb(0xFFE58A)


def block(color: Color, size: Point3, at: Point3 = (0, 0, 0), turn: float = 0, stud: bool = False) -> Part:
    return Brick(color, size, turn=turn, stud=stud), at


def post(color: Color, width: float, height: float, at: Point3 = (0, 0, 0), glow: float = 0) -> Part:
    return Brick(color, (width, height, width), "post", glow=glow), at


def spire(color: Color, width: float, height: float, at: Point3 = (0, 0, 0), glow: float = 0) -> Part:
    return Brick(color, (width, height, width), "spire", glow=glow), at


def light(color: Color, size: Point3, at: Point3) -> Part:
    return Brick(color, size, glow=1, mark="side"), at


def moved(parts: Sequence[Part], by: Point3) -> list[Part]:
    return [(brick, (x + by[0], y + by[1], z + by[2])) for brick, (x, y, z) in parts]


def pine(leaves: Color, size: float = 1, tips: Color = WHITE, frost: float = 0.09) -> Prop:
    tiers = [
        spire(
            mixed(leaves, tips, frost * n),
            size * (2 - 0.48 * n),
            size * 1.3,
            (0, size * (0.45 + 0.68 * n), 0),
        )
        for n in range(3)
    ]
    return Prop([post(BARK, 0.4 * size, 0.5 * size), *tiers])


def brick_tree(leaves: Color, size: float = 1) -> Prop:
    return Prop(
        [
            post(BARK, 0.45 * size, size),
            block(leaves, (1.7 * size, 0.9 * size, 1.7 * size), (0, 0.85 * size, 0), 20),
            block(
                mixed(leaves, WHITE, 0.16),
                (1.1 * size, 0.65 * size, 1.1 * size),
                (0, 1.75 * size, 0),
                50,
                True,
            ),
        ]
    )


def flower(petals: Color, glow: float = 0) -> Prop:
    return Prop(
        [
            spire(STEM, 0.22, 0.5),
            post(petals, 0.46, 0.12, (0, 0.34, 0), glow),
            spire(PANE, 0.2, 0.1, (0, 0.46, 0)),
        ]
    )


def rock(color: Color) -> Prop:
    return Prop([block(color, (0.7, 0.42, 0.7), turn=25, stud=True)])


def house(walls: Color, roof: Color) -> Prop:
    """With its lamps lit."""
    slopes = [
        (Brick(roof, (1, 1, 1), "slope", turn), (x, 1.5, z))
        for x in (-1, 0, 1)
        for z, turn in ((0.5, 0), (-0.5, 180))
    ]
    return Prop(
        [
            block(walls, (2.7, 1.5, 1.7)),
            *slopes,
            block(mixed(walls, BARK, 0.5), (0.45, 1, 0.45), (0.8, 1.9, -0.2), stud=True),
            block(BARK, (0.6, 1.05, 0.1), (0, 0, 0.87)),
            *(light(PANE, (0.5, 0.5, 0.1), (x, 0.55, 0.87)) for x in (-0.85, 0.85)),
        ]
    )


def turret(stone: Color, roof: Color, height: float, width: float = 1.2) -> list[Part]:
    return [
        post(stone, width, height),
        spire(roof, width * 1.35, width * 1.25, (0, height, 0)),
        block(rgb(0x3C4E8C), (0.26, 0.45, 0.1), (0, height - 0.8, width * 0.46)),
    ]


def castle(stone: Color, roof: Color) -> Prop:
    wall = [block(stone, (1, 0.75, 1), (x, 0.75 * level, 0.6)) for x in (-1, 1) for level in range(2)]
    return Prop(
        [
            *wall,
            (Brick(stone, (1.1, 1.5, 1.1), "arch"), (0, 0, 0.65)),
            *(block(stone, (0.45, 0.35, 0.45), (x, 1.5, 0.9)) for x in (-0.9, 0, 0.9)),
            *moved(turret(stone, roof, 2.7, 1.6), (0, 0, -0.9)),
            *(part for x in (-1.9, 1.9) for part in moved(turret(stone, roof, 1.9), (x, 0, 0.6))),
        ]
    )
