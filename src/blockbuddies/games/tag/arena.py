"""An arena is a drawn map. This checks one and turns it into platforms, zones and starting places."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product
from typing import Annotated, Literal

from msgspec import Meta, Struct

from blockbuddies.components.tag import Platform, Zone

PLATFORMS = {"#": "plain", "^": "spring", "<": "belt_left", ">": "belt_right", "*": "syrup"}
ZONES = {"~": "water", "|": "updraft", "A": "portal_a", "B": "portal_b"}
STARTS = "12345678"
SMALL_GROUP = 4  # the seats for which a map must give starts, if its game has them
AIR = "."
SYMBOLS = AIR + "".join([*PLATFORMS, *ZONES]) + STARTS
WIDTHS, HEIGHTS = range(16, 49), range(9, 28)
LONGEST_NAME = 24
HEADROOM = 2  # rows at the top with no platform or portal, so that a body fits under the ceiling

Look = Literal["checker", "factory", "space", "volcano", "reef", "candy", "meadow", "ruins", "beach", "snow"]


class MapError(ValueError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(f"row {row + 1} of the map {cause}")
        self.row = row  # from 0 at the top


class Arena(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    look: Look
    map: tuple[str, ...]  # rows, the top one first
    featured: bool = False  # a match's first draw of an arena gives this one

    def __post_init__(self) -> None:
        _check_shape(self.map)
        _check_marks(self.map)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.map[0]), len(self.map)

    @property
    def made_for_a_crowd(self) -> bool:
        return STARTS[SMALL_GROUP] in "".join(self.map)

    def starts(self, seats: int) -> list[tuple[int, int]]:
        """The tile in which each seat starts."""
        found = {symbol: (left, y) for symbol, left, _, y in self._runs()}
        if missing := [number for number in STARTS[: min(seats, SMALL_GROUP)] if number not in found]:
            raise MapError(0, f"begins a map that has no start {missing[0]}, but this game seats {seats}")
        for number in STARTS[:seats]:
            found[number] = found.get(number) or self._loneliest(
                [found[each] for each in STARTS if each in found]
            )
        return [found[number] for number in STARTS[:seats]]

    def pieces(self) -> list[Platform | Zone]:
        pieces: list[Platform | Zone] = []
        for symbol, left, right, y in self._runs():
            if symbol in PLATFORMS:
                pieces.append(Platform(PLATFORMS[symbol], left, right, top=y + 1))
            elif symbol in ZONES:
                zone = Zone(ZONES[symbol], left, right, y, y + 1)
                for above in [old for old in pieces if isinstance(old, Zone) and _stacked(old, zone)]:
                    pieces.remove(above)
                    zone = replace(zone, top=above.top)
                pieces.append(zone)
        return pieces

    def _loneliest(self, taken: list[tuple[int, int]]) -> tuple[int, int]:
        """The place to stand that is furthest from these, for a start that the map does not give."""
        width, height = self.size
        places = [
            (x, height - 1 - row)
            for row, x in product(range(height - 1), range(width))
            if self.map[row][x] == AIR and self.map[row + 1][x] == "#"
        ]
        return max(
            places or taken, key=lambda place: min(abs(place[0] - x) + abs(place[1] - y) for x, y in taken)
        )

    def _runs(self) -> Iterator[tuple[str, int, int, int]]:
        """Each run of one symbol, with its left, right and y."""
        for y, row in zip(reversed(range(len(self.map))), self.map, strict=True):
            left = 0
            for symbol, run in groupby(row):
                right = left + len(list(run))
                yield symbol, left, right, y
                left = right


def _stacked(upper: Zone, lower: Zone) -> bool:
    return (upper.kind, upper.left, upper.right, upper.bottom) == (
        lower.kind,
        lower.left,
        lower.right,
        lower.top,
    )


def _check_shape(rows: tuple[str, ...]) -> None:
    for number, row in enumerate(rows):
        if "\t" in row:
            raise MapError(number, f"has a tab, which could be any width; draw air with {AIR} or spaces")
        if strange := [symbol for symbol in row if symbol not in SYMBOLS]:
            raise MapError(number, f"has {strange[0]!r}, which is none of {SYMBOLS}")
        if not row and len(rows) > 1:
            raise MapError(number, f"is a blank line; remove it, or fill it with {AIR}")
    if len(rows) not in HEIGHTS:
        raise MapError(0, f"is the first of {len(rows)}, but there must be {HEIGHTS[0]} to {HEIGHTS[-1]}")
    if len(rows[0]) not in WIDTHS:
        raise MapError(0, f"is {len(rows[0])} wide, but must be {WIDTHS[0]} to {WIDTHS[-1]}")
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise MapError(number, f"is {len(row)} wide, but row 1 is {len(rows[0])}")
        if number < HEADROOM and set(row) & {*PLATFORMS, "A", "B"}:
            raise MapError(number, "is too near the ceiling for a platform or a portal")
    if not set(rows[-1]) <= set(PLATFORMS):
        raise MapError(len(rows) - 1, "is the floor, and must have no gap")


def _check_marks(rows: tuple[str, ...]) -> None:
    for mark in "AB" + STARTS:
        places = [
            (number, x) for number, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == mark
        ]
        wanted = 1 if mark in STARTS else 2
        if places and len(places) != wanted:
            raise MapError(
                places[-1][0], f"has {mark}, of which the map needs {wanted} but has {len(places)}"
            )
        for number, x in places:
            if rows[number + 1][x] not in PLATFORMS:
                raise MapError(number, f"has {mark} in mid-air; it must stand on a platform")
