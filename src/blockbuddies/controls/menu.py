"""What any device can say to a menu. These are not match commands."""

from enum import Enum, auto


class Move(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    ACCEPT = auto()
    BACK = auto()
    START = auto()


REPEATING = {Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT, Move.NEXT}
