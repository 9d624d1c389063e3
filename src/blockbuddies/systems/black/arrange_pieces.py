import esper

from blockbuddies.components.black import WHITE, Piece, Pointer, Puzzle
from blockbuddies.components.black.events import Darkened, Tapped
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.black.advance_stage import CLEARED_TICKS
from blockbuddies.systems.black.level import Rulebook


class ArrangePieces(System):
    """Keeps the piece entities as the level says that its state looks."""

    def start(self) -> None:
        _arrange()

    def process(self, tick: Tick) -> None:
        before = _whites()
        if _arrange() and (left := _whites()) < before and not tick.seen(Tapped):
            tick.emit(Darkened(left))


def _arrange() -> bool:
    """Returns whether anything had changed."""
    puzzle = the(Puzzle)
    level, cleared = the(Rulebook).level(puzzle), puzzle.dark >= CLEARED_TICKS
    preview = () if puzzle.dark else tuple(level.preview(puzzle.state, the(Pointer).at))
    if (wanted := (puzzle.stage, puzzle.state, preview, cleared)) == puzzle.arranged:
        return False
    puzzle.arranged = wanted
    for entity, _ in entities(Piece):
        esper.delete_entity(entity, immediate=True)
    if not cleared:
        for piece in (*level.pieces(puzzle.state), *preview):
            esper.create_entity(piece)
    return True


def _whites() -> int:
    return sum(piece.shade == WHITE for piece in every(Piece))
