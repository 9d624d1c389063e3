"""Bath time, among giant toy bricks, rubber ducks and bubbles."""

from collections.abc import Sequence

from blockbuddies.core.color import WHITE, Color, rgb
from blockbuddies.render.world.settings import life, props
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

TOYS = RED, BLUE, YELLOW, GREEN = tuple(map(rgb, (0xFF5050, 0x3D8BFF, 0xFFD42E, 0x3DD16B)))


def _pile(colors: Sequence[Color], size: float) -> Prop:
    return Prop(
        [
            props.block(
                color, (size, 0.8 * size, size), (0.15 * (n % 2), 0.8 * size * n, 0), 20 - 35 * n, True
            )
            for n, color in enumerate(colors)
        ]
    )


def _crayon(color: Color, height: float) -> Prop:
    return Prop(
        [
            props.post(color, 0.7, height),
            props.post(WHITE, 0.74, 0.3, (0, height - 0.6, 0)),
            props.spire(color, 0.6, 0.8, (0, height, 0)),
        ]
    )


RINGS = Prop(
    [
        *(props.post(color, 3.2 - 0.6 * n, 0.6, (0, 0.6 * n, 0)) for n, color in enumerate(TOYS)),
        props.post(WHITE, 0.5, 3),
    ]
)

SETTING = Setting(
    deep=rgb(0x35BEE8),
    shallow=rgb(0xA0F0F5),
    fog=rgb(0xFFD9EC),
    ground=(rgb(0xECF3FA), rgb(0xE0EAF6)),
    cliff=rgb(0xFF9CC6),
    terraces=(WHITE, rgb(0xFFC2DE), rgb(0xD3BEFF), rgb(0xFFF0A0)),
    wall=(rgb(0xFFFFFF), rgb(0x9FE8DC)),
    mounds=(
        Mound(-14, -10, 4.6, 3.8, 0, 5),
        Mound(13.5, -10, 4.6, 3.8, 0, 5),
        Mound(-3.5, -13, 4, 2.2, -0.5, 5),
        Mound(13, 7, 2.2, 2.4, -0.5, 5),
        Mound(6, -20, 7, 2.6, 1, 5),
        Mound(-13, -20, 6, 2.6, 1, 5),
    ),
    landmarks=(
        (RINGS, -13.5, -9.5),
        (_pile((BLUE, RED), 2), 13.5, -9.5),
        (life.swimming(life.DUCK, YELLOW, (1.2, 0.4), 21, 2), 5, -12),
        (life.swimming(life.DUCK, YELLOW, (0.5, 1), 15, 1.3), -11.7, 7.5),
        (life.swimming(life.BOAT, RED, (0.6, 1.4), 25), -14.5, -1),
        *(
            (Prop(life=life.drifting((WHITE,), 6, 0.26, (2.5, 5, 9), 0.7, hollow=True)), x, 0)
            for x in (-12.5, 12.5)
        ),
    ),
    trees=(
        _pile((RED, YELLOW), 1.2),
        _pile((GREEN,), 1.5),
        _pile((YELLOW, BLUE, RED), 1),
        _crayon(BLUE, 2),
        _crayon(RED, 1.5),
    ),
    plants=[props.rock(each) for each in TOYS],
    skylight=(0.72, 0.68, 0.88),
)
