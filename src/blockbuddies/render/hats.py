"""The hats. Each stands on the origin, which is the top of a buddy's head."""

import math

from blockbuddies.core.color import INK, WHITE, Color, rgb
from blockbuddies.core.shapes import Box, Point3, ball, disc

GOLD, RED, PINK, BLUE = rgb(0xFFCB2E), rgb(0xF03C4B), rgb(0xFFB3D1), rgb(0x3D6BFF)
GREEN, BROWN, DARK, STEEL = rgb(0x3CCB55), rgb(0xB5703A), rgb(0x39406B), rgb(0xC3CCE3)
CREAM, VIOLET, ORANGE = rgb(0xFFF3D6), rgb(0x6A45D9), rgb(0xFF8A1F)
ICE, SLATE = rgb(0x6FDBFF), rgb(0x8793BD)
SIDES = (-1, 1)


def _dome(width: float, height: float, color: Color | None, y: float = 0) -> Box:
    return Box((0, y, 0), (width,) * 3, color, width, squash=(1, 2 * height / width, 0.9), cut=-1)


def _cone(colors: tuple[Color, ...], width: float, step: float, y: float = 0.08) -> list[Box]:
    widths = (width * (1 - tier / len(colors)) for tier in range(len(colors)))
    return [
        disc((0, y + tier * step, 0), across, step * 1.9, color)
        for tier, (across, color) in enumerate(zip(widths, colors, strict=True))
    ]


def _ring(count: int, radius: float, y: float) -> list[Point3]:
    angles = (math.tau * each / count for each in range(count))
    return [(radius * math.sin(angle), y, radius * math.cos(angle)) for angle in angles]


def _leaning(x: float, y: float, size: Point3, color: Color | None, degrees: float) -> list[Box]:
    """A pair, such as ears, that lean outwards."""
    return [Box((side * x, y, 0), size, color, 1, turn=(0, 0, -side * degrees)) for side in SIDES]


def _pair(box: Box) -> list[Box]:
    """It and its mirror image."""
    (x, y, z), (about_x, about_y, about_z) = box.at, box.turn
    sort_at = box.sort_at and (-box.sort_at[0], *box.sort_at[1:])
    return [box, box._replace(at=(-x, y, z), turn=(about_x, -about_y, -about_z), sort_at=sort_at)]


def _eyes(x: float, y: float, z: float, size: float) -> list[Box]:
    """On top of a creature, where they show from any side."""
    pupil = ball((x, y + 0.01, z + 0.36 * size), 0.45 * size, INK)._replace(outline=0)
    return [*_pair(ball((x, y, z), size, WHITE)), *_pair(pupil)]


def _bow_of(color: Color, width: float, layer: int) -> Box:
    """The upper half of a flat ring, once the next `layer` covers its middle."""
    return Box(
        (0, 0.04, 0), (width,) * 3, color, width, squash=(1, 1.1, 0.16), cut=-1, sort_at=(0, layer / 100, 0)
    )


HAT_BOXES: dict[str, list[Box]] = {
    "studs": [Box((side * 0.25, 0.06, 0), (0.32, 0.2, 0.32), radius=0.09) for side in SIDES],
    "cap": [
        Box((0, 0.06, 0.44), (0.74, 0.08, 0.36), WHITE, 0.2, turn=(-25, 0, 0)),
        _dome(0.94, 0.36, BLUE),
        ball((0, 0.38, 0), 0.13, WHITE),
    ],
    "top hat": [
        disc((0, 0.02, 0), 1.04, 0.16, DARK),
        Box((0, 0.14, 0), (0.64, 0.18, 0.6), RED, 0.09),
        Box((0, 0.42, 0), (0.64, 0.46, 0.6), DARK, 0.13),
    ],
    "wizard": [
        disc((0, 0.02, 0), 1.16, 0.16, VIOLET),
        *_cone((VIOLET,) * 4, 0.66, 0.15, 0.16),
        ball((0.06, 0.76, 0), 0.2, GOLD),
    ],
    "bobble": [
        Box((0, 0.02, 0), (1, 0.2, 0.84), WHITE, 0.1),
        _dome(0.86, 0.36, RED, 0.12),
        ball((0, 0.54, 0), 0.28, WHITE),
    ],
    "bunny": _leaning(0.27, 0.34, (0.26, 0.8, 0.2), WHITE, 12),
    "propeller": [
        _dome(0.8, 0.28, GOLD),
        Box((0, 0.36, 0), (0.07, 0.22, 0.07), STEEL),
        Box((0, 0.48, 0), (0.96, 0.09, 0.2), RED, 0.1, turn=(0, 25, 8)),
    ],
    "chef": [
        Box((0, 0.12, 0), (0.66, 0.3, 0.6), WHITE, 0.12),
        *(ball(at, 0.46, WHITE) for at in _ring(3, 0.24, 0.42)),
    ],
    "flower": [
        Box((0, 0.1, 0), (0.08, 0.3, 0.08), GREEN),
        *(ball((x, 0.42 + z, 0), 0.25, WHITE)._replace(sort_at=(0, 0.3, 0)) for x, _, z in _ring(5, 0.2, 0)),
        ball((0, 0.42, 0), 0.24, GOLD),
    ],
    "viking": [
        *_leaning(0.52, 0.26, (0.19, 0.52, 0.19), CREAM, 24),
        _dome(0.92, 0.36, STEEL)._replace(sort_at=(0, 0.26, 0)),
    ],
    "cat": [
        Box((side * 0.32, 0.03, 0), (0.36, 0.36, 0.16), None, 0.06, turn=(0, 0, 45 - side * 10))
        for side in SIDES
    ],
    "party": [*_cone((PINK, WHITE, BLUE, WHITE), 0.6, 0.14), ball((0, 0.66, 0), 0.2, GOLD)],
    "cowboy": [
        disc((0, 0.03, 0), 1.36, 0.17, BROWN)._replace(squash=(1, 0.057, 0.8)),
        Box((0, 0.14, 0), (0.64, 0.12, 0.56), DARK, 0.06),
        Box((0, 0.3, 0), (0.62, 0.28, 0.54), BROWN, 0.14),
    ],
    "headphones": [
        Box((0, 0.04, 0), (1.1, 0.12, 0.2), DARK),
        *(Box((side * 0.6, -0.24, 0), (0.2, 0.5, 0.36), WHITE, 0.1) for side in SIDES),
    ],
    "bow": [
        *(Box((side * 0.26, 0.2, 0), (0.42, 0.38, 0.2), RED, 0.12, turn=(0, 0, side * 16)) for side in SIDES),
        ball((0, 0.16, 0), 0.24, WHITE)._replace(sort_at=(0, 0.4, 0)),
    ],
    "sprout": [
        Box((0, 0.12, 0), (0.08, 0.32, 0.08), GREEN),
        *_leaning(0.2, 0.38, (0.22, 0.44, 0.2), GREEN, 55),
    ],
    "crown": [
        Box((0, 0.1, 0), (0.76, 0.24, 0.66), GOLD, 0.1),
        *(Box(at, (0.15, 0.3, 0.15), GOLD) for at in _ring(5, 0.3, 0.3)),
    ],
    "duck": [
        ball((0, 0.16, -0.04), 0.56, GOLD, (1, 0.72, 1.15)),
        Box((0, 0.44, 0.36), (0.22, 0.1, 0.2), ORANGE),
        ball((0, 0.48, 0.14), 0.36, GOLD),
        *(ball((side * 0.1, 0.54, 0.27), 0.05, INK) for side in SIDES),
    ],
    "pirate": [
        Box((0, 0.08, 0), (1.3, 0.2, 0.44), DARK, 0.1),
        _dome(0.84, 0.42, DARK, 0.14),
        ball((0, 0.28, 0.36), 0.2, WHITE),
    ],
    "cake": [
        disc((0, 0.12, 0), 0.84, 0.4, PINK),
        disc((0, 0.32, 0), 0.6, 0.26, CREAM),
        Box((0, 0.52, 0), (0.08, 0.24, 0.08), BLUE),
        ball((0, 0.72, 0), 0.15, GOLD, (1, 1.4, 1)),
    ],
    "mushroom": [
        _dome(1.3, 0.5, RED),
        *(ball(at, 0.2, WHITE)._replace(outline=0) for at in _ring(3, 0.34, 0.3)),
    ],
    "halo": [
        Box(at, (0.36, 0.09, 0.09), GOLD, turn=(0, 60 * each, 0))
        for each, at in enumerate(_ring(6, 0.3, 0.3))
    ],
    "sailboat": [
        Box((-0.08, 0.46, 0), (0.06, 0.7, 0.06), BROWN, sort_at=(0, 0.02, 0)),
        Box((0.06, 0.8, 0), (0.28, 0.13, 0.05), RED, 0.03),
        *(
            Box((x, 0.28, 0), (width,) * 3, color, width, squash=(1, 2 * height / width, 0.2), cut=-1)
            for x, width, height, color in ((-0.3, 0.34, 0.32, GOLD), (0.2, 0.5, 0.44, WHITE))
        ),
        Box((0, 0.06, 0), (0.92, 0.22, 0.46), BLUE, 0.11),
        Box((0, 0.17, 0), (1.2, 0.11, 0.5), RED, 0.05),
    ],
    "crab": [
        *_pair(Box((0.48, 0.2, 0), (0.1, 0.36, 0.1), ORANGE, turn=(0, 0, -35), sort_at=(0.4, 0, 0))),
        _dome(0.86, 0.3, ORANGE, 0.02),
        *_pair(Box((0.72, 0.46, 0), (0.17, 0.36, 0.2), RED, 0.1, turn=(0, 0, -28))),
        *_pair(Box((0.53, 0.49, 0), (0.15, 0.32, 0.2), RED, 0.1, turn=(0, 0, 18))),
        *_eyes(0.16, 0.4, 0.1, 0.22),
    ],
    "snowman": [
        *_pair(Box((0.42, 0.3, 0), (0.06, 0.4, 0.06), BROWN, turn=(0, 0, -55), sort_at=(0.4, 0, 0))),
        ball((0, 0.14, 0), 0.62, WHITE, (1, 0.8, 1)),
        disc((0, 0.36, 0), 0.52, 0.13, RED),
        ball((0, 0.56, 0), 0.42, WHITE),
        Box((0, 0.53, 0.28), (0.1, 0.1, 0.24), ORANGE, outline=0.015, sort_at=(0, 0.56, 0.3)),
        *_pair(ball((0.09, 0.62, 0.18), 0.07, INK)._replace(outline=0, sort_at=(0.09, 0.56, 0.2))),
    ],
    "wind-up key": [
        disc((0, 0.03, 0), 0.44, 0.14, SLATE),
        Box((0, 0.24, 0), (0.14, 0.44, 0.14), STEEL),
        *_pair(ball((0.26, 0.52, 0), 0.5, STEEL, (1, 1, 0.25))),
        *_pair(ball((0.28, 0.53, 0), 0.2, DARK, (1, 1, 0.7))._replace(outline=0, sort_at=(0.28, 0.6, 0))),
    ],
    "rain cloud": [
        *(Box((x, 0.14, 0), (0.09, 0.2, 0.09), ICE, outline=0.02) for x in (-0.38, 0.38)),
        *(
            Box((x, y, 0), (0.13, 0.26, 0.1), GOLD, 0.02, turn=(0, 0, -28), outline=0.02)
            for x, y in ((0.03, 0.08), (-0.02, 0.26))
        ),
        *_pair(ball((0.34, 0.47, 0), 0.42, SLATE)),
        ball((0, 0.55, 0), 0.54, SLATE),
    ],
    "gold brick": [
        Box((0, 0.18, 0), (0.96, 0.42, 0.56), GOLD, 0.05),
        *_pair(disc((0.23, 0.44, 0), 0.3, 0.18, GOLD)),
        *(
            Box((0.5, 0.6, 0.2), (0.07, 0.32, 0.07), WHITE, turn=(0, 0, degrees), outline=0)
            for degrees in (0, 90)
        ),
    ],
    "frog": [
        _dome(1.14, 0.34, GREEN, -0.02),
        *_pair(ball((0.3, 0.33, 0.1), 0.38, GREEN)),
        *_eyes(0.3, 0.35, 0.2, 0.26),
    ],
    "rocket": [
        ball((0, 0.04, 0), 0.4, ORANGE, (1.2, 0.6, 1.2)),
        *_pair(Box((0.27, 0.2, 0), (0.16, 0.4, 0.1), RED, turn=(0, 0, 28))),
        ball((0, 0.72, 0), 0.26, RED, (1, 1.3, 1))._replace(sort_at=(0, 0.3, 0)),
        Box((0, 0.4, 0), (0.42, 0.62, 0.42), WHITE, 0.2),
        ball((0, 0.46, 0.18), 0.2, ICE, (1, 1, 0.4))._replace(sort_at=(0, 0.4, 0.2)),
    ],
    "rainbow": [
        *(
            _bow_of(color, 1.24 - 0.22 * layer, layer)._replace(outline=0 if layer else 0.035)
            for layer, color in enumerate((RED, GOLD, GREEN, BLUE, VIOLET))
        ),
        *_pair(ball((0.48, 0.08, 0), 0.4, WHITE, (1.2, 0.8, 1))),
    ],
}
