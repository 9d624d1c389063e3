"""Things made of rounded boxes, as plain data. x is right, y is up and z is forwards, and a cell is 1."""

from dataclasses import dataclass
from typing import NamedTuple

from blockbuddies.core.color import Color

Point3 = tuple[float, float, float]
Joint = tuple[Point3, Point3]  # degrees about x, y and z, and the point about which it turns

OUTLINE = 0.035
FLAT = -1  # as an outline: a mark with neither outline nor shading


class Box(NamedTuple):
    """A rounded box. With a large radius it is a ball."""

    at: Point3
    size: Point3
    color: Color | None = None  # None is the colour of whoever or whatever wears it
    radius: float = 0.08
    turn: Point3 = (0, 0, 0)  # degrees about x, y and z
    squash: Point3 = (1, 1, 1)  # after the rounding, so that a ball becomes an egg
    outline: float = OUTLINE
    cut: int = 0  # 1 leaves only its lower half, and -1 its upper
    joints: tuple[Joint, ...] = ()  # further turns, such as the swing of an arm
    # It is drawn as if its middle were here, so that a mark stays on its face and a hat over its head.
    sort_at: Point3 | None = None


@dataclass(frozen=True, eq=False)
class Shape:
    """A model made of boxes. Make each one once, since pictures of it are cached."""

    boxes: tuple[Box, ...]


def ball(at: Point3, size: float, color: Color | None = None, squash: Point3 = (1, 1, 1)) -> Box:
    return Box(at, (size, size, size), color, size, squash=squash)


def disc(at: Point3, width: float, height: float, color: Color | None = None) -> Box:
    """A round slab, such as a stud or the brim of a hat."""
    return Box(at, (width, 2.2 * width, width), color, width, squash=(1, height / width / 2.2, 1))
