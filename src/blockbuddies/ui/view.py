"""How a match looks in the window: its scene and HUD behind one small interface."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

from blockbuddies.components.scores import points_by_seat
from blockbuddies.controls.phone.types import Page
from blockbuddies.core.buddies import Side
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Event
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_, NC_, counted
from blockbuddies.core.words import listed
from blockbuddies.render.speaker import Tune
from blockbuddies.render.stage import Stage
from blockbuddies.session import Session
from blockbuddies.storage.replays import Replay
from blockbuddies.ui import theme
from blockbuddies.ui.result import Outcome, Standing
from blockbuddies.ui.screen import Ui


def skip_label(on_keys: bool) -> str:
    return N_("Space: skip to the result") if on_keys else N_("Skip to the result")


class Phase(Enum):
    WAITING = auto()  # behind the start card
    PLAYING = auto()
    FINISHED = auto()  # beside the result


class MatchControls(Protocol):
    """What the buttons of a HUD can ask for."""

    @property
    def takes_commands(self) -> bool: ...

    def press(self, command: Command) -> None: ...

    def keys_of(self, seat: int) -> Mapping[str, str]:
        """The key of each action, if the seat is played on the keyboard."""

    def pause(self) -> None: ...

    def start(self) -> None: ...

    def reset(self) -> None: ...


class View:
    """The base of every game's view. It draws from the match's components, and events only add flourish."""

    skin = theme.BRIGHT  # of the menus above it
    docked_height = 0.0  # of a panel that it keeps at the foot of the window
    spotlight: Sequence[int] = ()  # the seats that a clip is about, which it may point out

    def __init__(self, ui: Ui, stage: Stage, controls: MatchControls, session: Session) -> None:
        self.ui, self.stage, self.controls, self.session = ui, stage, controls, session

    @property
    def sides(self) -> list[Side]:
        return self.session.setup.sides

    @property
    def music(self) -> Tune | None:
        return None

    @property
    def notice_floor(self) -> float:
        return self.ui.free_area.bottom

    @property
    def skippable(self) -> bool:
        """Whether Start may now skip to the result."""
        return False

    def show(self, session: Session) -> None:
        """Start over from the state of another match, or of this one after a seek. `layout` follows."""
        self.session = session

    def race(self, run: Replay, caption: str = "") -> None:
        """Show an earlier run of the same level beside the play."""

    def layout(self, phase: Phase) -> None:
        """Called at first, and whenever the window or the phase changes."""

    def react(self, events: Sequence[Event]) -> None:
        """Called after each tick."""

    def corrected(self) -> None:
        """A wrong guess about another home has been put right, so things may have jumped."""

    def draw(self, seconds: float, between_ticks: float) -> None:
        """`seconds` passed since the last frame, which is a share `between_ticks` on from the last tick."""
        raise NotImplementedError

    def settle(self) -> None:
        """It will not be drawn for a while, so it must finish what it spreads over frames."""

    @property
    def keys_in_use(self) -> bool:
        """Whether to name keys and the mouse: someone plays on the keyboard, or nobody plays at all."""
        seats = self.session.setup.seats
        return HUMAN not in seats or any(map(self.controls.keys_of, range(1, len(seats) + 1)))

    def standings(self) -> list[Standing]:
        """By seat."""
        points = points_by_seat(self.session.match)
        return [Standing(side.name, side.color, own) for side, own in zip(self.sides, points, strict=False)]

    def outcome(self) -> Outcome:
        if winner := self.session.match.winner:
            name, color, *_ = self.sides[winner - 1]
            return Outcome(N_("{name} wins", name=name), color, self.standings())
        leaders = [self.sides[seat - 1].name for seat in self.session.winners]
        if not 1 < len(leaders) < len(self.sides):
            return Outcome(NC_("result", "Draw"), theme.TEXT, self.standings())
        if len(leaders) == 2:
            return Outcome(N_("{names} win", names=listed(leaders)), theme.TEXT, self.standings())
        return Outcome(
            counted("{count} winner", "{count} winners", len(leaders)), theme.TEXT, self.standings()
        )

    def phone_page(self, page: Page) -> Page:
        """The page for the phones, with whatever the game's own script shows."""
        return page

    def close(self) -> None:
        """Free whatever is not under the stage."""


ViewMaker = Callable[[Ui, Stage, MatchControls, Session], View]
