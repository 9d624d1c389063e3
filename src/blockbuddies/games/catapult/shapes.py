"""What the game's things look like."""

from itertools import product

from blockbuddies import kit
from blockbuddies.kit import Box

_WOOD, _BEAM, _IRON, _ROPE = map(kit.rgb, (0xE0A560, 0xA8683A, 0x39406B, 0xFFF3D6))
_FRAME = (
    *(
        part
        for x, z in product((-1.45, 1.45), (-1.1, 1.1))
        for part in (
            Box((x, 0.55, z), (1.1, 1.1, 1.1), _IRON, 0.55, squash=(0.4, 1, 1)),
            kit.ball((x * 1.14, 0.55, z), 0.42),
        )
    ),
    Box((0, 0.64, 0), (2.5, 0.4, 3.2), _WOOD, 0.1, sort_at=(0, -1, -1)),
    Box((0, 0.6, 1.62), (2.6, 0.5, 0.16), None, 0.07),
    *(Box((x, 1.7, -0.3), (0.36, 1.9, 0.36), _BEAM) for x in (-1.05, 1.05)),
    *(Box((x, 1.4, 0.3), (0.24, 1.7, 0.24), _BEAM, turn=(-42, 0, 0)) for x in (-1.05, 1.05)),
    *(kit.ball((x, 2.8, -0.3), 0.56) for x in (-1.05, 1.05)),
    Box((0, 2.3, -0.3), (2.1, 0.34, 0.34), _ROPE, 0.16),
)
_ARM = (
    Box((0, 1, -1.8), (0.36, 0.3, 2.6), _WOOD, sort_at=(0, 0.5, -1.8)),
    kit.disc((0, 1.15, -3.1), 1.6, 0.5, _BEAM)._replace(sort_at=(0, 1, -2.6)),
)
_PAINT = kit.ball((0, 1.65, -3.1), 1.25)._replace(sort_at=(0, 1.6, -2.4))
LOADED, FIRED, WINDING = (
    kit.Shape((*_FRAME, *(box._replace(joints=(((degrees, 0, 0), (0, 1, -0.5)),)) for box in arm)))
    for degrees, arm in ((32, (*_ARM, _PAINT)), (85, _ARM), (50, _ARM))
)
BLOB = kit.Shape(
    (kit.ball((0, 0.5, 0), 1.15), kit.ball((0.3, 1.1, -0.4), 0.5), kit.ball((-0.3, 1.4, -0.6), 0.3))
)
SIGHTS = kit.Shape(
    (
        kit.disc((0, 0.1, 0), 0.5, 0.14),
        *(
            Box((0, 0.1, z), size, color, 0.08, joints=(((0, degrees, 0), (0, 0, 0)),))
            for z, size, color, step in (
                (1.05, (0.66, 0.1, 0.2), _ROPE, 30),
                (1.1, (0.3, 0.3, 0.9), None, 90),
            )
            for degrees in range(0, 360, step)
        ),
    )
)
ARROW = kit.Shape(
    tuple(Box((x, 0.1, 1.2), (0.26, 0.14, 0.8), None, 0.1, (0, -x * 200, 0)) for x in (-0.22, 0.22))
)
