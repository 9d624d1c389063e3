"""What the game's things look like."""

from blockbuddies import kit
from blockbuddies.kit import Box, ball, rgb

FUR, MUZZLE, DARK, GOLD = rgb(0xC4854A), rgb(0xFFE9C4), rgb(0x101A3A), rgb(0xFFD42E)
BEAD = kit.Shape((ball((0, 0.16, 0), 0.46),))
_ARM = Box((0, 0.3, 0), (0.36, 0.7, 0.3), GOLD, 0.18)
_ARMS = [_ARM._replace(joints=(((0, 0, 72 * arm), (0, 0, 0)),)) for arm in range(5)]
STAR = kit.Shape((*_ARMS, ball((0, 0, 0.2), 0.62, GOLD, (1, 1, 0.4))._replace(outline=0)))
BEAR = kit.Shape(
    (
        kit.disc((0, 0.35, 0), 2, 0.8)._replace(sort_at=(0, -9, 0)),
        *(ball((x, 0.95, 0.35), 0.7, FUR) for x in (-0.45, 0.45)),
        ball((0, 1.65, 0), 1.5, FUR),
        ball((0, 1.6, 0.45), 0.9, MUZZLE, (1, 1, 0.7)),
        *(Box((x, 2.2, 0.2), (1.1, 0.46, 0.46), FUR, 0.23) for x in (-0.9, 0.9)),
        *(ball((x, 3.55, 0), 0.56, FUR)._replace(sort_at=(x, 2, 0)) for x in (-0.55, 0.55)),
        ball((0, 2.95, 0.1), 1.45, FUR),
        *(ball((x, 2.25, 0.7), 0.4) for x in (-0.2, 0.2)),
        ball((0, 2.8, 0.75), 0.62, MUZZLE, (1, 0.8, 0.7)),
        *(ball(at, 0.19, DARK) for at in ((-0.3, 3.2, 0.72), (0.3, 3.2, 0.72), (0, 2.92, 0.98))),
    )
)
