"""Models: coloured cells that make a picture of something."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from blockbuddies.assets import asset
from blockbuddies.components.blocks import LAYERS, PAINTS, WIDTH, Block, distance
from blockbuddies.components.blocks.events import Cell, Stroke
from blockbuddies.core.names import LONGEST_NAME
from blockbuddies.core.pieces import CUBE, PIECES
from blockbuddies.systems.blocks.strokes import planned

Across = Annotated[int, Meta(ge=0, lt=WIDTH)]
Layer = Annotated[int, Meta(ge=0, lt=LAYERS)]
Turn = Annotated[int, Meta(ge=0, le=3)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Maker = Annotated[str, Meta(max_length=LONGEST_NAME)]  # the name that they chose, if any
CELLS = WIDTH * LAYERS * WIDTH

_LETTERS: dict[str, str] = {"S": "sky", "M": "mint", "U": "sun", "B": "berry"}


class ModelRow(NamedTuple):
    x: Across
    y: Layer
    z: Across
    color: str
    piece: str = CUBE
    turn: Turn = 0


class BlockRow(NamedTuple):
    """A block as files and reports list it."""

    x: Across
    y: Layer
    z: Across
    owner: Annotated[int, Meta(ge=1, le=4)]
    color: str
    piece: str = CUBE
    turn: Turn = 0

    @property
    def block(self) -> Block:
        return Block(self[:3], *self[3:])

    @property
    def short(self) -> tuple[int | str, ...]:
        """A cube is listed without its piece and turn, as it was before there were others."""
        return self[:5] if self.piece == CUBE else self


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    cells: Annotated[tuple[ModelRow, ...], Meta(min_length=1, max_length=CELLS)]
    par: Annotated[int, Meta(ge=1, le=20 * CELLS)]  # presses

    def __post_init__(self) -> None:
        check_rows(self.cells)

    @property
    def blocks(self) -> dict[Cell, Block]:
        return {row[:3]: Block(row[:3], 1, *row[3:]) for row in self.cells}

    @property
    def colors(self) -> dict[Cell, str]:
        return {row[:3]: row.color for row in self.cells}

    @property
    def paints(self) -> list[str]:
        used = {row.color for row in self.cells}
        return [paint for paint in PAINTS if paint in used]


def check_rows(rows: Sequence[Any], paints: Sequence[str] = PAINTS) -> None:
    """Each row begins with its cell, and has a `color` and a `piece`."""
    if len({row[:3] for row in rows}) < len(rows):
        raise ValueError("two blocks are in one cell")
    for row in rows:
        for what, known in (("color", paints), ("piece", PIECES)):
            if (value := getattr(row, what)) not in known:
                raise ValueError(
                    f"the block at {list(row[:3])} has the {what} {value[:20]!r}, which is unknown"
                )


def model_of(name: str, blocks: Iterable[Block]) -> Model:
    rows = tuple(sorted(ModelRow(*each.cell, each.color, each.piece, each.turn) for each in blocks))
    return Model(name, rows, _par({row[:3]: row.color for row in rows}))


def drawn(drawing: str) -> dict[Cell, str]:
    """A drawing shows the front, top row first. Drawings side by side are slices from front to back."""
    rows = [row.split() for row in reversed(drawing.strip().splitlines())]
    return {
        (x, y, z): _LETTERS[letter]
        for y, slices in enumerate(rows)
        for z, letters in enumerate(reversed(slices))
        for x, letter in enumerate(letters)
        if letter != "."
    }


def built(steps: Iterable[str]) -> dict[Cell, Block]:
    """Each step is a colour, a piece, a turn and one corner or two, as in `red slope 0 1,2,1 5,2,4`."""
    blocks: dict[Cell, Block] = {}
    for step in steps:
        color, piece, turn, *corners = step.split()
        cells = [(int(x), int(y), int(z)) for x, y, z in (corner.split(",") for corner in corners)]
        plan = planned(Stroke("place", cells[0], cells[-1], color, piece, int(turn)), 1, blocks)
        blocks |= {cell: block for cell, block in plan.items() if block}
    return blocks


@cache
def blueprints() -> tuple[Model, ...]:
    sources = tomllib.loads(asset("blueprints", "models.toml").read_text("utf-8"))
    return tuple(model_of(name, _centered(_blocks_of(source))) for name, source in sources.items())


def _blocks_of(source: str | list[str]) -> list[Block]:
    if isinstance(source, list):
        return list(built(source).values())
    return [Block(cell, 1, color) for cell, color in drawn(source).items()]


def _centered(blocks: Sequence[Block]) -> Iterator[Block]:
    dx, dz = ((WIDTH - 1 - max(block.cell[axis] for block in blocks)) // 2 for axis in (0, 2))
    for block in blocks:
        x, y, z = block.cell
        yield replace(block, cell=(x + dx, y, z + dz))


def _par(colors: Mapping[Cell, str]) -> int:
    """The presses of an orderly builder, who goes to and fro along the rows of each slice."""
    route = sorted(colors, key=lambda c: (c[2], c[1] * (-1) ** c[2], c[0] * (-1) ** (c[1] + c[2])))
    return len(route) + sum(distance(a, b) + (colors[a] != colors[b]) for a, b in pairwise(route))
