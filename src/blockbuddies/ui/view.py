"""How a game looks in the window: its scene and HUD behind one small interface."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Protocol

from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.render.color import Color
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.screen import Ui


class Phase(Enum):
    WAITING = auto()  # behind the start card
    PLAYING = auto()
    FINISHED = auto()  # beside the result


class Remote(Protocol):
    """What the buttons of a HUD can ask for."""

    @property
    def takes_commands(self) -> bool: ...

    def press(self, command: Command) -> None: ...

    def pause(self) -> None: ...

    def start(self) -> None: ...

    def reset(self) -> None: ...


class View(Protocol):
    @property
    def music(self) -> Tune | None: ...

    @property
    def skippable(self) -> bool:
        """Whether Start may now skip to the result."""

    @property
    def players(self) -> Sequence[tuple[str, Color]]:
        """The name and colour of every seat that the game can have."""

    def show(self, session: Session) -> None:
        """Start over with another match. `layout` follows."""

    def layout(self, phase: Phase) -> None: ...

    def react(self, events: Sequence[Event]) -> None: ...

    def draw(self, seconds: float, between_ticks: float) -> None:
        """`seconds` passed since the last frame, which is a share `between_ticks` on from the last tick."""

    def outcome(self) -> Outcome: ...

    def close(self) -> None: ...


ViewMaker = Callable[[Ui, Stage, Remote, Session], View]
