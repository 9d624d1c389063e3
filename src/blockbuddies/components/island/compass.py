"""Directions as whole degrees: 0 points at the eye, and 90 to the right."""

import math
from bisect import bisect

from blockbuddies.components.island.grid import CELL, direction

# Rounded, since the last digits of a tangent differ between systems.
_HALFWAY_TANGENTS = [round(1000 * math.tan(math.radians(degrees + 0.5))) for degrees in range(45)]


def way_of(degrees: int, length: int) -> tuple[int, int]:
    """The x and z of a direction, rounded alike on every side."""
    x, z = direction(degrees)
    return round(x * length / CELL), round(z * length / CELL)


def degrees_of(x: int, z: int) -> int:
    """The direction of an x and z, from 0 to 359."""
    across, down = abs(x), abs(z)
    degrees = bisect(_HALFWAY_TANGENTS, 1000 * min(across, down) // (max(across, down) or 1))
    degrees = 90 - degrees if across > down else degrees
    degrees = 180 - degrees if z < 0 else degrees
    return -degrees % 360 if x < 0 else degrees


def turn_between(start: int, goal: int) -> int:
    """The shorter way round, from -180 to 179 degrees."""
    return (goal - start + 180) % 360 - 180
