"""Points on Black's page. Angles are in turns."""

import math

from blockbuddies.components.black.events import Spot


def polar(radius: float, turns: float, center: Spot = (0, 0)) -> Spot:
    """Turns are clockwise from the top."""
    return center[0] + radius * math.sin(math.tau * turns), center[1] - radius * math.cos(math.tau * turns)


def turned(start: Spot, end: Spot, center: Spot = (0, 0)) -> float:
    """The turns from one point to another round a centre, the short way."""
    before, after = (math.atan2(x - center[0], center[1] - y) / math.tau for x, y in (start, end))
    return (after - before + 0.5) % 1 - 0.5


def between(a: Spot, b: Spot, share: float) -> Spot:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
