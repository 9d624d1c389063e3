"""A smoking volcano in a green lagoon, with crystals and a small dragon."""

from blockbuddies.core.color import Color, rgb
from blockbuddies.render.world.bricks import Brick
from blockbuddies.render.world.settings import life, props
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

LAVA, FLAME, ROCK = rgb(0xFF6A1F), rgb(0xFFD23C), rgb(0x6B3A66)


def _crystals(color: Color, size: float) -> Prop:
    leaning = ((0, 1, 0), (-0.3, 0.65, 24), (0.3, 0.75, -20))
    return Prop(
        [
            (
                Brick(
                    color,
                    (0.8 * size * tall, 2 * size * tall, 0.8 * size * tall),
                    "spire",
                    tilt=tilt,
                    glow=0.45,
                ),
                (x * size, 0, 0),
            )
            for x, tall, tilt in leaning
        ]
    )


def _volcano(size: float) -> Prop:
    parts = []
    for level in range(4):
        width, y = size * (5 - level), 0.7 * size * level
        parts.append(props.post(rgb(0x7A3F66 + 0x0C0400 * level), width, 0.7 * size, (0, y, 0)))
        parts.append(
            props.light(
                LAVA,
                (size * (0.9 - 0.12 * level), 0.74 * size, size),
                (0.2 * (level % 2), y, width / 2 - 0.42 * size),
            )
        )
    parts.append(props.post(FLAME, 1.5 * size, 0.1, (0, 2.8 * size, 0), glow=1))
    sparks = life.drifting((FLAME, LAVA, rgb(0xE8C4D6, 0.8)), 9, 0.2 * size, (0.5, 2.5, 0.4), 1)
    return Prop(parts, lambda frame, at: sparks(frame, (at[0], at[1] + 2.8 * size, at[2])))


SETTING = Setting(
    deep=rgb(0x0B6A78),
    shallow=rgb(0x25C2A5),
    fog=rgb(0xE8705A),
    ground=(rgb(0xE8BFA8), rgb(0xE0B39C)),
    cliff=ROCK,
    terraces=(rgb(0x5A3560), (*LAVA[:3], 0.1), rgb(0x74406B), rgb(0x8A4A70)),
    wall=(ROCK, rgb(0x8A4A70)),
    mounds=(
        Mound(-14, -10, 5.2, 4.8, 0),
        Mound(14, -10, 4.8, 4.4, 0),
        Mound(-3, -13, 4, 2.4, 0, 3),
        Mound(13, 7, 2.4, 2.6, 0, 3),
        Mound(-13, 6.5, 2.4, 2.8, 0, 3),
        Mound(5, -20, 8, 3.4, 3, 1.2),
        Mound(-14, -20, 6, 3, 2, 1.2),
    ),
    landmarks=(
        (_volcano(1), -13.5, -9.5),
        (_volcano(0.7), 13.5, -9.5),
        (life.flying(rgb(0x5FD65A), 3, (5, 1), 12, 1.6), 3, -10),
        *((Prop(life=life.drifting((FLAME, LAVA), 8, 0.06, (3, 4, 9), 1)), x, 0) for x in (-12, 12)),
    ),
    trees=(_crystals(rgb(0xFF5CA8), 0.9), _crystals(rgb(0xFFA53C), 0.7), _crystals(rgb(0xB56CFF), 1.1)),
    plants=(props.rock(ROCK), _crystals(FLAME, 0.3)),
    foam=rgb(0xCFFFEA),
    sunlight=(1.06, 0.99, 0.92),
    skylight=(0.72, 0.54, 0.72),
)
