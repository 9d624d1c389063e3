"""Things of rounded boxes, as the flat pictures that a phone draws."""

import math
from collections.abc import Iterable

from blockbuddies.controls.phone.types import Piece
from blockbuddies.core.color import Color, css
from blockbuddies.core.shapes import Box


def picture_of(boxes: Iterable[Box], color: Color, degrees: float = 0) -> tuple[Piece, ...]:
    """Seen from the front and from some `degrees` above. `color` is for the boxes that have none."""
    upright, flat = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    pieces = []
    for box in boxes:
        width, height, depth = (size * squash for size, squash in zip(box.size, box.squash, strict=True))
        if degrees and _crosswise(box.turn[0]):
            height, depth = depth, height
        if degrees and _crosswise(box.turn[1]):
            width, depth = depth, width
        radius = min(box.radius, min(box.size) / 2) * box.squash[0]
        # A ball looks the same from every side, and a box shows its top as well as its front.
        combine = math.hypot if 2 * radius >= width else lambda front, top: front + top
        place = box.at[0], flat * box.at[2] - upright * box.at[1]
        x, y, width, height, radius = (
            round(each, 2) for each in (*place, width, combine(upright * height, flat * depth), radius)
        )
        fill = css(box.color or color)
        pieces.append(Piece(x, y, width, height, radius, -round(box.turn[2]), fill, box.outline > 0, box.cut))
    return tuple(pieces)


def _crosswise(degrees: float) -> bool:
    return 45 < degrees % 180 < 135
