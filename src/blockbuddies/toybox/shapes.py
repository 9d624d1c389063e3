"""What the toys look like."""

from blockbuddies.kit import Box, Shape, ball, disc, rgb

WHITE, DARK, YELLOW, SHELL = rgb(0xFFFFFF), rgb(0x2B2F55), rgb(0xFFD42E), rgb(0xFFE3C2)
SIDES = (-1, 1)

BRICK = Shape((Box((0, 0.45, 0), (0.74, 0.6, 0.74)), disc((0, 0.8, 0), 0.38, 0.18)))
COIN = Shape(
    (
        ball((0, 0.6, 0), 0.62, YELLOW, (1, 1, 0.3)),
        ball((0, 0.6, 0.1), 0.32, rgb(0xFFF0A0), (1, 1, 0.3))._replace(outline=0),
    )
)
GOLD = Shape(
    (
        Box((0, 0.6, 0), (1.1, 0.55, 0.6), YELLOW),
        *(disc((0.27 * side, 0.93, 0), 0.34, 0.16, rgb(0xFFF0A0)) for side in SIDES),
    )
)
LEAF, PALE_LEAF, WOOD = rgb(0x1E9450), rgb(0x3DBB5E), rgb(0x9A6234)
BUSH = Shape(
    (
        ball((0, 0.68, -0.1), 0.85, PALE_LEAF),
        *(ball((0.33 * side, 0.36, 0), 0.78, LEAF) for side in SIDES),
        ball((0, 0.3, 0.25), 0.7, PALE_LEAF),
        *(
            ball(at, 0.26, None, (1, 0.7, 1))._replace(outline=0)
            for at in ((-0.42, 0.62, 0.25), (0.05, 1, 0.15), (0.45, 0.55, 0.3), (0, 0.5, 0.55))
        ),
    )
)
_BOX = (Box((0, 0.3, 0), (1.15, 0.6, 0.8), WOOD), Box((0, 0.58, 0), (1.2, 0.1, 0.85), YELLOW, 0.03))
CHEST = Shape(
    (
        *_BOX,
        Box((0, 0.8, 0), (1.15, 0.42, 0.8), WOOD, 0.2),
        ball((0, 0.55, 0.46), 0.46, YELLOW, (1, 1, 0.3))._replace(sort_at=(0, 1, 0.8)),
    )
)
OPEN_CHEST = Shape(
    (Box((0, 0.95, -0.5), (1.15, 0.8, 0.2), WOOD), *_BOX, Box((0, 0.64, 0), (0.95, 0.03, 0.6), DARK, 0.01))
)


def _sparkle(x: float, y: float, size: float) -> list[Box]:
    return [ball((x, y, 0.6), size, YELLOW, squash) for squash in ((0.26, 1, 0.2), (0.8, 0.26, 0.2))]


# The moments of one twinkle.
GLINTS = [
    Shape((*_sparkle(0.35, 1.4, 1.5 * large), *_sparkle(-0.5, 1.1, 1.4 * small)))
    for large, small in (
        (0.3, 0.1),
        (0.6, 0.2),
        (0.9, 0.3),
        (0.7, 0.45),
        (0.5, 0.6),
        (0.3, 0.45),
        (0.1, 0.25),
    )
]
STAR = Shape(
    (
        *(
            Box(
                (0, 0.16, 0),
                (0.22, 0.4, 0.14),
                None,
                0.09,
                joints=(((0, 0, 72 * ray), (0, 0, 0)),),
                sort_at=(0, 0, 0),
            )
            for ray in range(5)
        ),
        ball((0, 0, 0.1), 0.42)._replace(outline=0),
    )
)
FLAG = Shape(
    (
        Box((-0.4, 1.3, -0.3), (0.12, 2.6, 0.12), WHITE, 0.05),
        Box((0.2, 2.1, -0.3), (1.15, 0.85, 0.1), None, 0.05),
        ball((-0.4, 2.7, -0.3), 0.3, YELLOW),
    )
)
# The edges of a cell, which show where a brick would go.
OUTLINE = Shape(
    tuple(
        Box(at, size, None, 0.04, outline=0.015)
        for a in (-0.46, 0.46)
        for b in (-0.46, 0.46)
        for at, size in (
            ((0, 0.5 + a, b), (1, 0.08, 0.08)),
            ((a, 0.5, b), (0.08, 1, 0.08)),
            ((a, 0.5 + b, 0), (0.08, 0.08, 1)),
        )
    )
)
ARROW = Shape(
    (
        Box((0, 1.9, 0), (0.24, 0.7, 0.2), None, 0.1),
        *(Box((0.17 * side, 1.62, 0.05), (0.62, 0.24, 0.2), None, 0.1, (0, 0, 45 * side)) for side in SIDES),
    )
)
SWITCH_UP, SWITCH_DOWN = (
    Shape((disc((0, 0.03, 0), 0.95, 0.06, DARK), disc((0, height / 2 + 0.05, 0), 0.72, height)))
    for height in (0.24, 0.04)
)


def _crab(lift: float) -> list[Box]:
    """One leg and one claw are raised by so much."""
    return [
        *(
            Box(
                (x * side, 0.13 + lift * (side > 0) / 2, z), (0.3, 0.11, 0.11), None, 0.05, (0, 0, -35 * side)
            )
            for side in SIDES
            for x, z in ((0.48, -0.15), (0.5, 0.1))
        ),
        ball((0, 0.36, 0), 0.9, None, (1, 0.6, 0.8)),
        *(ball((0.17 * side, 0.72, 0.2), 0.25, WHITE) for side in SIDES),
        *(ball((0.16 * side, 0.72, 0.32), 0.11, DARK)._replace(outline=0) for side in SIDES),
        Box((0, 0.36, 0.38), (0.22, 0.04, 0.04), DARK, 0.02, outline=0),
    ]


def _pincer(x: float, y: float, z: float) -> list[Box]:
    return [ball((x + 0.08 * side, y, z), 0.34, None, (0.55, 1, 0.7)) for side in SIDES]


CRABS = [
    Shape((*_crab(lift), *_pincer(-0.52, 0.62 - lift, 0.25), *_pincer(0.52, 0.5 + lift, 0.25)))
    for lift in (0, 0.12)
]
# Over a crab, they say that it bounces a buddy up.
CHEVRONS = [
    tuple(
        Box((0.15 * side, y + lift, 0), (0.52, 0.2, 0.12), YELLOW, 0.07, (0, 0, -40 * side))
        for y in (1.15, 1.45)
        for side in SIDES
    )
    for lift in (0, 0.14)
]
HIDING_CRAB = Shape(
    (
        ball((0, 0.22, 0), 0.9, None, (1, 0.5, 0.8)),
        *(ball((0.15 * side, 0.25, 0.36), 0.14, WHITE) for side in SIDES),
    )
)
CROWN = (
    Box((0, 0.72, -0.1), (0.36, 0.16, 0.3), YELLOW, 0.03),
    *(ball((x, 0.86, -0.1), 0.11, YELLOW) for x in (-0.14, 0, 0.14)),
)
KING = Shape(
    tuple(box._replace(outline=box.outline / 3) for box in (*_crab(0), *CROWN, *_pincer(-0.56, 0.56, 0.25)))
)


def _claw(gape: float) -> Shape:
    """It is slim and gapes wide, so that a buddy shows through it."""
    fingers = (
        ball((x * side, y, 0), size, color, (0.42, 1, 0.42))._replace(turn=(0, 0, lean * side))
        for side in SIDES
        for x, y, size, lean, color in (
            (0.3 + gape * 0.7, 1.15, 1.3, 50 * gape, None),
            (0.3 + gape, 0.45, 1.1, -25, SHELL),
        )
    )
    return Shape((*fingers, ball((0, 1.65, 0), 1, None, (1.1, 0.8, 0.8))))


OPEN_CLAW, SHUT_CLAW = _claw(0.75), _claw(0.1)
MALLET = Shape(
    (
        Box((0, 0.6, 0), (2.1, 1.15, 1.15), None, 0.3),
        Box((0, 2.05, 0), (0.36, 1.8, 0.36), YELLOW, 0.16),
    )
)
LANE_BEHIND = 1  # cells, by which an arrow stands behind where it is drawn, so that a buddy is drawn over it
LANE_ARROWS = {
    way: Shape(
        tuple(
            Box((0, 0.05, LANE_BEHIND + 0.36 * side), (1.2, 0.08, 0.3), None, 0.04, (0, 45 * side * way, 0))
            for side in SIDES
        )
    )
    for way in SIDES
}
