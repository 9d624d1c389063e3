"""What the storm, and the things that beat it, look like."""

from math import cos, radians, sin

from blockbuddies.kit import Box, Shape, ball, disc, rgb
from blockbuddies.toybox.shapes import DARK, SIDES, WHITE, YELLOW

PINK, COPPER = rgb(0xFF9EC4), rgb(0xFFB347)
COLORS = tuple(map(rgb, (0xF0403C, 0xFF9124, 0xFFDC28, 0x22C97E, 0x2FC4FF, 0x7A52E0)))
_PUFFS = (
    *(ball((x, y, -0.5), size) for x, y, size in ((-1.2, 2.1, 2.1), (0.8, 2.3, 2.3))),
    *(ball((2.1 * side, 0.95, 0), 2.1) for side in SIDES),
    ball((0, 1.2, 0.2), 2.9, None, (1.1, 0.9, 0.8)),
)
_EYES = (
    *(ball((0.62 * side, 1.7, 1.15), 0.85, WHITE, (1, 1, 0.6)) for side in SIDES),
    *(ball((0.55 * side, 1.65, 1.42), 0.36, DARK, (1, 1, 0.5))._replace(outline=0) for side in SIDES),
)
_BROWS = tuple(Box((0.62 * side, 2.2, 1.35), (1, 0.24, 0.2), DARK, 0.1, (0, 0, 22 * side)) for side in SIDES)


def _curve(x: float, y: float, width: float, bend: float) -> list[Box]:
    """A mouth or a shut eye, whose ends are `bend` above its middle."""
    return [
        ball((x + width * n / 10, y + bend * (n / 5) ** 2, 1.42), 0.2, DARK)._replace(outline=0)
        for n in range(-5, 6)
    ]


CROSS = Shape((*_PUFFS, *_EYES, *_BROWS, *_curve(0, 1, 1.1, -0.25)))
SHOUTING = Shape((*_PUFFS, *_EYES, *_BROWS, ball((0, 0.85, 1.3), 0.9, DARK, (1.3, 0.8, 0.4))))
STARTLED = Shape((*_PUFFS, *_EYES, ball((0, 0.85, 1.3), 0.6, DARK, (1, 1, 0.4))))
HAPPY = Shape(
    (
        *(
            Box(
                (radius * cos(radians(angle)), radius * sin(radians(angle)) - 0.6, -1.6),
                (0.36, radius * 0.29, 0.2),
                color,
                0.03,
                (0, 0, angle),
                outline=0,
            )
            for band, color in enumerate(COLORS)
            for radius in (5.9 - 0.33 * band,)
            for angle in range(0, 181, 15)
        ),
        *_PUFFS,
        *(ball((1.25 * side, 1.15, 1.15), 0.6, PINK, (1, 0.7, 0.4))._replace(outline=0) for side in SIDES),
        *(box for side in SIDES for box in _curve(0.6 * side, 1.8, 0.55, -0.2)),
        *_curve(0, 0.85, 1.1, 0.3),
    )
)
BOLT = Shape(
    tuple(
        Box((0, 0.5 + n, 0), (0.45, 1.4, 0.45), rgb(0xFFF6A8), 0.1, (0, 0, 28 * (n % 2 * 2 - 1)))
        for n in range(6)
    )
)
ROCKET = Shape(
    (
        *(Box((0.5 * side, 0.45, 0), (0.36, 0.8, 0.14), YELLOW, 0.06, (0, 0, 20 * side)) for side in SIDES),
        Box((0, 1.2, 0), (0.8, 1.8, 0.8), WHITE, 0.36),
        disc((0, 0.8, 0), 0.86, 0.3),
        ball((0, 2.05, 0), 0.84, None, (1, 1.4, 1)),
        ball((0, 1.35, 0.36), 0.34, COLORS[4], (1, 1, 0.4)),
    )
)
SPIKE = Shape((Box((0, 0.5, 0), (0.16, 1, 0.16), COPPER, 0.06), ball((0, 1.1, 0), 0.5, YELLOW)))
