"""People play: from the start card through a match to its result, and round again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from blockbuddies.app.live import LiveScreen
from blockbuddies.app.views import START_CARDS
from blockbuddies.app.ways import Ways
from blockbuddies.catalog import Setup
from blockbuddies.session import Live
from blockbuddies.storage.rules import rules_for
from blockbuddies.ui.screen import Ui
from blockbuddies.ui.start_card import Lobby, StartCard
from blockbuddies.ui.view import Phase


class PlayScreen(LiveScreen):
    again_label = "Play again"
    leave_label = "Change players"

    def __init__(self, ui: Ui, setup: Setup, ways: Ways) -> None:
        super().__init__(ui, Live(setup), Phase.WAITING)
        self.ways = ways
        self._seats = list(setup.seats)  # as chosen on the start card

    @property
    def seats(self) -> Sequence[str]:
        return self._seats

    def begin(self, at_once: bool) -> None:
        (self.restart if at_once else self.show_start_card)()

    def quit(self) -> None:
        self.ways.to_hub(self.next_setup())

    def restart(self) -> None:
        self.switch_to(Live(self.next_setup()), Phase.PLAYING)

    def leave(self) -> None:
        if not self.waiting:
            self.switch_to(Live(self.next_setup()), Phase.WAITING)
            self.show_start_card()

    def next_setup(self) -> Setup:
        setup = self.session.setup
        return replace(setup, seats=tuple(self._seats), seed=setup.seed + (not self.waiting))

    def start_card(self, lobby: Lobby) -> StartCard:
        return START_CARDS[self.session.setup.game.name](self.ui, lobby)

    def show_start_card(self) -> None:
        lobby = Lobby(self.session.setup.mode, self._seats, self.restart, self.quit, self._change_mode)
        self.ui.push(self.start_card(lobby))

    def _change_mode(self, mode: str) -> None:
        game, seed = self.session.setup.game, self.session.setup.seed
        missing = game.default_seats[len(self._seats) : min(game.mode(mode).seat_counts)]
        self.ways.play(Setup(game, mode, (*self._seats, *missing), seed, rules_for(game, mode)))
