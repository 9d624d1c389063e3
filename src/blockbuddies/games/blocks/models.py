"""Models: coloured cells that make a picture of something."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from blockbuddies.assets import asset
from blockbuddies.components.blocks import LAYERS, WIDTH, distance
from blockbuddies.components.blocks.events import Cell

Across = Annotated[int, Meta(ge=0, lt=WIDTH)]
Layer = Annotated[int, Meta(ge=0, lt=LAYERS)]
Paint = Literal["sky", "mint", "sun", "berry"]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
CELLS = WIDTH * LAYERS * WIDTH

_LETTERS: dict[str, Paint] = {"S": "sky", "M": "mint", "U": "sun", "B": "berry"}


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    cells: Annotated[tuple[tuple[Across, Layer, Across, Paint], ...], Meta(min_length=1, max_length=CELLS)]
    par: Annotated[int, Meta(ge=1, le=20 * CELLS)]  # presses

    def __post_init__(self) -> None:
        refuse_twins(self.cells)

    @property
    def colors(self) -> dict[Cell, Paint]:
        return {(x, y, z): color for x, y, z, color in self.cells}


def refuse_twins(rows: Iterable[tuple[object, ...]]) -> None:
    """Each row begins with its cell."""
    cells = [row[:3] for row in rows]
    if len(set(cells)) < len(cells):
        raise ValueError("two blocks are in one cell")


def model_of(name: str, colors: Mapping[Cell, Paint]) -> Model:
    return Model(name, tuple((*cell, color) for cell, color in sorted(colors.items())), _par(colors))


def drawn(drawing: str) -> dict[Cell, Paint]:
    """A drawing shows the front, top row first. Drawings side by side are slices from front to back."""
    rows = [row.split() for row in reversed(drawing.strip().splitlines())]
    return {
        (x, y, z): _LETTERS[letter]
        for y, slices in enumerate(rows)
        for z, letters in enumerate(reversed(slices))
        for x, letter in enumerate(letters)
        if letter != "."
    }


@cache
def blueprints() -> tuple[Model, ...]:
    drawings = tomllib.loads(asset("blueprints", "models.toml").read_text("utf-8"))
    return tuple(model_of(name, _centered(drawn(drawing))) for name, drawing in drawings.items())


def _centered(colors: Mapping[Cell, Paint]) -> dict[Cell, Paint]:
    dx, dz = ((WIDTH - 1 - max(cell[axis] for cell in colors)) // 2 for axis in (0, 2))
    return {(x + dx, y, z + dz): color for (x, y, z), color in colors.items()}


def _par(colors: Mapping[Cell, Paint]) -> int:
    """The presses of an orderly builder, who goes to and fro along the rows of each slice."""
    route = sorted(colors, key=lambda c: (c[2], c[1] * (-1) ** c[2], c[0] * (-1) ** (c[1] + c[2])))
    return len(route) + sum(distance(a, b) + (colors[a] != colors[b]) for a, b in pairwise(route))
