"""Models of toys, treasure and signs, for any game to stand on the island."""

from functools import cache

from blockbuddies.components.island import Appearance
from blockbuddies.components.island.grid import Way
from blockbuddies.core.color import INK, WHITE, rgb
from blockbuddies.core.shapes import FLAT, Box, Shape, ball, disc

DARK, CREAM, ORANGE, RED, GOLD = map(rgb, (0x23264A, 0xFFF4DC, 0xFF9124, 0xF0403C, 0xFFD42E))
LEAN = -16  # degrees, so that a camera that looks down sees a face and not a scalp


def _both(box: Box) -> tuple[Box, Box]:
    """The box, and its twin on the other side."""
    return box, box._replace(at=(-box.at[0], *box.at[1:]))


# The degrees by which each turns from the eye, so as to show both where it goes and what it is.
_TURNS = {"duck": 65, "teddy": 20, "engine": 80, "robot": 20}
_TOYS = {
    "duck": (
        ball((0, 0.42, 0), 0.85, squash=(1, 0.85, 1.35)),
        ball((0, 0.72, -0.55), 0.34),
        ball((0, 1.08, 0.28), 0.66),
        Box((0, 1, 0.68), (0.36, 0.14, 0.36), ORANGE),
        *_both(ball((0.24, 1.18, 0.46), 0.13, DARK)._replace(outline=FLAT)),
    ),
    "teddy": (
        ball((0, 0.48, 0), 0.78),
        ball((0, 1.1, 0.08), 0.85),
        *_both(ball((0.38, 1.46, -0.15), 0.4)),
        *_both(ball((0.3, 0.16, 0.3), 0.38)),
        ball((0, 1, 0.44), 0.34, CREAM),
        ball((0, 1.07, 0.6), 0.13, DARK)._replace(outline=FLAT),
        *_both(ball((0.2, 1.24, 0.42), 0.12, DARK)._replace(outline=FLAT)),
    ),
    "engine": (
        Box((0, 0.58, 0.25), (0.56, 0.56, 0.95), None, 0.24),
        Box((0, 0.8, -0.4), (0.56, 1, 0.6)),
        *_both(Box((0.29, 1, -0.4), (0.04, 0.3, 0.34), CREAM)),
        disc((0, 1.08, 0.45), 0.3, 0.5, DARK),
        *(each for z in (-0.4, 0.4) for each in _both(ball((0.36, 0.26, z), 0.52, DARK, (0.3, 1, 1)))),
    ),
    "robot": (
        *_both(Box((0.2, 0.15, 0), (0.26, 0.3, 0.36), DARK)),
        Box((0, 0.56, 0), (0.62, 0.56, 0.45), None, 0.04),
        *_both(Box((0.45, 0.56, 0), (0.2, 0.48, 0.2), CREAM)),
        Box((0, 1.15, 0), (0.84, 0.6, 0.5), None, 0.04),
        Box((0, 1.15, 0.26), (0.62, 0.32, 0.06), DARK),
        *_both(ball((0.15, 1.17, 0.32), 0.16, CREAM)._replace(outline=FLAT)),
        ball((0, 1.62, 0), 0.24, RED),
    ),
}

_COIN = Box((0, 0, 0), (0.62, 0.62, 0.62), GOLD, 0.3, squash=(1, 1, 0.35))
_HEAP = [(0.5 * x - 0.25 * (n - 1), 2.05 - 0.33 * n) for n in (3, 2, 1) for x in range(n)]


@cache
def toy_shape(name: str, way: int = 1) -> Shape:
    """A duck, teddy, engine or robot that goes to the right, or with a `way` of -1 to the left."""
    joints = (((0, way * _TURNS[name], 0), (0, 0, 0)), ((LEAN, 0, 0), (0, 0, 0)))
    return Shape(tuple(box._replace(joints=joints) for box in _TOYS[name]))


@cache
def chest_shape(gold: int, lid: int) -> Shape:
    """Its lid is open by so many degrees. More gold is a higher heap, and then piles beside it."""
    is_open, hinge = lid > 45, (((-lid, 0, 0), (0, 0.9, -0.65)),)
    top = [Box((0, 1.12, 0), (2.1, 0.55, 1.35), None, 0.26)]
    top += (Box((x, 1.13, 0), (0.24, 0.6, 1.42), GOLD, 0.12) for x in (-0.65, 0.65))
    if is_open:
        top = [*top[::-1], Box((0, 0.85, 0), (1.75, 0.04, 1), DARK)]
    boxes = [each._replace(joints=hinge, sort_at=(0, 2, n / 9 - 3 * is_open)) for n, each in enumerate(top)]
    boxes += (Box((0, 0.45, 0), (2, 0.9, 1.3), None, 0.1), Box((0, 0.9, 0), (1.75, 0.04, 1.05), DARK))
    boxes += (
        *_both(Box((0.65, 0.45, 0.66), (0.24, 0.9, 0.06), GOLD)),
        Box((0, 0.62, 0.7), (0.36, 0.42, 0.1), GOLD),
    )
    if is_open:
        boxes += (_COIN._replace(at=(x, y, 0.1), turn=(-35, 0, 0)) for x, y in _HEAP[: gold // 2])
        for level in range((gold - 6) // 4):
            boxes += _both(disc((1.3, 0.1 + 0.2 * level, 0.4), 0.6, 0.2, GOLD))
    return Shape(tuple(boxes))


_WAYS_ROUND = ((0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1))  # 45 degrees apart


def arrow_sign(way: Way, paint: str = "white", size: int = 100, pitch: int = 42) -> Appearance:
    """A key with an arrow on it, which leans back to face a camera of that pitch."""
    return Appearance(_arrow(way), paint, roll=-pitch, size=size, shadow=False)


@cache
def _arrow(way: Way) -> Shape:
    middle = (0, 0.75, 0)
    turned = (((0, 0, 45 * _WAYS_ROUND.index(way)), middle),)
    strokes = (
        Box((x, 0.75 + y, 0.2), (0.26, length, 0.26), INK, 0.13, (0, 0, turn), outline=FLAT, joints=turned)
        for x, y, length, turn in ((0, 0, 1, 0), (-0.17, 0.21, 0.74, -45), (0.17, 0.21, 0.74, 45))
    )
    face = Box((0, 0.75, 0.05), (1.3, 1.3, 0.6), WHITE, 0.3, squash=(1, 1, 0.2), outline=FLAT)
    rim = Box(middle, (1.6, 1.6, 0.8), None, 0.4, squash=(1, 1, 0.3), sort_at=(0, 0.75, -1))
    return Shape((rim, face, *(each._replace(sort_at=(0, 0.75, 1)) for each in strokes)))
