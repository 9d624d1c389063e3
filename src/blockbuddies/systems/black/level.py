"""What a level of Black must say, and the gestures in which it gives its hints."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, Self, TypeVar

from blockbuddies.components.black import WHITE, Piece, Puzzle
from blockbuddies.components.black.events import Spot

S = TypeVar("S")
Fingers = tuple[Spot, ...]


@dataclass(frozen=True)
class Gesture:
    kind: Literal["tap", "hold", "drag", "sweep", "wait", "undo", "restart"]
    path: tuple[Spot, ...] = ()
    delay: int = 0  # ticks to wait before it
    linger: int = 0  # ticks to stay at the end of the path
    others: tuple[tuple[Spot, ...], ...] = ()  # the paths of more fingers, in step with the first


WAIT, UNDO, RESTART = Gesture("wait", delay=6), Gesture("undo"), Gesture("restart")


class Level(Generic[S]):
    """One stage of a level: a rule, as pure functions of an immutable state.

    Returning an equal state means "nothing happens".
    """

    name: str
    nudge: str  # the first hint
    rule: str  # the second
    start: S
    undoable = True  # whether it has discrete moves
    counts_moves = True  # not if it is played by hovering, where they mean nothing
    skippable = False
    margin = 14.0  # the room that it needs round its first pieces

    @property
    def is_held(self) -> bool:
        """Whether it matters how long a press lasts."""
        return type(self).drag is not Level.drag or type(self).release is not Level.release

    def hinted(self, nudge: str, rule: str) -> Self:
        """Gives a stage with a twist hints of its own."""
        self.nudge, self.rule = nudge, rule
        return self

    def pieces(self, state: S) -> Iterable[Piece]:
        raise NotImplementedError

    def solved(self, state: S) -> bool:
        raise NotImplementedError

    def hint(self, state: S) -> Gesture:
        """One next move. Following it again and again must finish the level."""
        raise NotImplementedError

    def hints(self, state: S) -> tuple[str, ...]:
        return self.nudge, self.rule

    def note(self, state: S) -> str:
        """What the player is told without asking, such as that no moves are left."""
        return ""

    def preview(self, state: S, at: Spot) -> Iterable[Piece]:
        """More pieces, which follow the pointer and change nothing."""
        return ()

    def light(self, state: S) -> float:
        """How much white is left, in any unit. The window round the page dims with it."""
        return sum(piece.shade == WHITE for piece in self.pieces(state))

    def press(self, state: S, key: Any, at: Spot) -> S:
        """A live piece was pressed. If that changes the state, the piece is in hand until its release."""
        return state

    def drag(self, state: S, key: Any, at: Spot) -> S:
        return state

    def release(self, state: S, key: Any) -> S:
        return state

    def hover(self, state: S, at: Spot) -> S:
        return state

    def touch(self, state: S, fingers: Fingers) -> S:
        """For levels that need several fingers: where all those that are down now are."""
        return state

    def tick(self, state: S) -> S:
        return state


@dataclass(frozen=True, slots=True)
class Rulebook:
    """The component that holds the stages of a match's level."""

    stages: tuple[Level[Any], ...]

    def level(self, puzzle: Puzzle) -> Level[Any]:
        return self.stages[puzzle.stage]
