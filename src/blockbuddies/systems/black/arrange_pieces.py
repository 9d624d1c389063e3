import esper

from blockbuddies.components.black import WHITE, Piece, Puzzle
from blockbuddies.components.black.events import Darkened, Tapped
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.black.level import Rulebook


class ArrangePieces(System):
    """Keeps the piece entities as the level says that its state looks."""

    def start(self) -> None:
        puzzle = the(Puzzle)
        for entity, _ in entities(Piece):
            esper.delete_entity(entity, immediate=True)
        for piece in the(Rulebook).level.pieces(puzzle.state):
            esper.create_entity(piece)
        puzzle.arranged = puzzle.state

    def process(self, tick: Tick) -> None:
        if (puzzle := the(Puzzle)).state != puzzle.arranged:
            before = _whites()
            self.start()
            if (left := _whites()) < before and not tick.seen(Tapped):
                tick.emit(Darkened(left))


def _whites() -> int:
    return sum(piece.shade == WHITE for piece in every(Piece))
