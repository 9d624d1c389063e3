"""The base of the flows that lead to, through and away from live matches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from blockbuddies.app.live_screen import LiveScreen
from blockbuddies.app.match_input import MatchInput
from blockbuddies.app.replays.highlight import HighlightScreen, slow_motion
from blockbuddies.app.shell import Shell
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.session import Live
from blockbuddies.ui.button import Action
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.view import Phase

if TYPE_CHECKING:
    from blockbuddies.app.navigator import Navigator


class MatchFlow:
    """The owner of a live screen, which calls on it. It draws nothing, and runs no tick."""

    pause_labels: tuple[str, str] = (N_("Restart"), N_("Leave"))
    input_kind: type[MatchInput] | None = None  # in the place of the mode's own
    for_real = True  # if not, nothing is at stake: it waits for nobody, and has no touch panel
    always_asks = False  # before the pause menu ends a match, and not only once it is well on
    prompt = ""  # for the phones

    def __init__(self, shell: Shell, setup: Setup | Live, phase: Phase) -> None:
        self.shell, self.ui = shell, shell.ui
        self.screen = LiveScreen(shell, self, Live(setup) if isinstance(setup, Setup) else setup, phase)

    @property
    def session(self) -> Live:
        return self.screen.session

    @property
    def skippable(self) -> bool:
        """Whether Start may now skip to the result."""
        return self.screen.runner.view.skippable

    @property
    def may_be_slowed(self) -> bool:
        """Whether it goes at the speed in the settings, which nothing that other homes play too can."""
        return not self.session.unstoppable

    @property
    def docked_height(self) -> float:
        """The height of any panel of its own at the foot of the window."""
        return 0

    def move(self, move: Move, by: Source) -> bool:
        """Whether it has its own use for a menu move."""
        return False

    def open_menu(self) -> bool:
        """Whether it has opened one of its own in the place of the pause menu."""
        return False

    def absent_seats(self) -> list[int]:
        """The seats for whose devices the match has to wait."""
        session, kept = self.session, self.shell.controllers.kept
        if not kept or not self.for_real or session.unstoppable or self.skippable:
            return []
        out = session.setup.declaration.knockout.out(session.match)
        return [seat for seat in kept if session.setup.seats[seat - 1] == HUMAN and seat not in out]

    def go_on_without(self, seats: list[int]) -> None:
        self.shell.controllers.go_on_without(seats)

    def restart(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def quit(self) -> None:
        """Esc was held."""
        raise NotImplementedError

    def show_result(self) -> None:
        raise NotImplementedError

    def start(self) -> None:
        """A HUD's Start, which is Space."""
        self.ui.screens[-1].move(Move.START)

    def reset(self) -> None:
        """A HUD's or a phone's Reset."""
        top = self.ui.screens[-1]
        if not isinstance(top, ResultCard) or top.listening:
            self.leave()

    def finish(self) -> None:
        """The match is over, and saved."""
        highlight = self.session.setup.declaration.knockout.highlight
        if highlight and (tick := highlight.tick(self.session.match)) is not None:
            screen = HighlightScreen(
                self.shell, slow_motion(self.session, tick, highlight.caption), self._to_result
            )
            self.ui.screens.push(screen)
        else:
            self._to_result()

    def save(self, in_background: bool) -> None:
        """Save the replay so far. A subclass adds whatever else it keeps."""
        if self.for_real:
            self.ui.tell(self.screen.recorder.save(in_background))

    def saved_work(self) -> list[str]:
        """Lines for the card of a crash, which say where that is."""
        return []

    def layout(self) -> None:
        """Called after the view's."""

    def update(self) -> None:
        """Called once a frame, after the ticks."""

    def close(self) -> None:
        """Called as the screen closes."""

    def _to_result(self) -> None:
        self.ui.screens.pop_to(self.screen)
        self.screen.layout()
        self.show_result()


class GameFlow(MatchFlow):
    """The flow of a game that was opened by itself, from the hub or the command line."""

    def __init__(self, navigator: Navigator, setup: Setup) -> None:
        super().__init__(navigator.shell, setup, Phase.WAITING)
        self.navigator = navigator

    def begin(self, at_once: bool) -> None:
        """Show its first card, or go `at_once` into play."""
        raise NotImplementedError

    def open_saved_work(self, back: Action | None) -> None:
        """Show what the mode has saved, if its game has a workshop."""
        raise NotImplementedError
