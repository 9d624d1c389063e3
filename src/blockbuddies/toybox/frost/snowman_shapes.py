"""What the big snowman looks like. He holds a fish, which is what a penguin goes for."""

from blockbuddies.kit import Box, Shape, ball, disc
from blockbuddies.toybox.frost.common import CARROT, DARK, SCARF, SIDES, SNOW, WOOD
from blockbuddies.toybox.frost.penguins import FISH


def _snowman(widths: tuple[float, ...], arms: int, mood: int) -> Shape:
    """`widths` are of the balls under his head. `arms` is in degrees, and a `mood` of 1 smiles."""
    boxes, y = [], 0.0
    for width in widths:
        boxes += [
            ball((0, y + width * 0.42, 0), width, SNOW, (1, 0.88, 1)),
            *(ball((0, y + width * up, width * 0.5), 0.26, DARK) for up in (0.35, 0.55)),
        ]
        y += width * 0.68
    if widths:
        for side in SIDES:
            shoulder = (((0, 0, arms * side), (0.8 * side, y - 0.5, 0)),)
            boxes += [
                Box((1.55 * side, y - 0.5, 0), (1.4, 0.16, 0.16), WOOD, 0.07, joints=shoulder),
                ball((2.3 * side, y - 0.5, 0), 0.55, SCARF)._replace(joints=shoulder),
            ]
    if mood < 0:
        front = widths[0] * 0.55 if widths else 1.5
        boxes += [box._replace(at=(box.at[0], box.at[1] - 0.35, box.at[2] + front)) for box in FISH.boxes]
    face = (0, y + 1, 1.2)
    return Shape(
        (
            *boxes,
            disc((0, y + 0.18, 0.1), 1.75, 0.36, SCARF),
            ball((0, y + 0.9, 0.25), 1.7, SNOW),
            *(ball((0.32 * side, y + 1.2, 0.98), 0.26, DARK)._replace(sort_at=face) for side in SIDES),
            *(
                Box(
                    (0.34 * side, y + 1.44, 0.92),
                    (0.42, 0.08, 0.08),
                    DARK,
                    0.03,
                    (0, 0, -22 * side * mood),
                    sort_at=face,
                )
                for side in SIDES
            ),
            *(
                ball((0.17 * n, y + 0.68 + mood * 0.04 * (n * n - 2), 1.06), 0.11, DARK)._replace(
                    sort_at=face
                )
                for n in range(-2, 3)
            ),
            ball((0.1, y + 1.02, 1.35), 0.8, CARROT, (0.36, 0.36, 1)),
            disc((0, y + 1.72, 0.1), 1.5, 0.12, DARK)._replace(sort_at=(0, y + 2, 0.4)),
            disc((0, y + 1.88, 0.1), 1, 0.24, SCARF)._replace(sort_at=(0, y + 2.2, 0.4)),
            disc((0, y + 2.25, 0.1), 0.98, 0.6, DARK)._replace(sort_at=(0, y + 2.4, 0.4)),
        )
    )


# For each stage, with his arms down and up.
LOOKS = [[_snowman(widths, arms, -1) for arms in (-15, 50)] for widths in ((2.7, 2.1), (2.2,), ())]
FRIENDLY = _snowman((1.9,), 35, 1)
