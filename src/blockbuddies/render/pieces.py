"""The shape of each piece, as flat faces within a cell. The world, the board and exports share it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from blockbuddies.core.color import Color, rgb
from blockbuddies.core.pieces import CUBE, FRONTS, Step
from blockbuddies.core.shapes import Point3

UP, DOWN = (0, 1, 0), (0, -1, 0)
SIDES = (UP, DOWN, *FRONTS)
STUD_RADIUS, STUD_HEIGHT = 0.26, 0.13
TRIM, PANE, STEM, BRASS, IRON = (
    rgb(0xF7F8FF),
    rgb(0xA9E8FF),
    rgb(0x2FA84F),
    rgb(0xFFC93C),
    rgb(0x4A4F70),
)


class Face(NamedTuple):
    corners: tuple[Point3, ...]  # four, anticlockwise from outside; a triangle has its last twice
    color: Color | None = None  # None is the block's own
    stud: bool = False
    mark: bool = False  # it lies flat on another

    @property
    def normal(self) -> Point3:
        a, b, c, d = self.corners
        (ux, uy, uz), (vx, vy, vz) = (
            [q - p for p, q in zip(*ends, strict=True)] for ends in ((a, c), (b, d))
        )
        x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        length = math.hypot(x, y, z)
        return x / length, y / length, z / length

    @property
    def whole(self) -> bool:
        """Whether it reaches from corner to corner of its cell, and so is drawn with a rim."""
        return len(set(self.corners)) == 4 and all(part in (0, 1) for each in self.corners for part in each)

    @property
    def side(self) -> Step | None:
        """That of the cell in which it lies, if any."""
        for side in SIDES:
            axis = [abs(part) for part in side].index(1)
            if all(abs(corner[axis] - (side[axis] > 0)) < 1e-9 for corner in self.corners):
                return side
        return None


Look = tuple[str, int, frozenset[Step], bool]  # a piece, its turn, the sides that are covered, and a stud


@cache
def faces_of(
    piece: str, turn: int, covered: frozenset[Step] = frozenset(), stud: bool = True
) -> tuple[Face, ...]:
    return tuple(
        face for face, side in _turned(piece, turn) if side not in covered and (stud or not face.stud)
    )


@cache
def _turned(piece: str, turn: int) -> list[tuple[Face, Step | None]]:
    faces = _SHAPES[piece]
    for _ in range(turn):
        faces = [face._replace(corners=tuple((z, y, 1 - x) for x, y, z in face.corners)) for face in faces]
    return [(face, face.side) for face in faces]


def _band(lower: Sequence[Point3], upper: Sequence[Point3], color: Color | None) -> Iterator[Face]:
    for a, b in pairwise([*range(len(lower)), 0]):
        yield Face((lower[a], lower[b], upper[b], upper[a]), color)


def _cap(loop: Sequence[Point3], color: Color | None) -> Iterator[Face]:
    for a in range(len(loop) // 2 - 1):
        yield Face((loop[a], loop[a + 1], loop[-a - 2], loop[-a - 1]), color)


def _box(
    xs: Sequence[float], ys: Sequence[float], zs: Sequence[float], color: Color | None = None
) -> list[Face]:
    (left, right), (back, front) = xs, zs
    lower, upper = ([(left, y, front), (right, y, front), (right, y, back), (left, y, back)] for y in ys)
    return [*_cap(lower[::-1], color), *_band(lower, upper, color), *_cap(upper, color)]


def _lathe(
    *rings: tuple[float, float],
    color: Color | None = None,
    sides: int = 16,
    at: tuple[float, float] = (0.5, 0.5),
) -> list[Face]:
    """A round thing, from the radius and height of each ring upwards."""
    turns = [math.tau * (side + 0.5) / sides for side in range(sides)]
    loops = [[(at[0] + r * math.cos(t), y, at[1] - r * math.sin(t)) for t in turns] for r, y in rings]
    bands = (face for lower, upper in pairwise(loops) for face in _band(lower, upper, color))
    return [*_cap(loops[0][::-1], color), *bands, *(_cap(loops[-1], color) if rings[-1][0] else ())]


def _stud(height: float) -> list[Face]:
    faces = _lathe((STUD_RADIUS, height), (STUD_RADIUS, height + STUD_HEIGHT), sides=10)
    return [face._replace(stud=True) for face in faces if face.normal[1] > -0.5]


def _slope() -> list[Face]:
    """It falls towards its front."""
    return [
        Face(((0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1))),
        Face(((1, 0, 0), (0, 0, 0), (0, 1, 0), (1, 1, 0))),
        Face(((0, 0, 0), (0, 0, 1), (0, 1, 0), (0, 1, 0))),
        Face(((1, 0, 1), (1, 0, 0), (1, 1, 0), (1, 1, 0))),
        Face(((0, 0, 1), (1, 0, 1), (1, 1, 0), (0, 1, 0))),
    ]


def _arch() -> list[Face]:
    curve = [
        (0.5 - 0.38 * math.cos(math.pi * n / 8), 0.46 + 0.38 * math.sin(math.pi * n / 8)) for n in range(9)
    ]
    faces = [face for face in _box(_ALL, _ALL, _ALL) if face.side not in (DOWN, FRONTS[0], FRONTS[2])]
    for (ax, ay), (bx, by) in pairwise([(0, 0), (0.12, 0), *curve, (0.88, 0), (1, 0)]):
        faces.append(Face(((ax, ay, 0), (bx, by, 0), (bx, by, 1), (ax, ay, 1))))
        if bx - ax > 1e-6:
            faces.append(Face(((ax, ay, 1), (bx, by, 1), (bx, 1, 1), (ax, 1, 1))))
            faces.append(Face(((bx, by, 0), (ax, ay, 0), (ax, 1, 0), (bx, 1, 0))))
    return faces


def _framed(sill: float, frame: Color | None, panel: Color | None) -> list[Face]:
    """A cube with a panel set into its front and its back."""
    faces = [face._replace(color=frame) for face in _box(_ALL, _ALL, _ALL) if face.side not in FRONTS[::2]]
    outer = [(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)]
    inner = [(0.13, sill, 1), (0.87, sill, 1), (0.87, 0.88, 1), (0.13, 0.88, 1)]
    sunk = [(x, y, 0.93) for x, y, _ in inner]
    front = [*_band(outer, inner, frame), *_band(inner, sunk, frame), *_cap(sunk, panel)]
    return [*faces, *front, *_from_behind(front)]


def _plaque(xs: Sequence[float], ys: Sequence[float], color: Color) -> list[Face]:
    """A flat mark on both panels of a framed cube."""
    (left, right), (low, high), z = xs, ys, 0.96
    front = [Face(((left, low, z), (right, low, z), (right, high, z), (left, high, z)), color, mark=True)]
    return [*front, *_from_behind(front)]


def _from_behind(faces: Sequence[Face]) -> list[Face]:
    return [face._replace(corners=tuple((1 - x, y, 1 - z) for x, y, z in face.corners)) for face in faces]


_ALL, _THIN = (0, 1), (0.46, 0.54)
_PETALS = [
    (0.5 + 0.22 * math.cos(math.tau * n / 5), 0.5 + 0.22 * math.sin(math.tau * n / 5)) for n in range(5)
]
_SHAPES: dict[str, list[Face]] = {
    CUBE: [*_box(_ALL, _ALL, _ALL), *_stud(1)],
    # Scenery is made of these two as well, since they have few faces.
    "spire": _lathe((0.5, 0), (0, 1), sides=8),
    "post": _lathe((0.5, 0), (0.5, 1), sides=8),
    "slope": _slope(),
    "slab": [*_box(_ALL, (0, 0.5), _ALL), *_stud(0.5)],
    "round": [*_lathe((0.5, 0), (0.5, 0.94), (0.45, 1)), *_stud(1)],
    "arch": [*_arch(), *_stud(1)],
    "door": [
        *_framed(0.02, TRIM, None),
        *_plaque((0.68, 0.8), (0.34, 0.46), BRASS),
        *_plaque((0.32, 0.68), (0.56, 0.78), PANE),
        *_stud(1),
    ],
    "window": [
        *_framed(0.13, None, PANE),
        *_plaque((0.465, 0.535), (0.13, 0.88), TRIM),
        *_plaque((0.13, 0.87), (0.47, 0.54), TRIM),
        *_stud(1),
    ],
    "cone": _lathe((0.5, 0), (0.5, 0.08), (0, 1.1)),
    "fence": [
        *(face for y in (0.2, 0.48) for face in _box(_ALL, (y, y + 0.12), _THIN)),
        *(face for x in (0.16, 0.66) for face in _box((x, x + 0.18), (0, 0.76), (0.42, 0.58))),
    ],
    "flower": [
        *_box(_THIN, (0, 0.5), _THIN, STEM),
        *_lathe((0.05, 0), (0.3, 0.16), color=STEM, sides=4),
        *(face for at in _PETALS for face in _lathe((0.1, 0.48), (0.17, 0.58), sides=6, at=at)),
        *_lathe((0.14, 0.5), (0.11, 0.66), color=BRASS, sides=6),
    ],
    "lamp": [
        *_lathe((0.2, 0), (0.06, 0.14), (0.06, 0.55), color=IRON, sides=6),
        *_lathe((0.14, 0.55), (0.25, 0.9), sides=6),
        *_lathe((0.31, 0.9), (0, 1.1), color=IRON, sides=6),
    ],
    "flag": [
        *_lathe((0.2, 0), (0.045, 0.12), (0.045, 1.12), color=TRIM, sides=6),
        *_box((0.53, 1), (0.66, 1.06), (0.475, 0.525)),
    ],
}
