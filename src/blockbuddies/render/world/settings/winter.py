"""Snow on blue ice, with a cabin, snowmen and penguins."""

from blockbuddies.core.color import INK, WHITE, rgb
from blockbuddies.core.shapes import Box, Shape, ball
from blockbuddies.render.world.settings import life, props
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

ICE, RED, FIR = rgb(0x7CCBF5), rgb(0xE8403C), rgb(0x12866A)
PENGUIN = Shape(
    (
        Box((0, 0.5, 0), (0.7, 0.95, 0.62), None, 0.3),
        Box((0, 0.48, 0.3), (0.48, 0.68, 0.3), WHITE, 0.24, squash=(1, 1, 0.1), outline=0),
        Box((0, 0.6, 0.42), (0.18, 0.1, 0.18), life.BEAK, 0.05, outline=0),
        *(ball((x, 0.72, 0.36), 0.08, INK)._replace(outline=0) for x in (-0.11, 0.11)),
    )
)
SNOWMAN = Prop(
    [
        props.post(WHITE, 1.15, 0.8),
        props.post(RED, 0.95, 0.16, (0, 0.8, 0)),
        props.post(WHITE, 0.8, 0.6, (0, 0.96, 0)),
        props.post(INK, 0.85, 0.08, (0, 1.56, -0.1)),
        props.post(INK, 0.5, 0.45, (0, 1.6, -0.1)),
        props.block(life.BEAK, (0.12, 0.12, 0.4), (0, 1.12, 0.5)),
        *(props.block(INK, (0.1, 0.1, 0.1), (x, 1.28, 0.35)) for x in (-0.16, 0.16)),
    ]
)

SETTING = Setting(
    deep=rgb(0x1667C9),
    shallow=rgb(0x4CC4EE),
    fog=rgb(0xDDEEFF),
    ground=(rgb(0xE4F1FD), rgb(0xD6E8FA)),
    cliff=ICE,
    terraces=(rgb(0xBDE8FF), rgb(0xF6FBFF)),
    wall=(rgb(0x9BDCFF), rgb(0x5DB8F5)),
    mounds=(
        Mound(-14, -11, 5.4, 4.8, 1, 1.5),
        Mound(13.5, -10.5, 5.4, 4.2, 0),
        Mound(-3.5, -13, 3.6, 2.4, -0.5, 3),
        Mound(4.5, -12, 1.8, 1.4, -1),
        Mound(12.8, 7, 2.2, 2.2, -0.5, 3),
        Mound(-12.8, 6.5, 2.2, 2.4, -0.5, 3),
        Mound(5, -20, 8, 3.4, 3, 1.2),
        Mound(-14, -20, 6, 3, 2, 1.2),
    ),
    landmarks=(
        (props.house(rgb(0xB9713F), RED), 12.5, -10.2),
        (SNOWMAN, -4.5, -12.5),
        (life.hopping(PENGUIN, rgb(0x2B3566), 20), 4.5, -11.5),
        (life.hopping(PENGUIN, rgb(0x2B3566), -20), 12.5, 7.5),
        (life.hopping(PENGUIN, rgb(0x2B3566), 25), -12.5, 6.5),
        (Prop(life=life.drifting((WHITE,), 36, 0.07, (16, 7, 11), -1.1)), 0, 0),
    ),
    trees=(
        props.pine(FIR, 1, WHITE, 0.4),
        props.pine(FIR, 0.75, WHITE, 0.45),
        props.pine(rgb(0x1F9E7A), 1.1, WHITE, 0.3),
    ),
    plants=(props.rock(ICE), Prop([props.spire(rgb(0xA9E8FF), 0.5, 0.9)])),
    sunlight=(1.02, 1.01, 1),
    skylight=(0.6, 0.7, 0.94),
)
