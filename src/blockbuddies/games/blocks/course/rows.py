"""A course's blocks and toys, as files and rules list them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from blockbuddies.components.blocks import TOY, TOYS_A_COLUMN, Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.pieces import CUBE
from blockbuddies.games.blocks.course.plot import DEPTH, LAYERS, MARKS, PLOT, WIDTH
from blockbuddies.games.blocks.models import Turn, check_rows

Along = Annotated[int, Meta(ge=0, lt=WIDTH)]
Across = Annotated[int, Meta(ge=0, lt=DEPTH)]
MOST_TOYS = WIDTH * DEPTH * TOYS_A_COLUMN


class PieceRow(NamedTuple):
    x: Along
    y: Annotated[int, Meta(ge=0, lt=LAYERS)]
    z: Across
    color: str
    piece: str = CUBE
    turn: Turn = 0


class ToyRow(NamedTuple):
    x: Along
    z: Across
    mark: str
    turn: Turn = 0


Pieces = Annotated[tuple[PieceRow, ...], Meta(max_length=WIDTH * DEPTH * LAYERS)]
Toys = Annotated[tuple[ToyRow, ...], Meta(max_length=MOST_TOYS)]


def check(pieces: Sequence[PieceRow], toys: Sequence[ToyRow]) -> None:
    check_rows(pieces, PLOT.paints)
    for toy in toys:
        if toy.mark not in MARKS:
            raise ValueError(f"the toy at {list(toy[:2])} is {toy.mark[:20]!r}, which is unknown")
    if len({toy[:3] for toy in toys}) < len(toys):
        raise ValueError("one place has the same toy twice")
    if max(Counter(toy[:2] for toy in toys).values(), default=0) > TOYS_A_COLUMN:
        raise ValueError(f"one place has more than {TOYS_A_COLUMN} toys")


def blocks_from(pieces: Iterable[PieceRow], toys: Iterable[ToyRow]) -> Iterator[Block]:
    yield from (Block(row[:3], 1, *row[3:]) for row in pieces)
    slots: Counter[tuple[int, int]] = Counter()
    for x, z, mark, turn in toys:
        yield Block(PLOT.toy_cells(x, z)[slots[x, z]], 1, "white", TOY + mark, turn)
        slots[x, z] += 1


def rows_from(blocks: Mapping[Cell, Block]) -> tuple[tuple[PieceRow, ...], tuple[ToyRow, ...]]:
    """Two builders' undoing can leave a toy twice in one place, which counts once."""
    pieces, toys = [], {}
    for (x, y, z), block in blocks.items():
        if y < LAYERS:
            pieces.append(PieceRow(x, y, z, block.color, block.piece, block.turn))
        else:
            toys[x, z, block.piece] = ToyRow(x, z, block.piece.removeprefix(TOY), block.turn)
    return tuple(sorted(pieces)), tuple(sorted(toys.values()))
