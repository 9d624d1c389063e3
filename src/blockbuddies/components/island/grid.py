"""Lengths and cells.

Lengths are whole sub-units, so every machine agrees. x runs right, y up and z towards the eye, and the
origin is the middle of the plate, so that its symmetries are exact.
"""

from math import cos, isqrt, radians, sin

CELL = 256  # sub-units
SIDE = 16  # cells
EDGE = SIDE * CELL // 2  # from the middle
WATER = -CELL  # the height at which whatever falls is gone
SKY = 1 << 30  # above everything

Cell = tuple[int, int]  # a column and a row, from 0 at the plate's far left
Way = tuple[int, int]  # a direction as a stick gives it: an x and a z, each -1, 0 or 1
CELLS = [(column, row) for row in range(SIDE) for column in range(SIDE)]
# Coarse, since the last digits of a sine differ between systems.
_DIRECTIONS = [(round(CELL * sin(radians(each))), round(CELL * cos(radians(each)))) for each in range(360)]


def scaled(x: int, z: int, length: int) -> tuple[int, int]:
    """The same direction at another length, rounded alike on every side."""
    now = isqrt(x * x + z * z) or 1
    return abs(x) * length // now * (1 if x > 0 else -1), abs(z) * length // now * (1 if z > 0 else -1)


def direction(degrees: int) -> tuple[int, int]:
    """An x and z one cell long. 0 degrees faces the eye, and 90 the right."""
    return _DIRECTIONS[degrees % 360]


def cell_at(x: int, z: int) -> Cell:
    return (x + EDGE) // CELL, (z + EDGE) // CELL


def middle_of(cell: Cell) -> tuple[int, int]:
    return cell[0] * CELL + CELL // 2 - EDGE, cell[1] * CELL + CELL // 2 - EDGE


def distance_from_middle(cell: Cell) -> int:
    """How far its middle is from the plate's."""
    x, z = middle_of(cell)
    return isqrt(x * x + z * z)
