"""Tap the shapes in order of their corners. A slip brings them all back."""

import math
from collections.abc import Iterator

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.core.language import N_, NC_
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.moves import tap
from blockbuddies.games.black.pieces import Grid, clue, disc, polygon
from blockbuddies.systems.black.level import Gesture, Level

RADIUS = 128
# Everyday shapes, by their count of corners. Those that point inwards count too.
ODD_SHAPES: dict[int, tuple[Spot, ...]] = {
    4: ((0, -120), (110, 110), (0, 50), (-110, 110)),
    5: ((-110, -110), (110, -110), (110, 110), (0, 50), (-110, 110)),
    6: ((-110, -110), (30, -110), (30, -30), (110, -30), (110, 110), (-110, 110)),
    7: ((0, -125), (120, 10), (55, 10), (55, 115), (-55, 115), (-55, 10), (-120, 10)),
}


def _outline(corners: int, at: Spot) -> tuple[list[Spot], list[Spot]]:
    """A shape's outline, and its corners."""
    if corners == 0:
        return [polar(RADIUS * 0.9, step / 48, at) for step in range(48)], []
    if corners == 1:
        middle = (at[0], at[1] + 30)
        tip = polar(150, 0, middle)
        return [tip, *(polar(92, 0.145 + 0.71 * step / 36, middle) for step in range(37))], [tip]
    if corners == 2:
        dome = [polar(RADIUS, step / 56 - 0.25, (at[0], at[1] + 58)) for step in range(29)]
        return dome, [dome[0], dome[-1]]
    points = [polar(RADIUS, step / corners, (at[0], at[1] + 24 * (corners == 3))) for step in range(corners)]
    return points, points


class Count(Level[int]):
    """The state is how many have gone."""

    # Translators: to count corners.
    name = NC_("puzzle", "Count")
    nudge = N_("Begin with the one that has none.")
    rule = N_("Tap the shapes in order of their corners, beginning with none.")
    start = 0

    def __init__(self, *corners: int, odd: bool = False) -> None:
        """The corners of the shape in each cell."""
        side = math.isqrt(len(corners))
        self._grid, self._odd, self._order = Grid(side, side, 310), odd, sorted(corners)
        self._places = {
            count: self._grid.at(cell) for count, cell in zip(corners, self._grid.cells, strict=True)
        }

    def pieces(self, state: int) -> Iterator[Piece]:
        for corners, (x, y) in self._places.items():
            if corners in self._order[state:]:
                outline, points = _outline(corners, (x, y))
                if self._odd:
                    outline = points = [(x + dx, y + dy) for dx, dy in ODD_SHAPES[corners]]
                yield polygon(outline, WHITE, corners, live=True)
                dots = (disc(point, 13, GREY, corners) for point in points)
                yield from clue(dots) if self._odd else dots

    def press(self, state: int, key: int, at: Spot) -> int:
        return state + 1 if key == self._order[state] else 0

    def solved(self, state: int) -> bool:
        return state == len(self._order)

    def hint(self, state: int) -> Gesture:
        return tap(self._places[self._order[state]])


FIRST_EDITION = Count(5, 0, 7, 3, 8, 1, 6, 2, 4)
STAGES = (
    Count(2, 0, 1, 3),
    FIRST_EDITION,
    Count(6, 7, 4, 5, odd=True).hinted(
        N_("A dent is a corner too."),
        N_("Count every corner, those that point inwards as well, and go from the fewest."),
    ),
)
