from blockbuddies.components.blocks import BOARD, COLORS, Cursor, Plot
from blockbuddies.components.blocks.events import Cell, ColorChosen, CursorMoved, EditRequested
from blockbuddies.core.commands import Command
from blockbuddies.core.cycling import following
from blockbuddies.core.system import System, every
from blockbuddies.core.tick import Tick

STEPS: dict[str, Cell] = {
    "forward": (0, 0, -1),
    "back": (0, 0, 1),
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "lower": (0, -1, 0),
    "raise": (0, 1, 0),
}


def stepped(cell: Cell, action: str, plot: Plot = BOARD) -> Cell:
    """Where a step leads. A cursor stops at the edges."""
    (x, y, z), (dx, dy, dz) = cell, STEPS[action]
    target = (x + dx, y + dy, z + dz)
    return target if plot.holds(target) else cell


class Input(System):
    """Walks the commands in order, moving cursors, choosing colours and asking for edits."""

    def __init__(self, plot: Plot = BOARD) -> None:
        self.plot = plot

    def process(self, tick: Tick) -> None:
        cursors = {cursor.seat: cursor for cursor in every(Cursor)} if tick.commands else {}
        for command in tick.commands:
            self.obey(tick, cursors[command.seat], command)

    def obey(self, tick: Tick, cursor: Cursor, command: Command) -> None:
        match command.action:
            case "place":
                tick.emit(EditRequested(cursor.seat, cursor.cell, cursor.color))
            case "remove":
                tick.emit(EditRequested(cursor.seat, cursor.cell, None))
            case "cycle":
                choose(tick, cursor, following(cursor.color, COLORS))
            case color if color in COLORS:
                choose(tick, cursor, color)
            case step if step in STEPS:
                move(tick, cursor, stepped(cursor.cell, step, self.plot))


def choose(tick: Tick, cursor: Cursor, color: str) -> None:
    if color != cursor.color:
        cursor.color = color
        tick.emit(ColorChosen(cursor.seat))


def move(tick: Tick, cursor: Cursor, cell: Cell) -> None:
    if cell != cursor.cell:
        cursor.cell = cell
        tick.emit(CursorMoved(cursor.seat))
