"""Small pictures in bricks, which assets/drawings.toml holds, and how like them a scribble is."""

import tomllib
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import groupby, product
from typing import NamedTuple

from blockbuddies.assets import asset
from blockbuddies.components.island import Cell
from blockbuddies.core.color import WHITE
from blockbuddies.core.language import NC_
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.shapes import FLAT, Box, Shape

# Translators: things that players draw.
NAMES = (
    NC_("drawing", "House"),
    NC_("drawing", "Tree"),
    NC_("drawing", "Sun"),
    NC_("drawing", "Moon"),
    NC_("drawing", "Fish"),
    NC_("drawing", "Boat"),
    NC_("drawing", "Heart"),
    NC_("drawing", "Flower"),
    NC_("drawing", "Car"),
    NC_("drawing", "Key"),
    NC_("drawing", "Umbrella"),
    NC_("drawing", "Ladder"),
    NC_("drawing", "Cup"),
    NC_("drawing", "Smile"),
    NC_("drawing", "Cat"),
    NC_("drawing", "Snake"),
    NC_("drawing", "Crown"),
    NC_("drawing", "Flag"),
    NC_("drawing", "Glasses"),
    NC_("drawing", "Balloon"),
    NC_("drawing", "Chair"),
    NC_("drawing", "Ice cream"),
    NC_("drawing", "Rocket"),
    NC_("drawing", "Scissors"),
)
SIZE = 9  # the most columns, and rows
PIXEL = 0.28  # cells, on a card
_STRIDE, _MARGIN = 32, 8  # a set of cells is the bits of one number, with room to shift it
_SHIFTS = [_STRIDE * row + column for row, column in product(range(-2, 3), repeat=2)]


class Drawing(NamedTuple):
    name: str
    bricks: tuple[tuple[int, int, str], ...]  # the column, row and paint of each, from its middle


@cache
def drawings() -> tuple[Drawing, ...]:
    """A replay knows them by their order, so neither that nor their number may change."""
    file = tomllib.loads(asset("drawings.toml").read_text("utf-8"))

    def bricks(rows: list[str]) -> tuple[tuple[int, int, str], ...]:
        return tuple(
            (column - len(line) // 2, row - len(rows) // 2, file["key"][letter])
            for row, line in enumerate(rows)
            for column, letter in enumerate(line)
            if letter != "."
        )

    return tuple(Drawing(name, bricks(file["pictures"][name].split())) for name in NAMES)


@cache
def card_shape(drawing: Drawing) -> Shape:
    """An upright card with the picture on it. Bricks of one paint in a row are one box."""
    side = (SIZE + 1.6) * PIXEL
    boxes = [
        Box(
            (0, side / 2, 0), (side + 0.3, side + 0.3, 0.6), None, 0.3, squash=(1, 1, 0.2), sort_at=(0, 0, -9)
        ),
        Box(
            (0, side / 2, 0.02),
            (side, side, 0.4),
            WHITE,
            0.2,
            squash=(1, 1, 0.2),
            outline=FLAT,
            sort_at=(0, 0, -8),
        ),
    ]
    runs = groupby(enumerate(drawing.bricks), key=lambda each: (each[1][0] - each[0], *each[1][1:]))
    for (_, row, paint), run in runs:
        columns = [brick[0] for _, brick in run]
        at = (PIXEL * sum(columns) / len(columns), side / 2 - PIXEL * row, 0.08)
        size = (PIXEL * len(columns) + 0.02, PIXEL + 0.02, 0.04)
        boxes.append(Box(at, size, PAINTS[paint][0], 0.02, outline=FLAT))
    return Shape(tuple(boxes))


def likeness(cells: Collection[Cell], drawing: Drawing) -> float:
    """From 0 to 1, for cells that count from the middle. They may be unfinished, askew or out of scale."""
    if not cells:
        return 0
    exact, near = _masks(drawing)
    drawn = _bits(cells)
    placings = [drawn << shift if shift > 0 else drawn >> -shift for shift in _SHIFTS]
    placings.append(_bits(_stretched(cells, [brick[:2] for brick in drawing.bricks])))

    def fit(bits: int) -> float:
        hits = (bits & exact).bit_count()
        explained = (2 * hits + (bits & near).bit_count()) / (3 * bits.bit_count())
        return 0.7 * explained + 0.3 * hits / len(drawing.bricks)

    return max(map(fit, placings))


@lru_cache(maxsize=64)
def _masks(drawing: Drawing) -> tuple[int, int]:
    """Its cells, and those with their neighbours."""
    exact = _bits(brick[:2] for brick in drawing.bricks)
    return exact, exact | exact << 1 | exact >> 1 | exact << _STRIDE | exact >> _STRIDE


def _bits(cells: Iterable[Cell]) -> int:
    return sum({1 << (_STRIDE * (row + _MARGIN) + column + _MARGIN) for column, row in cells})


def _stretched(cells: Collection[Cell], over: Collection[Cell]) -> Iterable[Cell]:
    """So that they fill the same box."""
    axes = []
    for own, wanted in zip(zip(*cells, strict=True), zip(*over, strict=True), strict=True):
        low, start = min(own), min(wanted)
        scale = (max(wanted) - start) / max(1, max(own) - low)
        axes.append([start + round((each - low) * scale) for each in own])
    return zip(*axes, strict=True)
