"""Things that a correction has moved glide to their new place, and do not jump."""

import math
from collections.abc import Hashable

from blockbuddies.render.viewport import Point

CATCH_UP_PER_SECOND = 18


class Smoothing:
    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[Point, Point, Point]] = {}  # each one's true place, step and offset
        self._jolted: set[Hashable] = set()

    def jolt(self) -> None:
        """Call it after a correction, so that each thing's next move is taken for a jump to smooth."""
        self._jolted = set(self._last)

    def offset(self, key: Hashable, at: Point, seconds: float, furthest: float) -> Point:
        """What to add to a true place. A jump of more than `furthest` is a real one, as through a portal."""
        was, step, offset = self._last.get(key, (at, (0, 0), (0, 0)))
        if key in self._jolted:
            self._jolted.remove(key)
            offset = (was[0] + step[0] + offset[0] - at[0], was[1] + step[1] + offset[1] - at[1])
        else:
            step = (at[0] - was[0], at[1] - was[1])
        left = math.exp(-CATCH_UP_PER_SECOND * seconds) * (math.hypot(*offset) <= furthest)
        self._last[key] = at, step, (offset := (offset[0] * left, offset[1] * left))
        return offset
