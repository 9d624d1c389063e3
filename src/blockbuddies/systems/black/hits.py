"""Which piece is under a point."""

import math
from collections.abc import Sequence
from itertools import pairwise

from blockbuddies.components.black import Box, Piece, Polygon, Shape
from blockbuddies.components.black.events import Spot

MARGIN = 26  # a piece takes presses this far beyond its edge, unless another is nearer


def piece_at(pieces: Sequence[Piece], at: Spot) -> Piece | None:
    """The top live piece that covers the point, or else the nearest within the margin."""
    gaps = [(max(0, gap(piece.shape, at)), -layer) for layer, piece in enumerate(pieces) if piece.live]
    nearest, layer = min(gaps, default=(math.inf, 0))
    return pieces[-layer] if nearest <= MARGIN else None


def gap(shape: Shape, at: Spot) -> float:
    """How far a point is outside a shape; negative inside."""
    x, y = at[0] - shape.at[0], at[1] - shape.at[1]
    if isinstance(shape, Box):
        cos, sin = math.cos(shape.angle), math.sin(shape.angle)
        radius = min(shape.radius, shape.size[0] / 2, shape.size[1] / 2)
        past_x = abs(x * cos + y * sin) - shape.size[0] / 2 + radius
        past_y = abs(y * cos - x * sin) - shape.size[1] / 2 + radius
        return math.hypot(max(past_x, 0), max(past_y, 0)) + min(max(past_x, past_y), 0) - radius
    if isinstance(shape, Polygon):
        sides = list(pairwise([*shape.corners, shape.corners[0]]))
        crossed = [(a, b) for a, b in sides if (a[1] > at[1]) != (b[1] > at[1])]
        inside = sum(at[0] < a[0] + (at[1] - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in crossed) % 2
        return min(distance_to_segment(at, a, b) for a, b in sides) * (-1 if inside else 1)
    return math.hypot(x, y) - shape.size / 2


def distance_to_segment(at: Spot, a: Spot, b: Spot) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = min(1, max(0, ((at[0] - a[0]) * dx + (at[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)))
    return math.dist(at, (a[0] + dx * along, a[1] + dy * along))
