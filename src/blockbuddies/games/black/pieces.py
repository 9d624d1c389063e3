"""What a level is drawn with: shapes, and a grid to lay them out on."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product

from blockbuddies.components.black import BLACK, GREY, Box, Piece, Polygon, Words
from blockbuddies.components.black.events import Spot
from blockbuddies.games.black.geometry import between, polar

Cell = tuple[int, int]  # column, row
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def box(
    at: Spot,
    size: Spot,
    shade: float,
    key: Hashable = None,
    *,
    radius: float = 14,
    angle: float = 0,
    live: bool = False,
) -> Piece:
    return Piece(Box(at, size, radius, angle), shade, key, live)


def disc(at: Spot, radius: float, shade: float, key: Hashable = None, *, live: bool = False) -> Piece:
    return box(at, (2 * radius, 2 * radius), shade, key, radius=radius, live=live)


def frame(
    at: Spot, size: Spot, key: Hashable = None, *, radius: float = 14, width: float = 4, live: bool = False
) -> Piece:
    return Piece(Box(at, size, radius, hollow=width), GREY, key, live)


def ring(at: Spot, radius: float, key: Hashable = None, *, width: float = 4, live: bool = False) -> Piece:
    return frame(at, (2 * radius, 2 * radius), key, radius=radius, width=width, live=live)


def line(a: Spot, b: Spot, width: float, shade: float, key: Hashable = None, *, live: bool = False) -> Piece:
    angle = math.atan2(b[1] - a[1], b[0] - a[0])
    return box(
        between(a, b, 0.5), (math.dist(a, b) + width, width), shade, key, radius=width, angle=angle, live=live
    )


def polygon(corners: Iterable[Spot], shade: float, key: Hashable = None, *, live: bool = False) -> Piece:
    return Piece(Polygon(tuple(corners)), shade, key, live)


def words(at: Spot, text: str, size: float, shade: float, key: Hashable = None) -> Piece:
    return Piece(Words(at, text, size), shade, key)


def arrow(
    at: Spot, turns: float, shade: float = GREY, key: Hashable = None, size: float = 24
) -> Iterator[Piece]:
    """A small chevron that points the way that `polar` would go."""
    tip = polar(size / 3, turns, at)
    for side in (-0.375, 0.375):
        yield line(tip, polar(size, turns + side, tip), size * 0.3, shade, key)


def clue(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """The same pieces, hidden until the player asks for a hint."""
    return (replace(piece, clue=True) for piece in pieces)


def trail(points: Iterable[Spot], width: float, shade: float, name: str) -> Iterator[Piece]:
    """A line through points. Each stretch is keyed by its place, so it fades and does not slide."""
    return (line(a, b, width, shade, (name, a, b)) for a, b in pairwise(points))


def tally(at: Spot, left: int, of: int) -> Iterator[Piece]:
    """Dots that show how many moves are left. A spent one is crossed out."""
    for number in range(of):
        place, key = (at[0] + (number - (of - 1) / 2) * 64, at[1]), ("tally", number)
        yield disc(place, 20, GREY if number < left else BLACK, key)
        if number >= left:
            for way in (0.125, 0.375):
                yield line(polar(20, way, place), polar(-20, way, place), 7, GREY, key)


def restart_sign(at: Spot) -> Iterator[Piece]:
    """A large round arrow, over a puzzle that has run out of moves."""
    yield disc(at, 150, BLACK, "again")
    yield ring(at, 150, "again", width=6)
    yield from trail((polar(80, 0.12 + step / 24, at) for step in range(21)), 24, GREY, "again")
    tip = polar(80, 0.97, at)
    yield polygon((polar(44, 0.22 + corner / 3, tip) for corner in range(3)), GREY, "again")


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    pitch: float
    center: Spot = (0, 0)

    @staticmethod
    def fitting(drawing: str, side: float, center: Spot = (0, 0)) -> "Grid":
        """The grid of a drawing, whose longer side is as given."""
        rows = drawing.split()
        return Grid(len(rows[0]), len(rows), side / max(len(rows[0]), len(rows)), center)

    @property
    def cells(self) -> list[Cell]:
        return [(x, y) for y, x in product(range(self.rows), range(self.columns))]

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def at(self, cell: Spot) -> Spot:
        x, y = cell[0] - (self.columns - 1) / 2, cell[1] - (self.rows - 1) / 2
        return self.center[0] + x * self.pitch, self.center[1] + y * self.pitch

    def cell_at(self, at: Spot) -> Cell:
        left, top = self.at((0, 0))
        return round((at[0] - left) / self.pitch), round((at[1] - top) / self.pitch)

    def tile(self, cell: Cell, shade: float, *, live: bool = False) -> Piece:
        side = self.pitch * 0.92
        return box(self.at(cell), (side, side), shade, cell, radius=self.pitch / 9, live=live)


def neighbors(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES]


def marked(drawing: str, symbols: str) -> dict[Cell, str]:
    """The cells of a drawing that hold any of some symbols."""
    rows = enumerate(drawing.split())
    return {(x, y): symbol for y, row in rows for x, symbol in enumerate(row) if symbol in symbols}
