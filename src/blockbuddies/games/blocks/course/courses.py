"""A course as it is stored, with the run that finished it."""

import zlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, force_setattr

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.pieces import CUBE
from blockbuddies.core.tick import ticks
from blockbuddies.games.adventure.level import SEATS
from blockbuddies.games.blocks.course import rows
from blockbuddies.games.blocks.course.rows import PieceRow, Pieces, ToyRow, Toys
from blockbuddies.games.blocks.shelf import Shelf, Work

FORMAT = 1
LONGEST_RUN_TICKS, MOST_PRESSES = ticks(15 * 60), 15_000

Seat = Annotated[int, Meta(ge=1, le=SEATS)]
Ticks = Annotated[int, Meta(ge=0, le=LONGEST_RUN_TICKS)]
Action = Annotated[str, Meta(pattern=r"\A([+-](forward|back|left|right|jump|use)|leave)\Z")]
Setting = Literal["day", "sunset", "winter", "night", "volcano", "bath"]


class Run(Struct, frozen=True, forbid_unknown_fields=True):
    """From the start to the flag."""

    layout: int  # of the course as it was then
    ticks: Ticks
    present: Annotated[tuple[Seat, ...], Meta(max_length=SEATS)]  # from the first tick
    presses: Annotated[
        tuple[tuple[Ticks, Seat, Action], ...], Meta(max_length=MOST_PRESSES)
    ]  # each with its wait


class Course(Work, frozen=True, kw_only=True):
    setting: Setting = "day"
    pieces: Pieces = ()
    toys: Toys = ()
    run: Run | None = None

    def __post_init__(self) -> None:
        # In one order, so that a typed file is not taken for edited.
        pieces = (PieceRow(*row) for row in self.pieces)
        force_setattr(
            self,
            "pieces",
            tuple(sorted(row._replace(turn=0) if row.turn and row.piece == CUBE else row for row in pieces)),
        )
        force_setattr(self, "toys", tuple(sorted(ToyRow(*row) for row in self.toys)))
        rows.check(self.pieces, self.toys)

    @property
    def by_cell(self) -> dict[Cell, Block]:
        return {block.cell: block for block in rows.blocks_from(self.pieces, ())}

    @property
    def layout(self) -> int:
        """A checksum of all that a runner can touch."""
        return zlib.crc32(msgspec.json.encode((self.pieces, self.toys)))

    @property
    def best(self) -> Run | None:
        """With none, it is a draft. An edit outdates a run, and undoing the edit brings it back."""
        return self.run if self.run and self.run.layout == self.layout else None

    def stored(self) -> dict[str, object]:
        return asdict(self) | {"pieces": [row[:4] if row.piece == CUBE else row for row in self.pieces]}


SHELF = Shelf(Course, "courses", FORMAT)
