"""An arena: a terrain drawn as a map of letters, with a key to them. docs/reference.md has the format."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from blockbuddies.components.island import CELLS, HOLE, SIDE, Cell, Marker, Terrain, Tile, cell_at
from blockbuddies.core.names import LONGEST_NAME
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.pieces import PIECES
from blockbuddies.island.toys import TOYS

WIDEST, TALLEST = 64, 16  # cells: of a map, and of a letter's stack with its raised ground
MOST_LETTERS = 1400  # more than a course has columns
LONGEST_CODE = 40_000  # so that the largest arena still fits in one message between homes
DIGITS = "0123456789abcdef"
FACINGS = ("front", "right", "back", "left")  # towards which a slope falls, by its turn
MARKS = ("start", "item", "bricks", "goal", "pad", "flag", "checkpoint", "scenery", *TOYS)
CLIFF = Tile("wood")  # under raised ground


class Legend(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a letter stands for."""

    ground: str = "grass"  # or water, or a paint
    stack: tuple[str, ...] = ()  # from the ground up: air, or a paint with any piece and facing
    mark: str = ""  # any of MARKS, with spaces between
    facing: str = "front"  # the way that its marks point


USUAL_KEY = {".": Legend(), "~": Legend("water"), "S": Legend(mark="start"), "?": Legend(mark="item")}


class Arena(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    known_marks: ClassVar[tuple[str, ...]] = MARKS
    most_columns: ClassVar[int] = WIDEST

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    map: str
    key: Annotated[dict[str, Legend], Meta(max_length=MOST_LETTERS)] = {}
    setting: Literal["", "day", "sunset", "winter", "night", "volcano", "bath"] = ""  # or the game's own
    walls: bool = False
    heights: str = ""  # a second map, of how many cells each one's ground is raised by, from 0 to f
    maker: Annotated[str, Meta(max_length=LONGEST_NAME)] | None = None  # if a player made it; it may be empty
    pitch: Annotated[int, Meta(ge=0, le=80)] = 0  # degrees down, if the usual camera would hide too much
    code: Annotated[str, Meta(max_length=LONGEST_CODE)] = ""  # of the build or course that it was made of

    def __post_init__(self) -> None:
        if not f"{self.name}{self.maker}".isprintable():
            raise ValueError("its name must be one line of plain text")
        for letter, legend in self.key.items():
            try:
                _check(letter, legend, self.known_marks)
            except ValueError as error:
                raise ValueError(f"{letter[:8]!r} in the key {error}") from None
        rows = self.map.split()
        if not rows or len(rows) > WIDEST or len(rows[0]) > self.most_columns:
            raise ValueError(f"the map must have 1 to {WIDEST} rows and 1 to {self.most_columns} columns")
        for number, row in enumerate(rows, start=1):
            if len(row) != len(rows[0]):
                raise ValueError(
                    f"row {number} of the map has {len(row)} letters, but row 1 has {len(rows[0])}"
                )
        for cell, letter in self._letters():
            if letter not in self.key and letter not in USUAL_KEY:
                raise ValueError(f"{letter!r} at {self.where(cell)} is not in the key")
        if self.heights:
            self._check_heights()

    def terrain(self) -> Terrain:
        """A new terrain each time. The map lies in the middle of the plate, and the rest is water."""
        key = USUAL_KEY | self.key
        grounds = {letter: _ground(legend.ground) for letter, legend in key.items()}
        stacks = {letter: tuple(map(_tile, legend.stack)) for letter, legend in key.items() if legend.stack}
        letters = dict(self._letters())
        terrain = Terrain(
            self.walls,
            dict.fromkeys(CELLS, HOLE) | {cell: grounds[letter] for cell, letter in letters.items()},
            {cell: stacks[letter] for cell, letter in letters.items() if letter in stacks},
        )
        for cell, digit in self._letters(self.heights):
            if (height := DIGITS.index(digit)) and not (ground := grounds[letters[cell]]).hole:
                terrain.tiles[cell] = CLIFF
                terrain.columns[cell] = (*[CLIFF] * (height - 1), ground, *terrain.columns.get(cell, ()))
        terrain.columns.setdefault((0, 0), ())  # with no column at all, it would be a plate with no sides
        terrain.paint_all(lambda cell: terrain.tiles.get(cell, HOLE))
        terrain.markers = tuple(
            Marker(mark, cell, terrain.height(cell) or 0, FACINGS.index(key[letter].facing))
            for cell, letter in letters.items()
            for mark in key[letter].mark.split()
        )
        return terrain

    def where(self, cell: Cell) -> str:
        """A cell's place in the map, for a message."""
        left, top = self.corner
        return f"row {cell[1] - top + 1}, column {cell[0] - left + 1} of the map"

    def _check_heights(self) -> None:
        if [len(row) for row in self.heights.split()] != [len(row) for row in self.map.split()]:
            raise ValueError("the heights must have as many rows and columns as the map")
        for (cell, digit), (_, letter) in zip(self._letters(self.heights), self._letters(), strict=True):
            if digit not in DIGITS:
                raise ValueError(f"the height {digit!r} at {self.where(cell)} is not one of {DIGITS}")
            if DIGITS.index(digit) + len((USUAL_KEY | self.key)[letter].stack) > TALLEST:
                raise ValueError(f"what stands at {self.where(cell)} is over the limit of {TALLEST} high")

    @property
    def corner(self) -> Cell:
        """The cell of the map's first letter."""
        rows = self.map.split()
        return (SIDE - len(rows[0])) // 2, (SIDE - len(rows)) // 2

    def _letters(self, other_map: str | None = None) -> Iterator[tuple[Cell, str]]:
        left, top = self.corner
        for z, row in enumerate((self.map if other_map is None else other_map).split(), start=top):
            for x, letter in enumerate(row, start=left):
                yield (x, z), letter


def require_marks(terrain: Terrain, marks: Mapping[str, range]) -> None:
    """Raises ValueError unless so many cells have each mark."""
    for mark, counts in marks.items():
        if (found := len(terrain.marked(mark))) not in counts:
            wanted = f"{counts[0]} or more" if len(counts) > 1 else counts[0]
            raise ValueError(f"this game needs {wanted} of the mark {mark!r}, but the map has {found}")


def require_flat_ground(arena: Arena, terrain: Terrain, places: Sequence[tuple[int, int, int]]) -> None:
    """Raises ValueError unless the box round the places is bare ground, where a `Walking` buddy can go."""
    columns, rows = zip(*(cell_at(x, z) for x, z, _ in places), strict=True)
    for row in range(min(rows), max(rows) + 1):
        for column in range(min(columns), max(columns) + 1):
            if terrain.height((column, row)) != 0:
                raise ValueError(f"the ground at {arena.where((column, row))} must be bare and level")


def at_least(count: int) -> range:
    return range(count, WIDEST * WIDEST + 1)


@lru_cache(maxsize=2 * MOST_LETTERS)
def _check(letter: str, legend: Legend, known_marks: tuple[str, ...]) -> None:
    if len(letter) != 1:
        raise ValueError("must be one letter")
    if len(legend.stack) > TALLEST:
        raise ValueError(f"is stacked over the limit of {TALLEST} high")
    _known(legend.facing, "facing", FACINGS)
    marks = legend.mark.split()
    for mark in marks:
        _known(mark, "mark", known_marks)
    if len(set(marks)) < len(marks):
        raise ValueError("has a mark twice")
    alone = Terrain(tiles={(0, 0): _ground(legend.ground)}, columns={(0, 0): tuple(map(_tile, legend.stack))})
    if marks and not alone.solids((0, 0)):
        raise ValueError("has a mark, but nothing to stand on")


def _ground(word: str) -> Tile:
    word = _known(word, "ground", ("grass", "water", *PAINTS))
    return HOLE if word == "water" else Tile("" if word == "grass" else word)


@lru_cache(maxsize=2048)
def _tile(words: str) -> Tile:
    parts = words.split() or [""]
    paint, piece, facing, *more = (*parts, *("cube", "front")[len(parts) - 1 :])
    if more:
        raise ValueError(f"has {words[:40]!r}, which is more than a paint, a piece and a facing")
    if _known(paint, "color", ("air", "grass", *PAINTS)) == "air":
        return HOLE
    turn = FACINGS.index(_known(facing, "facing", FACINGS))
    return Tile("" if paint == "grass" else paint, piece=_known(piece, "piece", PIECES), turn=turn)


def _known(word: str, what: str, choices: tuple[str, ...]) -> str:
    if word not in choices:
        raise ValueError(f"has the {what} {word[:20]!r}; choose from {', '.join(choices)}")
    return word
