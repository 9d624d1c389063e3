"""A match of the party that other homes are playing too."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blockbuddies.app.party.match import CupMatch
from blockbuddies.app.shell import Shell
from blockbuddies.core.language import N_
from blockbuddies.net.difference import save_difference
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.messages import HOST
from blockbuddies.net.online import Online
from blockbuddies.session import Live
from blockbuddies.ui.button import Action
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.party.online import NewsCard


class OnlineMatch(CupMatch):
    def __init__(
        self,
        shell: Shell,
        session: Online,
        room: HostRoom | GuestRoom,
        record: Callable[[Live], None],
        go_on: Action,
    ) -> None:
        super().__init__(shell, session, record, go_on)
        self._online, self._room, self._only_bots = session, room, False
        self._stopped = False

    def open_menu(self) -> bool:
        """Nothing pauses, since the others play on."""
        back, note = partial(self.ui.screens.pop_to, self.screen), N_("It goes on while you decide.")
        if self._online.home == HOST:
            card = Confirm(
                self.ui,
                N_("End this match for everyone?"),
                N_("End it"),
                self.leave,
                back,
                N_("Play on"),
                note,
            )
        else:
            card = Confirm(self.ui, N_("Leave the party?"), N_("Leave"), self.quit, back, N_("Play on"), note)
        card.veils = True
        self.ui.screens.push(card)
        return True

    def update(self) -> None:
        seating, session = self.shell.party.seating, self._online
        for seat in seating.numbers:
            if not (holder := seating.holder(seat)) or holder.kind == "Online":
                session.stand_in(seat)  # which does nothing for another home's seat
        super().update()
        if session.differs_at is not None and not self._stopped:
            self._stopped = session.halted = True
            self.ui.screens.pop_to(self.screen)
            news = save_difference(session)
            self.ui.screens.push(
                NewsCard(self.ui, N_("The match has stopped"), news, [("ok", N_("OK"), self.leave)])
            )
        self._room.flush()  # after the frame's ticks, so that its presses leave at once
