"""Flat geometry: y runs down from the top left, in units that scale with the window."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from blockbuddies.render.tiers import Tier

Point = tuple[float, float]

# Every layout fits one of these two pages, and the window holds at least one of them whole.
WIDE_PAGE = (1120, 700)
TALL_PAGE = (420, 746)


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def union(cls, rects: Iterable["Rect"]) -> Self:
        """The smallest rectangle that holds them all."""
        return cls.around(corner for rect in rects for corner in rect.corners)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Anticlockwise on screen, from the top left."""
        left, top, right, bottom = self
        return (left, top), (left, bottom), (right, bottom), (right, top)

    def inset(self, by: float) -> "Rect":
        return Rect(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def scaled(self, by: float) -> "Rect":
        return Rect(self.left * by, self.top * by, self.right * by, self.bottom * by)


@dataclass(frozen=True)
class Viewport:
    pixels: tuple[int, int]
    tier: Tier = Tier.SMOOTH

    @property
    def samples(self) -> int:
        """Along each side of a pixel, on the board: 2 is smooth and 1 is quick."""
        return 1 if self.tier is Tier.QUICK else 2

    @property
    def scale(self) -> float:
        """Pixels to the unit."""
        width, height = self.pixels
        return max(min(width / page[0], height / page[1]) for page in (WIDE_PAGE, TALL_PAGE))

    @property
    def area(self) -> Rect:
        return Rect(0, 0, *self.pixels).scaled(1 / self.scale)

    @property
    def wide(self) -> bool:
        return self.area.width >= 0.85 * WIDE_PAGE[0]
