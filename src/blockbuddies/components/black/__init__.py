"""The nouns of Black. The page runs from -500 to 500 both ways, with y down."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from blockbuddies.components.black.events import Spot

REACH = 500
BLACK, GREY, WHITE = 0.0, 128 / 255, 1.0


@dataclass(frozen=True, slots=True)
class Box:
    """A rounded rectangle. With a large enough radius it is a disc or a line."""

    at: Spot
    size: tuple[float, float]
    radius: float = 0
    angle: float = 0  # radians, clockwise
    hollow: float = 0  # if set, it is only an outline of this width


@dataclass(frozen=True, slots=True)
class Polygon:
    corners: tuple[Spot, ...]  # all in sight of their own middle

    @property
    def at(self) -> Spot:
        xs, ys = zip(*self.corners, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)


@dataclass(frozen=True, slots=True)
class Words:
    """Text, which lies over every other shape."""

    at: Spot
    text: str
    size: float


Shape = Box | Polygon | Words


@dataclass(frozen=True, slots=True)
class Piece:
    """A shape on the page. Later ones cover earlier ones, and those with one key bounce together."""

    shape: Shape
    shade: float
    key: Hashable = None
    live: bool = False  # it takes presses
    clue: bool = False  # it gives the answer away, and shows only after a hint


@dataclass(slots=True)
class Bounce:
    key: Hashable
    age: int = 0  # ticks


@dataclass(slots=True)
class Pointer:
    at: Spot = (REACH, REACH)
    down: bool = False


@dataclass(slots=True)
class Touches:
    """Every finger that is down, by number. The first is also the pointer."""

    fingers: dict[int, Spot] = field(default_factory=dict)


@dataclass(slots=True)
class Puzzle:
    """A level's state is an immutable value, so the history is just a list of them."""

    number: int
    name: str
    state: object
    stage: int = 0
    earlier_moves: int = 0  # in the stages before it
    dark: int = 0  # ticks since this stage was solved
    history: list[object] = field(default_factory=list)  # the state before each move of this stage
    held: Hashable = None  # the key of the piece in hand
    sweeping: int = 0  # ticks until hovering counts as a new move
    arranged: object = None  # what the pieces show

    @property
    def moves(self) -> int:
        return self.earlier_moves + len(self.history)
