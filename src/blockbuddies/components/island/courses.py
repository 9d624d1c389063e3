"""How far every place on a course is from its goal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from blockbuddies.components.island import CELL, Cell, Position, middle_of


class Foothold(NamedTuple):
    """Somewhere to stand, from which a way leads to the goal."""

    left: int  # tenths of a cell along the shortest way
    cell: Cell
    y: int

    @property
    def place(self) -> tuple[int, int, int]:
        return *middle_of(self.cell), self.y


@dataclass(frozen=True, slots=True)
class CourseMap:
    footholds: Mapping[Cell, tuple[Foothold, ...]]
    onward: Mapping[Foothold, Foothold]  # the next along that way
    toys: Mapping[Cell, str]

    def under(self, at: Position) -> Foothold | None:
        return next(
            (each for each in self.footholds.get(at.cell, ()) if abs(each.y - at.y) <= CELL // 2), None
        )

    def way_from(self, start: Foothold, legs: int = 9999) -> list[Foothold]:
        way = [start]
        while len(way) <= legs and (following := self.onward.get(way[-1])):
            way.append(following)
        return way
