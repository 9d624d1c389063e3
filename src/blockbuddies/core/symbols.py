"""The symbols and digits that buddies wear. Each is a few rounded bars, which any renderer can draw."""

import math
from itertools import pairwise
from typing import NamedTuple


class Bar(NamedTuple):
    """A rounded rectangle, within a square from -0.5 to 0.5, with y down."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    angle: float = 0  # clockwise radians

    def distance(self, x: float, y: float) -> float:
        """From its edge to a point, and negative inside."""
        dx, dy, cos, sin = x - self.x, y - self.y, math.cos(self.angle), math.sin(self.angle)
        across = abs(dx * cos + dy * sin) - self.width / 2 + self.radius
        down = abs(dy * cos - dx * sin) - self.height / 2 + self.radius
        return math.hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - self.radius


def _stroke(*points: tuple[float, float], width: float = 0.24) -> tuple[Bar, ...]:
    return tuple(
        Bar(
            (ax + bx) / 2,
            (ay + by) / 2,
            math.hypot(bx - ax, by - ay) + width,
            width,
            width / 2,
            math.atan2(by - ay, bx - ax),
        )
        for (ax, ay), (bx, by) in pairwise(points)
    )


def _digit(path: str) -> tuple[Bar, ...]:
    """A path through the keys of a telephone's keypad."""
    keys = (divmod(int(key) - 1, 3) for key in path)
    return _stroke(*(((column - 1) * 0.24, (row - 1) * 0.39) for row, column in keys), width=0.21)


def _round(eighths: range, radius: float) -> list[tuple[float, float]]:
    """Points on a circle, clockwise from the right."""
    return [
        (radius * math.cos(math.tau * (n - 0.5) / 8), radius * math.sin(math.tau * (n - 0.5) / 8))
        for n in eighths
    ]


_RAYS = [
    (0.39 * math.sin(math.tau * ray / 5), 0.04 - 0.39 * math.cos(math.tau * ray / 5)) for ray in range(5)
]

SYMBOLS: dict[str, tuple[Bar, ...]] = {
    "": (),
    "heart": (
        Bar(0, 0.09, 0.54, 0.54, 0.05, math.pi / 4),
        *(Bar(side * 0.2, -0.12, 0.56, 0.56, 0.28) for side in (-1, 1)),
    ),
    "dot": (Bar(0, 0, 0.8, 0.8, 0.4),),
    "star": tuple(bar for ray in _RAYS for bar in _stroke((0, 0.04), ray, width=0.26)),
    "bolt": _stroke((0.14, -0.4), (-0.24, 0.04), (0.24, -0.04), (-0.14, 0.4)),
    "triangle": _stroke((0, -0.28), (0.33, 0.26), (-0.33, 0.26), (0, -0.28), width=0.38),
    "plus": (Bar(0, 0, 0.96, 0.3, 0.08), Bar(0, 0, 0.3, 0.96, 0.08)),
    "square": _stroke((-0.31, -0.31), (0.31, -0.31), (0.31, 0.31), (-0.31, 0.31), (-0.31, -0.31), width=0.22),
    "rails": tuple(
        Bar(x, y, 1.7 if y else 0.14, 0.14 if y else 1.5, 0.03)
        for x, y in ((-0.42, 0), (0.42, 0), (0, -0.36), (0, 0.36))
    ),
    "bars": (Bar(0, -0.24, 0.92, 0.28, 0.1), Bar(0, 0.24, 0.92, 0.28, 0.1)),
    "wave": _stroke((-0.42, 0.12), (-0.2, -0.16), (0.2, 0.16), (0.42, -0.12), width=0.22),
    "clover": tuple(Bar(x, y, 0.44, 0.44, 0.22) for x, y in ((0, -0.24), (-0.26, 0.2), (0.26, 0.2))),
    "ring": _stroke(*_round(range(9), 0.35), width=0.2),
    "diamond": (Bar(0, 0, 0.66, 0.66, 0.06, math.pi / 4),),
    "moon": _stroke(*_round(range(2, 8), 0.34), width=0.24),
    **{
        str(number): _digit(path)
        for number, path in enumerate(
            ("28", "136479", "1364697", "14639", "314697", "317964", "138", "46317964"), start=1
        )
    },
}
ANGULAR = ("square", "diamond")  # these go on a square badge, and the rest on a round one
