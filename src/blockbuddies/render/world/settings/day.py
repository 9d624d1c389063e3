"""A meadow in the morning, with a castle, a windmill, ducks and butterflies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies.core.color import WHITE, rgb
from blockbuddies.core.shapes import Box, Point3, Shape, ball
from blockbuddies.render.world.settings import life, props
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

if TYPE_CHECKING:
    from blockbuddies.render.world.frame import Frame

CREAM, RED, BLUE, YELLOW, PINK = map(rgb, (0xFFF6E2, 0xF0503C, 0x2F7DF2, 0xFFDC28, 0xFF9CCB))
SAILS = Shape(
    (
        *(
            Box(
                (0.1, 0.85, 0),
                (0.42, 1.3, 0.08),
                WHITE,
                0.04,
                joints=(((0, 0, 90 * n), (0, 0, 0)),),
                outline=0.025,
            )
            for n in range(4)
        ),
        ball((0, 0, 0.3), 0.4),
    )
)


def _turn_sails(frame: Frame, at: Point3) -> None:
    frame.shape(SAILS, RED, (at[0], at[1] + 2.1, at[2] + 0.95), 1, (0, 0, -(round(frame.time * 30) % 90)))


WINDMILL = Prop(
    [*props.turret(CREAM, RED, 2.3, 1.7), props.block(props.BARK, (0.5, 0.8, 0.1), (0, 0, 0.8))], _turn_sails
)

SETTING = Setting(
    deep=rgb(0x1C9BF0),
    shallow=rgb(0x5CE1F2),
    fog=rgb(0xCDEEFF),
    ground=(rgb(0xB5E58C), rgb(0xA9DE82)),
    cliff=rgb(0xD99A5B),
    terraces=tuple(map(rgb, (0xFFE6A6, 0x6CCB4E, 0x62C54A, 0x74D055, 0x82D65A))),
    wall=(WHITE, rgb(0xFF5C7E), WHITE, rgb(0x3DB8FF)),
    mounds=(
        Mound(-14, -10, 5, 4.6, 0.5),
        Mound(13.5, -11, 5.6, 4.4, 0),
        Mound(-3.5, -13.5, 4.6, 2.8, -0.5, 3),
        Mound(13.5, 7.5, 2.6, 2.4, -0.5, 3),
        Mound(-17, 2, 3, 3, 0),
        Mound(19, -1, 2.6, 3, 0),
        Mound(7, -20, 7, 3, 2),
        Mound(-13, -20, 6, 3, 1.5),
    ),
    landmarks=(
        (props.castle(CREAM, BLUE), 13.5, -10.9),
        (WINDMILL, -13.5, -9.5),
        (props.house(CREAM, RED), -4.5, -13.2),
        (life.swimming(life.DUCK, WHITE, (1.8, 0.6), 17), 4.5, -12),
        (life.swimming(life.DUCK, YELLOW, (0.7, 1.4), 13, 0.8), -11.7, 7.5),
        (life.flying(PINK, 1, (2, 0.7), 9, 0.6), -3, -11),
        (life.flying(YELLOW, 1, (0.7, 2), 8, 0.6), -11.5, -7),
    ),
    trees=(
        props.pine(rgb(0x1FA85A)),
        props.pine(rgb(0x23B464), 0.8),
        props.brick_tree(rgb(0x3FBF55), 0.85),
        props.brick_tree(PINK, 0.8),
    ),
    plants=(props.flower(WHITE), props.flower(PINK), props.flower(RED), props.flower(YELLOW)),
)
