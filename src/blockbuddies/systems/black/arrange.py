from typing import Any

import esper

from blockbuddies.components.black import WHITE, Piece, Puzzle
from blockbuddies.core.events.black import Darkened, Tapped
from blockbuddies.core.system import System, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.black.level import Level


class Arrange(System):
    """Keeps the piece entities as the level says that its state looks."""

    def __init__(self, level: Level[Any]) -> None:
        self._level = level
        self._arranged: object = None

    def start(self) -> None:
        for entity, _ in esper.get_component(Piece):
            esper.delete_entity(entity, immediate=True)
        for piece in self._level.pieces(the(Puzzle).state):
            esper.create_entity(piece)

    def reindex(self) -> None:
        self._arranged = the(Puzzle).state

    def process(self, tick: Tick) -> None:
        if the(Puzzle).state != self._arranged:
            before = _whites()
            self.start()
            self.reindex()
            if (left := _whites()) < before and not tick.seen(Tapped):
                tick.emit(Darkened(left))


def _whites() -> int:
    return sum(piece.shade == WHITE for _, piece in esper.get_component(Piece))
