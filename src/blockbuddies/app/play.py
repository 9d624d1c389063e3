"""People play: from the start card through a match to its result, and round again."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.views import START_CARDS
from blockbuddies.catalog import HUMAN, Setup
from blockbuddies.controls.keys import bound_to
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.session import Live
from blockbuddies.storage import replays
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby
from blockbuddies.ui.view import Phase


class PlayScreen(MatchScreen):
    again_label = "Play again"
    leave_label = "Change players"
    takes_commands = True
    session: Live

    def __init__(self, ui: Ui, setup: Setup, to_hub: Callable[[Setup], None]) -> None:
        super().__init__(ui, Live(setup), Phase.WAITING)
        self._to_hub = to_hub
        self._seats = list(setup.seats)  # as chosen on the start card

    def begin(self, at_once: bool) -> None:
        (self.restart if at_once else self._show_start_card)()

    def key(self, key: str, down: bool) -> None:
        for seat, action in bound_to(key, self.ui.settings.current.keys[self.session.setup.game.name]):
            # P2's arrow keys are P1's too, while no person plays P2 on the keyboard.
            lent = seat == 2 and key.startswith("arrow_") and not self._on_keys(2)
            if self._on_keys(1 if lent else seat):
                self.button(1 if lent else seat, action, down)

    def button(self, seat: int, action: str, down: bool) -> None:
        """A command is either a press, such as `place`, or a held button's `+left` and `-left`."""
        for name in self.session.setup.game.actions & ({action, "+" + action} if down else {"-" + action}):
            self.press(Command(seat, name), letting_go=not down)

    @property
    def seats(self) -> Sequence[str]:
        return self._seats

    def _on_keys(self, seat: int) -> bool:
        return self._seats[seat - 1 : seat] == [HUMAN] and seat not in self.ui.seating.holders

    def quit(self) -> None:
        self._to_hub(replace(self.session.setup, seats=tuple(self._seats)))

    def restart(self) -> None:
        self._next_match(Phase.PLAYING)

    def leave(self) -> None:
        if self.phase is not Phase.WAITING:
            self._next_match(Phase.WAITING)
            self._show_start_card()

    def finish(self) -> None:
        self._save_replay()
        super().finish()

    def close(self) -> None:
        self._save_replay()
        super().close()

    def _show_start_card(self) -> None:
        lobby = Lobby(self._seats, start=self.restart, back=self.quit)
        self.ui.push(START_CARDS[self.session.setup.game.name](self.ui, lobby))

    def _next_match(self, phase: Phase) -> None:
        self._save_replay()
        setup = self.session.setup
        seed = setup.seed + (self.phase is not Phase.WAITING)
        self.switch_to(Live(replace(setup, seats=tuple(self._seats), seed=seed)), phase)

    def _save_replay(self) -> None:
        """Called as the playing phase ends, however it ends."""
        if self.phase is Phase.PLAYING and self.session.match.ticks:
            try:
                replays.save(self.session.replay())
            except UserError as error:
                self.ui.notify(f"The replay was not saved: {error}")
