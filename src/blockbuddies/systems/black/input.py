import math

from blockbuddies.components.black import REACH, Piece, Pointer
from blockbuddies.core.events.black import (
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Spot,
    TakeBackRequested,
)
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.black.hits import piece_at

POINTER_ACTIONS = frozenset({"move", "press", "release"})
ACTIONS = POINTER_ACTIONS | {"undo", "restart"}

STRIDE = 12  # a longer movement is cut into steps of this, so that no level has to think about jumps
LEAP = 150  # further than this while it is up, the pointer was lifted and put down elsewhere
FARTHEST = REACH + 100


class Input(System):
    """Turns pointer commands into small steps, and finds the piece under each press."""

    def process(self, tick: Tick) -> None:
        pointer = the(Pointer)
        for command in tick.commands:
            if command.at is None:
                tick.emit(TakeBackRequested(everything=command.action == "restart"))
                continue
            x, y = (min(max(part, -FARTHEST), FARTHEST) for part in command.at)
            _travel(tick, pointer, (x, y))
            if command.action == "press" and not pointer.down:
                pointer.down = True
                piece = piece_at(every(Piece), pointer.at)
                tick.emit(PointerPressed(pointer.at, piece.key if piece else None))
            elif command.action == "release" and pointer.down:
                pointer.down = False
                tick.emit(PointerReleased())


def _travel(tick: Tick, pointer: Pointer, to: Spot) -> None:
    (x, y), distance = pointer.at, math.dist(pointer.at, to)
    steps = 1 if distance > LEAP and not pointer.down else math.ceil(distance / STRIDE)
    for step in range(1, steps + 1):
        tick.emit(PointerMoved((x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps)))
    pointer.at = to
