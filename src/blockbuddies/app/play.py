"""People play: from the start card through a match to its result, and round again."""

from __future__ import annotations

from dataclasses import replace

from blockbuddies.app.match_screen import MatchScreen
from blockbuddies.app.views import LOOKS
from blockbuddies.catalog import Setup
from blockbuddies.controls.keys import commands_for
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

    @classmethod
    def open(cls, ui: Ui, setup: Setup) -> PlayScreen:
        screen = cls(ui, Live(setup), Phase.WAITING)
        ui.push(screen)
        screen._show_start_card()
        return screen

    def key(self, key: str, down: bool) -> None:
        for command in commands_for(self.session.setup.game.name, key, down):
            self.press(command)

    def restart(self) -> None:
        self._next_match(Phase.PLAYING, self.session.setup.seats)

    def leave(self) -> None:
        if self.phase is not Phase.WAITING:
            self._next_match(Phase.WAITING, self.session.setup.seats)
            self._show_start_card()

    def finish(self) -> None:
        self._save_replay()
        super().finish()

    def close(self) -> None:
        self._save_replay()
        super().close()

    def _show_start_card(self) -> None:
        seats = list(self.session.setup.seats)
        lobby = Lobby(
            seats,
            start=lambda: self._next_match(Phase.PLAYING, tuple(seats)),
            back=lambda: self.ui.notify("Hold Esc to quit."),
        )
        self.ui.push(LOOKS[self.session.setup.game.name].start_card(self.ui, lobby))

    def _next_match(self, phase: Phase, seats: tuple[str, ...]) -> None:
        self._save_replay()
        setup = self.session.setup
        seed = setup.seed + (self.phase is not Phase.WAITING)
        self.switch_to(Live(replace(setup, seats=seats, seed=seed)), phase)

    def _save_replay(self) -> None:
        """Called as the playing phase ends, however it ends."""
        if self.phase is Phase.PLAYING and self.session.match.ticks:
            try:
                replays.save(self.session.replay())
            except UserError as error:
                self.ui.notify(f"The replay was not saved: {error}")
