"""Tap the shapes in order of their corners. A slip brings them all back."""

from collections.abc import Iterator

from blockbuddies.components.black import GREY, WHITE, Piece
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.kit import (
    Grid,
    disc,
    polar,
    polygon,
    tap,
)
from blockbuddies.systems.black.level import Gesture, Level

GRID = Grid(3, 3, 310)
CORNERS = (5, 0, 7, 3, 8, 1, 6, 2, 4)  # of the shape in each cell
RADIUS = 128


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

    name = "Count"
    nudge = "Begin with the one that has none."
    rule = "Tap the shapes in order of their corners, from none to eight."
    start = 0

    def pieces(self, state: int) -> Iterator[Piece]:
        for cell, corners in zip(GRID.cells, CORNERS, strict=True):
            if corners >= state:
                outline, points = _outline(corners, GRID.at(cell))
                yield polygon(outline, WHITE, corners, live=True)
                yield from (disc(point, 13, GREY, corners) for point in points)

    def press(self, state: int, key: int, at: Spot) -> int:
        return state + 1 if key == state else 0

    def solved(self, state: int) -> bool:
        return state == len(CORNERS)

    def hint(self, state: int) -> Gesture:
        return tap(GRID.at(GRID.cells[CORNERS.index(state)]))
