"""The gallery: each build is one JSON file."""

from msgspec.structs import asdict, force_setattr

from blockbuddies.components.blocks import COLORS, Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.pieces import CUBE
from blockbuddies.games.blocks.free import Blocks
from blockbuddies.games.blocks.models import BlockRow, check_rows
from blockbuddies.games.blocks.shelf import Shelf, Work, WorkFile

FORMAT = 3  # 2 adds the owners 3 and 4, and 3 the other colours and pieces


class Build(Work, frozen=True, kw_only=True):
    blocks: Blocks

    def __post_init__(self) -> None:
        # In order and with no turn for a cube, as in its file, so that a typed one is not taken for edited.
        force_setattr(self, "blocks", tuple(sorted(_as_stored(BlockRow(*row)) for row in self.blocks)))
        check_rows(self.blocks)
        if not self.blocks:
            raise ValueError("it has no blocks")
        # Builds are passed round, so each has the oldest format that can hold it.
        force_setattr(self, "format", max(map(_format_of, self.blocks)))

    @property
    def by_cell(self) -> dict[Cell, Block]:
        return {row[:3]: row.block for row in self.blocks}

    def stored(self) -> dict[str, object]:
        return asdict(self) | {"blocks": [row.short for row in self.blocks]}


def _as_stored(row: BlockRow) -> BlockRow:
    return row._replace(turn=0) if row.turn and row.piece == CUBE else row


def _format_of(row: BlockRow) -> int:
    return 3 if row.piece != CUBE or row.color not in COLORS else 2 if row.owner > 2 else 1


SHELF = Shelf(Build, "builds", FORMAT)
BuildFile = WorkFile[Build]
