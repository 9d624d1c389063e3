"""What the game's things look like."""

from blockbuddies import kit
from blockbuddies.kit import Box, ball

DARK, BEAK = kit.rgb(0x101A3A), kit.rgb(0xFF9124)
_FIGURE = (
    ball((0, 0.5, 0), 1.15),
    ball((0, 1.35, 0.15), 1.05),
    *(ball((x, 1.42, 0.64), 0.15, DARK) for x in (-0.22, 0.22)),
)
STATUES = [
    kit.Shape((*_FIGURE, ball((0, 1.2, 0.72), width, BEAK, (1, 0.45, 0.8)), *more))
    for width, more in (
        (0.2, [Box((x, 2.15, 0), (0.3, 0.95, 0.24), None, 0.15, (0, 0, -50 * x)) for x in (-0.27, 0.27)]),
        (0.6, [ball((x, 0.65, 0.1), 0.75, None, (0.5, 1, 1)) for x in (-0.62, 0.62)]),
        (0.2, [ball((x, 1.85, 0), 0.62, None, (1, 1, 0.4)) for x in (-0.48, 0.48)]),
    )
]
