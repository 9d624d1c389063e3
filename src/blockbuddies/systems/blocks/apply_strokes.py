from collections.abc import Iterable

from blockbuddies.components.blocks import BOARD, Blueprint, Board, Change, Cursor, History, Plot
from blockbuddies.components.blocks.events import StrokeRequested, Undone, UndoRequested
from blockbuddies.core.system import every, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.placement import Placement, edit
from blockbuddies.systems.blocks.strokes import planned

UNDO_DEPTH = 256


class ApplyStrokes(Placement):
    """The workshop's placement: it makes whole strokes, and takes back each builder's own."""

    def __init__(self, plot: Plot = BOARD) -> None:
        self._plot = plot

    def process(self, tick: Tick) -> None:
        for asked in list(tick.events):
            if isinstance(asked, StrokeRequested | UndoRequested):
                [history] = (
                    history for cursor, history in query(Cursor, History) if cursor.seat == asked.seat
                )
                if isinstance(asked, StrokeRequested):
                    self._stroke(tick, asked, history)
                else:
                    self._undo(tick, asked, history)

    def _stroke(self, tick: Tick, asked: StrokeRequested, history: History) -> None:
        blocks, ghosts = the(Board).blocks, next((each.blocks for each in every(Blueprint)), None)
        plan = planned(asked.stroke, asked.seat, blocks, ghosts, self._plot)
        made = self._make(tick, asked.seat, [(cell, blocks.get(cell), new) for cell, new in plan.items()])
        if made and asked.goes_on and history.fresh:
            made = _as_one(history.done.pop(), made)
        if made:
            history.done, history.undone = [*history.done[1 - UNDO_DEPTH :], made], []
        history.fresh = bool(made)

    def _undo(self, tick: Tick, asked: UndoRequested, history: History) -> None:
        """To redo is to undo an undoing. A stroke that others have wholly built over is passed by."""
        source, target = (history.undone, history.done) if asked.redo else (history.done, history.undone)
        made: tuple[Change, ...] = ()
        while source and not made:
            made = self._make(
                tick, asked.seat, [(cell, after, before) for cell, before, after in source.pop()]
            )
        if made:
            target.append(made)
        history.fresh = False
        tick.emit(Undone(asked.seat, asked.redo, found=bool(made)))

    def _make(self, tick: Tick, seat: int, changes: Iterable[Change]) -> tuple[Change, ...]:
        """Returns those that were made. A cell that someone else has changed since is left as it is."""
        blocks = the(Board).blocks
        made = tuple(change for change in changes if blocks.get(change[0]) == change[1] != change[2])
        for cell, _, after in made:
            edit(tick, seat, cell, after)
        return made


def _as_one(first: Iterable[Change], second: Iterable[Change]) -> tuple[Change, ...]:
    changes = {cell: (before, after) for cell, before, after in first}
    for cell, before, after in second:
        changes[cell] = changes[cell][0] if cell in changes else before, after
    return tuple((cell, before, after) for cell, (before, after) in changes.items())
