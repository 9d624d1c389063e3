"""A live match with nothing at stake, whose seats follow the party's players."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from blockbuddies.app.match_flow import MatchFlow
from blockbuddies.controls.menu import Move
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.game import HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.island.lobby import ENTER, EXIT
from blockbuddies.party.state import Party
from blockbuddies.ui.hud import Hud
from blockbuddies.ui.view import Phase

if TYPE_CHECKING:
    from blockbuddies.app.party.screen import PartyScreen


class Gathering(MatchFlow):
    """Each home runs its own, in which bots stand in for the other homes' people."""

    for_real = False

    def __init__(self, owner: PartyScreen, setup: Setup) -> None:
        super().__init__(owner.shell, setup, Phase.PLAYING)
        self._owner = owner
        self._entered: list[str] = []  # the id in each seat
        self.hud: Hud | None = None

    @property
    def may_be_slowed(self) -> bool:
        """Nobody has to keep up with anything here."""
        return False

    def follow(self, party: Party) -> None:
        """Seats the party's players. That takes a tick of its own, since a menu may have stopped the rest."""
        session, before, ids = self.session, self._entered, [player.id for player in party.players]
        # Someone who is given another id keeps their place in the list, and so their place on the island.
        renamed = {
            old
            for old, new in zip(before, ids, strict=False)
            if new not in before and len(ids) >= len(before)
        }
        gone = [seat for seat, id in enumerate(before, start=1) if id not in ids and id not in renamed]
        new = range(len(before) - len(gone) + 1, len(ids) + 1)
        self._entered, players = ids, party.players
        buddies, boosts = tuple(each.buddy for each in players), tuple(each.boost for each in players)
        session.setup = replace(session.setup, seats=(HUMAN,) * len(ids), boosts=boosts, buddies=buddies)
        session.match.seats = len(ids)
        if gone or new:
            session.match.step(
                [*(Command(seat, EXIT) for seat in reversed(gone)), *(Command(seat, ENTER) for seat in new)]
            )
            self.ui.speaker.play(Cue("ghost" if gone else "spring"))
            session.stand_ins.clear()
            if self.screen in self.ui.screens:
                self.screen.runner.layout()
        for seat, player in enumerate(players, start=1):
            if not player.is_person or (player.home != self._owner.home.id and player.presence == "here"):
                session.stand_in(seat)
            elif session.stand_ins.pop(seat, None) or player.presence != "here":
                self.screen.input.let_go(seat)

    def move(self, move: Move, by: Source) -> bool:
        return move in (Move.START, Move.ACCEPT) and self.open_menu()

    def open_menu(self) -> bool:
        self._owner.menus.open()
        return True

    def quit(self) -> None:
        self._owner.quit()

    def reset(self) -> None:
        self.screen.pause()

    def close(self) -> None:
        if self.hud:
            self.hud.destroy()
        self.hud = None
