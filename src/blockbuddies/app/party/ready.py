"""The practice before a match of the cup. Bots show how it is played, and anyone may take over their own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.app.match_input import MatchInput
from blockbuddies.app.shell import Shell
from blockbuddies.components import Clock
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.events import Cue
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.core.setup import Setup
from blockbuddies.ui.party.ready import Billing, ReadyDock, dock_height
from blockbuddies.ui.view import Phase

HOLD_SECONDS = 1.1  # of the first button, which is longer than any jump


class ReadyInput(MatchInput):
    """Tells the flow who is holding the first button."""

    def button(self, seat: int, action: str, down: bool) -> None:
        super().button(seat, action, down)
        if self.game.controls.pad.get("a") == action:
            cast(ReadyFlow, self.screen.flow).hold(seat, down)

    def command(self, seat: int, action: str) -> None:
        super().command(seat, action)
        if action[0] in "+-" and self.game.controls.pad.get("a") == action[1:]:
            cast(ReadyFlow, self.screen.flow).hold(seat, action[0] == "+")


class ReadyFlow(MatchFlow):
    for_real = False
    input_kind = ReadyInput
    pause_labels = (N_("Start now"), N_("To the island"))

    def __init__(
        self,
        shell: Shell,
        setup: Setup,
        billing: Billing,
        play: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        # Another seed, so that it gives nothing away.
        super().__init__(shell, replace(setup, seed=setup.seed + 1), Phase.PLAYING)
        self._billing, self._play, self._leave = billing, play, leave
        self.ready: set[int] = set()
        self._held_since: dict[int, float] = {}
        self.dock: ReadyDock | None = None
        self._begin()

    @property
    def docked_height(self) -> float:
        return dock_height(self.ui)

    @property
    def skippable(self) -> bool:
        return False

    @property
    def awaited(self) -> set[int]:
        """The seats of the people who have a device and are not ready."""
        seating = self.shell.party.seating
        return {seat for seat in seating.numbers if seating.holder(seat)} - self.ready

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
        elif move in (Move.START, Move.ACCEPT):
            seating = self.shell.party.seating
            holders = {seat: seating.holder(seat) for seat in seating.numbers}
            self.mark(
                {
                    seat
                    for seat, held in holders.items()
                    if held and (held == by or (not by and held.kind == "Keys"))
                }
            )
        return True

    def restart(self) -> None:
        self._play()

    def reset(self) -> None:
        self.screen.pause()

    def leave(self) -> None:
        self._leave()

    def quit(self) -> None:
        self.ui.screens[0].quit()

    def finish(self) -> None:
        self.screen.switch_to(replace(self.session.setup, seed=self.session.setup.seed + 1), Phase.PLAYING)
        self._begin()

    def layout(self) -> None:
        self.close()
        self.dock = ReadyDock(
            self.ui,
            self.screen.stage,
            self.shell.party.seating,
            self._billing,
            self.pause_labels[0],
            self._play,
            self.screen.keys_of,
        )

    def update(self) -> None:
        now, seating = self.ui.screens.presses.now, self.shell.party.seating
        shares = {seat: min(1, (now - since) / HOLD_SECONDS) for seat, since in self._held_since.items()}
        if self.dock:
            bots = {seat for seat, player in enumerate(seating.players, start=1) if player.kind != HUMAN}
            self.dock.show(shares | dict.fromkeys(self.ready | bots, 1.0), self.awaited)
        if self.screen.running and (
            held := {seat for seat, share in shares.items() if share == 1} - self.ready
        ):
            self.mark(held)

    def close(self) -> None:
        if self.dock:
            self.dock.destroy()
        self.dock = None

    def _begin(self) -> None:
        for seat in range(1, len(self.session.setup.seats) + 1):
            self.session.stand_in(seat, "normal")
        while any(clock.count_in for clock in self.session.match.every(Clock)):
            self.session.step()

    def mark(self, seats: set[int]) -> None:
        if seats - self.ready:
            self.ui.speaker.play(Cue("claim"))
        self.ready |= seats
        if not self.awaited:
            self._play()
