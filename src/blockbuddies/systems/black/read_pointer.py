import math

from blockbuddies.components.black import Piece, Pointer, Touches
from blockbuddies.components.black.events import (
    FingersChanged,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Spot,
    TakeBackRequested,
)
from blockbuddies.core.controls import POINTER_REACH
from blockbuddies.core.system import System, every, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.black.hits import piece_at

FINGERS = range(1, 6)


def finger_action(verb: str, finger: int) -> str:
    """`press` is the first finger, or the mouse, and `press2` the second."""
    return verb if finger == 1 else f"{verb}{finger}"


_VERBS = {
    finger_action(verb, finger): (verb, finger) for verb in ("move", "press", "release") for finger in FINGERS
}
POINTER_ACTIONS = frozenset(_VERBS)

STRIDE = 12  # a longer movement is cut into steps of this, so that no level has to think about jumps
LEAP = 150  # further than this while it is up, the pointer was lifted and put down elsewhere


class ReadPointer(System):
    """Turns pointer commands into small steps, and finds the piece under each press."""

    def process(self, tick: Tick) -> None:
        pointer = the(Pointer)
        for command in tick.commands:
            if command.at is None:
                tick.emit(TakeBackRequested(everything=command.action == "restart"))
                continue
            x, y = (min(max(part, -POINTER_REACH), POINTER_REACH) for part in command.at)
            verb, finger = _VERBS[command.action]
            _touch(tick, the(Touches).fingers, finger, verb, (x, y))
            if finger > 1:
                continue
            _travel(tick, pointer, (x, y))
            if command.action == "press" and not pointer.down:
                pointer.down = True
                piece = piece_at(every(Piece), pointer.at)
                tick.emit(PointerPressed(pointer.at, piece.key if piece else None))
            elif command.action == "release" and pointer.down:
                pointer.down = False
                tick.emit(PointerReleased())


def _touch(tick: Tick, fingers: dict[int, Spot], finger: int, verb: str, at: Spot) -> None:
    if verb == "press" or finger in fingers:
        fingers[finger] = at
        if verb == "release":
            del fingers[finger]
        tick.emit(FingersChanged(tuple(spot for _, spot in sorted(fingers.items()))))


def _travel(tick: Tick, pointer: Pointer, to: Spot) -> None:
    (x, y), distance = pointer.at, math.dist(pointer.at, to)
    steps = 1 if distance > LEAP and not pointer.down else math.ceil(distance / STRIDE)
    for step in range(1, steps + 1):
        tick.emit(PointerMoved((x + (to[0] - x) * step / steps, y + (to[1] - y) * step / steps)))
    pointer.at = to
