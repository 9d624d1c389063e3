"""Flat things that lie on the land or the water, each as a row for decal.vert."""

import math
import struct

from blockbuddies.core.color import CLEAR, Color, faded, rgb
from blockbuddies.core.shapes import Point3

ATTRIBUTES = ("place", "form", "fill", "edge", "more")
SHADE = rgb(0x14205E)
ON_SLOPES, ON_THE_FLAT = 0.55, 0.1  # how far above or below its own height a decal still shows
_pack = struct.Struct("20f").pack


def shadow(under: Point3, lowest: float, highest: float, radius: float, to_sun: Point3, dark: float) -> bytes:
    """The shadow of something that reaches from `lowest` to `highest` above a point of the floor."""
    dx, dz = -to_sun[0] / to_sun[1], -to_sun[2] / to_sun[1]
    middle, color = (lowest + highest) / 2, (*SHADE[:3], dark)
    length = radius + math.hypot(dx, dz) * (highest - lowest) / 2
    place = (under[0] + dx * middle, under[1], under[2] + dz * middle, math.atan2(dz, dx))
    return _pack(*place, length, radius, radius * 0.6, 0.16, *color, *color, 0, ON_SLOPES, 0, 0)


def ring(
    at: Point3, radius: float, width: float, color: Color, fill: Color = CLEAR, corner: float = 0
) -> bytes:
    """With a `corner` it is a square, rounded that much."""
    fill = fill if fill[3] else faded(color, 0)
    return _pack(*at, 0, radius, radius, corner or radius, 0, *fill, *color, width, ON_SLOPES, 0, 0)


def wave(at: Point3, half_length: float, angle: float, color: Color, phase: float, drift: float) -> bytes:
    """A stroke that fades in, drifts sideways and fades out, over and over."""
    return _pack(*at, angle, half_length, 0.06, 0.06, 0, *color, *color, 0, ON_THE_FLAT, phase, drift)
