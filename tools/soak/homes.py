"""Another home on loopback, with bots at its controls. It may leave politely, or just fall silent."""

import time
from random import Random

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import GUEST, HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.home.unattended import Unattended, UnattendedHost, UnattendedVisitor
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.net.invite import Invite
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage.settings_schema import Settings


class OtherHome:
    def __init__(self) -> None:
        self._home: Unattended | None = None

    def visit(self, invite: Invite, players: int) -> None:
        self.leave()
        self._home = UnattendedVisitor(join_room(Settings(), invite), GAMES, ["hard"] * players)

    def host(self, setup: Setup) -> Invite:
        self.leave()
        room, invite = open_room(Settings(), (LOOPBACK, 0))
        self._home = UnattendedHost(
            room, GAMES, setup, [GUEST if kind == HUMAN else kind for kind in setup.seats]
        )
        return invite

    def frame(self, seconds: float) -> None:
        if not (home := self._home):
            return
        try:
            home.frame(time.monotonic(), seconds)
        except UserError:  # it was refused, or sent away
            self.leave()
            return
        if home.session and home.session.differs_at is not None:
            raise RuntimeError(f"the homes differ at tick {home.session.differs_at} of {home.session.setup}")
        if (
            home.session
            and (home.session.halted or home.session.finished)
            and isinstance(home, UnattendedVisitor)
        ):
            home.session.close()
            home.session = None  # so that it plays the next match too

    def act(self, random: Random) -> str:
        if not self._home or random.random() < 0.9:
            return "plays on"
        self.leave(politely=(politely := random.random() < 0.7))
        return "leaves" if politely else "falls silent"

    def leave(self, politely: bool = True) -> None:
        if home := self._home:
            (home.room if politely else home.room.transport).close()
            if home.session:
                home.session.close()
        self._home = None
