from blockbuddies.components.blocks import BOARD, Board, Cursor, Plot, Walking
from blockbuddies.components.blocks.events import Cell, CursorMoved, Jumped, StepRequested
from blockbuddies.core.pieces import FRONTS
from blockbuddies.core.system import System, every, query, the
from blockbuddies.core.tick import Tick

WALKED_THROUGH = ("door", "arch", "flower")
FALL_TICKS, JUMP_TICKS = 4, 22  # for each cell, and for which a jump hangs


class Walk(System):
    """Moves buddies a cell at a time. They climb one block, or two after a jump, and fall off edges."""

    def process(self, tick: Tick) -> None:
        for cursor, walking in query(Cursor, Walking):
            for asked in tick.seen(StepRequested):
                if asked.seat == cursor.seat:
                    _step(tick, asked, walking)
            walking.airborne = max(0, walking.airborne - 1)
            if not _open(walking.cell):  # somebody has built here
                walking.cell = _shifted(walking.cell, (0, 1, 0))
            elif not (walking.airborne or _supported(walking.cell)):
                walking.cell, walking.airborne = _shifted(walking.cell, (0, -1, 0)), FALL_TICKS


def _step(tick: Tick, asked: StepRequested, walking: Walking) -> None:
    here, ahead = walking.cell, _shifted(walking.cell, asked.step)
    if asked.step in FRONTS:
        walking.turn = FRONTS.index(asked.step)
        if not _open(ahead) and _open(_shifted(here, (0, 1, 0))):  # there is headroom to climb it
            ahead = _shifted(ahead, (0, 1, 0))
        if _open(ahead):
            walking.cell = ahead
            tick.emit(CursorMoved(asked.seat))
    elif asked.step[1] > 0 and _supported(here) and _open(ahead):
        walking.cell, walking.airborne = ahead, JUMP_TICKS
        tick.emit(Jumped(asked.seat))


def _shifted(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1], cell[2] + by[2]


def _open(cell: Cell) -> bool:
    (x, y, z), block = cell, the(Board).blocks.get(cell)
    plot = next(iter(every(Plot)), BOARD)
    inside = plot.holds((x, 0, z)) and 0 <= y <= plot.layers + 1
    return inside and (not block or block.piece in WALKED_THROUGH)


def _supported(cell: Cell) -> bool:
    below = the(Board).blocks.get(_shifted(cell, (0, -1, 0)))
    return cell[1] == 0 or bool(below and below.piece != "flower")
