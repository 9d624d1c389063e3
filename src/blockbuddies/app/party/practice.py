"""The practice before a party's match. Bots show how it is played, until people take over their buddies."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.match_input import MatchInput
from blockbuddies.components import Clock, Dice
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.local_players import role_of
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.events import Cue
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.party.actions import Excuse, GoBack, GoOn, Ready
from blockbuddies.party.state import Lineup, Party, Practice
from blockbuddies.ui.party.practice import PracticeDock, briefing_of, dock_height
from blockbuddies.ui.view import Phase

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen

DEAF_SECONDS = 1.0
HOLD_SECONDS = 1.1  # of the first button, which is longer than any jump


class PracticeInput(MatchInput):
    """Tells the flow who is holding the first button."""

    def button(self, seat: int, action: str, down: bool) -> None:
        super().button(seat, action, down)
        if self.game.controls.pad.get("a") == action:
            cast(PracticeFlow, self.screen.flow).hold(seat, down)

    def command(self, seat: int, action: str) -> None:
        super().command(seat, action)
        if action[0] in "+-" and self.game.controls.pad.get("a") == action[1:]:
            cast(PracticeFlow, self.screen.flow).hold(seat, action[0] == "+")


class PracticeFlow(MatchFlow):
    for_real = False
    input_kind = PracticeInput

    def __init__(self, owner: PartyScreen, lineup: Lineup) -> None:
        super().__init__(owner.shell, owner.home.setup_of(lineup), Phase.PLAYING)
        self._owner, self._lineup, self._hosting = owner, lineup, owner.home.is_host
        self.pause_labels = (
            (N_("Start now"), N_("To the island")) if self._hosting else (N_("Ready"), N_("Leave the party"))
        )
        self._held_since: dict[int, float] = {}
        self._opened_at = self.ui.screens.presses.now
        self._ready = 0  # how many were, at the last change
        self.dock: PracticeDock | None = None
        self._begin()

    @property
    def docked_height(self) -> float:
        return dock_height(self.ui)

    @property
    def skippable(self) -> bool:
        return False

    @property
    def may_be_slowed(self) -> bool:
        """A practice goes at the same speed as its match will."""
        return not self._owner.party.homes

    @property
    def _demonstrating(self) -> bool:
        """True until one of the people takes over their buddy."""
        return self.session.setup.seats.count(HUMAN) == len(self.session.stand_ins)

    def follow(self, party: Party) -> None:
        assert isinstance(party.phase, Practice)
        before, self._lineup = self._lineup, party.phase.lineup
        if len(party.phase.ready) > self._ready:
            self.ui.speaker.play(Cue("claim"))
        self._ready = len(party.phase.ready)
        if (setup := self._owner.home.setup_of(self._lineup)) != self.session.setup:
            self._held_since.clear()
            self._again(setup)
        elif self._lineup != before:
            self.layout()

    def absent_seats(self) -> list[int]:
        """The host's home is asked about those who are away, once all the others are ready."""
        unready = any(each.presence == "here" for each in self._owner.party.awaited)
        return list(self.shell.controllers.kept) if self._hosting and not unready else []

    def go_on_without(self, seats: list[int]) -> None:
        self._owner.act(Excuse())

    def hold(self, seat: int, down: bool) -> None:
        self._held_since.pop(seat, None)
        if down:
            self._held_since[seat] = self.ui.screens.presses.now

    def move(self, move: Move, by: Source) -> bool:
        """A pad's Start says ready, so its Select pauses. Space speaks for all key sets."""
        if by and by.kind == "Gamepad":
            move = {Move.BACK: Move.START, Move.START: Move.BACK}.get(move, move)
        if move is Move.BACK:
            self.screen.pause()
        elif move in (Move.START, Move.ACCEPT) and self._hosting and not self._owner.party.awaited:
            self._owner.act(GoOn())
        elif move in (Move.START, Move.ACCEPT):
            self._say_ready(lambda device: device == by if by else device.kind == "Keys")
        return True

    def restart(self) -> None:
        if self._hosting:
            self._owner.act(GoOn())
        else:
            self.ui.screens.pop_to(self.screen)
            self._say_ready(lambda device: True)

    def reset(self) -> None:
        self.screen.pause()

    def leave(self) -> None:
        if self._hosting:
            self._owner.act(GoBack())
        else:
            self._owner.menus.ask_to_leave()

    def quit(self) -> None:
        self._owner.quit()

    def finish(self) -> None:
        self._again(self.session.setup)

    def layout(self) -> None:
        self.close()
        briefing = briefing_of(self.session.setup, self._owner.party.cup if self._lineup.in_cup else None)
        start = (self.pause_labels[0], self._start_now)
        self.dock = PracticeDock(
            self.ui,
            self.screen.stage,
            self.shell.controllers,
            briefing,
            start,
            self.screen.keys_of,
            self._demonstrating,
        )

    def update(self) -> None:
        now, awaited = self.ui.screens.presses.now, self._owner.party.awaited
        shares = {seat: min(1, (now - since) / HOLD_SECONDS) for seat, since in self._held_since.items()}
        if self.dock and self.dock.demonstrating != self._demonstrating:
            self.layout()
        if self.dock:
            self.dock.show(shares, {self._lineup.seat_of(each.id) for each in awaited})
        for seat in [seat for seat, share in shares.items() if share == 1 and self.screen.running]:
            del self._held_since[seat]
            self._owner.home.act(Ready(self._lineup.seats[seat - 1].id, self._lineup.number))

    def close(self) -> None:
        if self.dock:
            self.dock.destroy()
        self.dock = None

    def _start_now(self) -> None:
        """The button lies where the last card's did, so a second tap on that one must not reach it."""
        if self.ui.screens.presses.now - self._opened_at >= DEAF_SECONDS:
            self.restart()

    def _say_ready(self, chosen: Callable[[Device], bool]) -> None:
        for device, player in self._owner.players.awake.items():
            if chosen(device):
                self._owner.home.act(Ready(player.id, self._lineup.number), role_of(device))
        self._owner.refresh()

    def _again(self, setup: Setup) -> None:
        self.screen.switch_to(setup, Phase.PLAYING)
        self._begin()

    def _begin(self) -> None:
        """It has the match's own teams and places, but other luck from there on, so it gives nothing away."""
        for dice in self.session.match.every(Dice):
            dice.generator.seed()
        for seat in range(1, len(self.session.setup.seats) + 1):
            self.session.stand_in(seat, "normal")
        while any(clock.count_in for clock in self.session.match.every(Clock)):
            self.session.step()
