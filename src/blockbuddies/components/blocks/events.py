"""Events of Block Buddies."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from blockbuddies.core.events import Event

Cell = tuple[int, int, int]  # x, layer y, z


@dataclass(frozen=True)
class CursorMoved(Event):
    seat: int


@dataclass(frozen=True)
class ColorChosen(Event):
    seat: int


@dataclass(frozen=True)
class EditRequested(Event):
    """Carries the cell and colour of the moment of the press, as the cursor may move on within the tick."""

    seat: int
    cell: Cell
    color: str | None  # None asks to remove


class Stroke(NamedTuple):
    """One use of a tool, on one cell or on the box between two."""

    verb: str  # place, paint or remove
    start: Cell
    end: Cell
    color: str
    piece: str = "cube"
    turn: int = 0
    mirror: bool = False


@dataclass(frozen=True)
class StrokeRequested(Event):
    seat: int
    stroke: Stroke
    goes_on: bool = False  # from the stroke before


@dataclass(frozen=True)
class UndoRequested(Event):
    seat: int
    redo: bool


@dataclass(frozen=True)
class Undone(Event):
    seat: int
    redo: bool
    found: bool  # whether there was anything to undo


@dataclass(frozen=True)
class StepRequested(Event):
    seat: int
    step: Cell  # straight up is a jump


@dataclass(frozen=True)
class Jumped(Event):
    seat: int


@dataclass(frozen=True)
class ToolChosen(Event):
    seat: int


@dataclass(frozen=True)
class BlockEdited(Event):
    seat: int
    cell: Cell
    color: str


@dataclass(frozen=True)
class BlockPlaced(BlockEdited):
    pass


@dataclass(frozen=True)
class BlockRecolored(BlockEdited):
    pass


@dataclass(frozen=True)
class BlockClaimed(BlockEdited):
    previous_owner: int


@dataclass(frozen=True)
class BlockRemoved(BlockEdited):
    previous_owner: int


class Refusal(Enum):
    NO_BRICKS = auto()
    CLASH = auto()  # both players pressed on one cell in one tick
    LOCKED = auto()  # the block is gold, or soon will be
    ONE_EACH = auto()  # the player already waits for the other gold of the pair


@dataclass(frozen=True)
class EditRefused(Event):
    seat: int
    cell: Cell
    reason: Refusal


@dataclass(frozen=True)
class GoldAnnounced(Event):
    layer: int


@dataclass(frozen=True)
class GoldLanded(Event):
    cell: Cell


@dataclass(frozen=True)
class GoldTaken(BlockEdited):
    worth: int


@dataclass(frozen=True)
class Fitted(Event):
    seat: int
    percent: int  # of the model that now stands


@dataclass(frozen=True)
class Misfit(Event):
    seat: int
    wanted: str | None  # the right colour, or None if no block belongs there


@dataclass(frozen=True)
class BlueprintEnded(Event):
    stars: int
