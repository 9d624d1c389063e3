"""An arena is a drawn map. This checks one and turns it into platforms, zones and starting places."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import Annotated, Literal

from msgspec import Meta, Struct

from blockbuddies.components.tag import Platform, Zone
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.language import N_

PLATFORMS = {"#": "plain", "^": "spring", "<": "belt_left", ">": "belt_right", "*": "syrup"}
ZONES = {"~": "water", "|": "updraft", "A": "portal_a", "B": "portal_b"}
PORTALS = "AB"
STARTS = "12345678"
SMALL_GROUP = 4  # the seats for which a map must give starts, if its game has them
AIR = "."
SYMBOLS = AIR + "".join([*PLATFORMS, *ZONES]) + STARTS
WIDTHS, HEIGHTS = range(16, 49), range(9, 28)
LONGEST_NAME = 24
HEADROOM = 2  # rows at the top with no platform or portal, so that a body fits under the ceiling

Look = Literal["checker", "factory", "space", "volcano", "reef", "candy", "meadow", "ruins", "beach", "snow"]


Place = tuple[int, int]  # a column of the map, and a row from 0 at the top


class MapError(ValueError):
    def __init__(self, row: int, cause: str, advice: str = "", places: Sequence[Place] = ()) -> None:
        """`cause` is for someone with the file, and `advice` for someone who sees the `places` marked."""
        super().__init__(f"row {row + 1} of the map {cause}")
        self.row, self.advice, self.places = row, advice, places


class ArenaDrawing(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A map of the right size and symbols, which may not be fit to play yet."""

    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    look: Look
    map: tuple[str, ...]  # rows, the top one first
    featured: bool = False  # a match's first draw of an arena gives this one

    def __post_init__(self) -> None:
        _check_shape(self.map)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.map[0]), len(self.map)

    def places_of(self, symbols: Container[str]) -> list[Place]:
        return [
            (x, row) for row, line in enumerate(self.map) for x, each in enumerate(line) if each in symbols
        ]

    def mistakes(self) -> Iterator[MapError]:
        """The mistakes that can be found without trying any jump."""
        rows, floor = self.map, len(self.map) - 1
        if high := [place for place in self.places_of({*PLATFORMS, *PORTALS}) if place[1] < HEADROOM]:
            cause = "is too near the ceiling for a platform or a portal"
            yield MapError(high[0][1], cause, N_("This is too near the ceiling."), high)
        if gaps := [(x, floor) for x, symbol in enumerate(rows[floor]) if symbol not in PLATFORMS]:
            yield MapError(
                floor, "is the floor, and must have no gap", N_("The floor must have no gap."), gaps
            )
        for mark in PORTALS + STARTS:
            places, wanted = self.places_of(mark), 1 if mark in STARTS else 2
            if places and len(places) != wanted:
                cause = f"has {mark}, of which the map needs {wanted} but has {len(places)}"
                advice = (
                    N_("This portal needs a twin.")
                    if len(places) < wanted
                    else N_("There are too many of these.")
                )
                yield MapError(places[-1][1], cause, advice, places)
            for x, row in places:
                if row < floor and rows[row + 1][x] not in PLATFORMS:
                    cause = f"has {mark} in mid-air; it must stand on a platform"
                    yield MapError(row, cause, N_("This must stand on a platform."), [(x, row)])

    def missing_starts(self, seats: int) -> Iterator[MapError]:
        for number in STARTS[: min(seats, SMALL_GROUP)]:
            if not self.places_of(number):
                cause = f"begins a map that has no start {number}, but this game seats {seats}"
                # Translators: a place in the arena at which to start.
                yield MapError(
                    0, cause, N_("Player {number} needs a start.", number=number), self._free_place()
                )

    def terrain(self) -> Layout:
        pieces = self.pieces()
        platforms = tuple(piece for piece in pieces if isinstance(piece, Platform))
        return Layout(self.size, platforms, tuple(piece for piece in pieces if isinstance(piece, Zone)))

    def _free_place(self) -> list[Place]:
        """A place where a missing start could go, as a list of one to mark."""
        taken = [(x, len(self.map) - 1 - row) for x, row in self.places_of(STARTS)]
        x, y = self._loneliest(taken or [(self.size[0] // 2, self.size[1])])
        return [(x, max(0, len(self.map) - 1 - y))]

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


class Arena(ArenaDrawing, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A drawing with no mistake that can be seen."""

    def __post_init__(self) -> None:
        _check_shape(self.map)
        for mistake in self.mistakes():
            raise mistake

    @property
    def made_for_a_crowd(self) -> bool:
        return STARTS[SMALL_GROUP] in "".join(self.map)

    def starts(self, seats: int) -> list[tuple[int, int]]:
        """The tile in which each seat starts."""
        found = {symbol: (left, y) for symbol, left, _, y in self._runs()}
        for mistake in self.missing_starts(seats):
            raise mistake
        for number in STARTS[:seats]:
            if number not in found:
                found[number] = self._loneliest([found[each] for each in STARTS if each in found])
        return [found[number] for number in STARTS[:seats]]


def _stacked(upper: Zone, lower: Zone) -> bool:
    alike = (upper.kind, upper.left, upper.right) == (lower.kind, lower.left, lower.right)
    return alike and upper.bottom == lower.top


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
