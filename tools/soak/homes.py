"""Another home on loopback, with bots at its controls. It may leave politely or die, and then return."""

import time
from random import Random

from blockbuddies.catalog import GAMES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import GUEST, HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.home.unattended import Unattended, UnattendedHost, UnattendedVisitor
from blockbuddies.home.visitor import Visitor
from blockbuddies.net import advice
from blockbuddies.net.addresses import LOOPBACK
from blockbuddies.net.invite import Invite
from blockbuddies.net.rooms import join_room, open_room
from blockbuddies.storage.identity import Identity
from blockbuddies.storage.settings_schema import Settings

# The ways in which random play may rightly end a visit.
PARTINGS = (*advice.BYE_REASONS.values(), advice.HOST_SILENT, advice.NO_DIRECT_ANSWER)
SETTINGS = Settings(phone_address=LOOPBACK, mailbox="", stun="")


class OtherHome:
    def __init__(self) -> None:
        self._home: Unattended | None = None
        self._visit: tuple[Invite, int, Identity] | None = None  # to which it can come back

    @property
    def is_playing(self) -> bool:
        """Whether it has been let in, with its people."""
        home = self._home and self._home.home
        if not (isinstance(home, Visitor) and home.is_in):
            return False
        return any(each.home == home.id and each.presence == "here" for each in home.party.people)

    def visit(self, invite: Invite, players: int) -> None:
        self._visit = invite, players, Identity()
        self.come_back()

    def come_back(self) -> None:
        self.die()
        if self._visit:
            invite, players, identity = self._visit
            self._home = UnattendedVisitor(join_room(SETTINGS, invite), GAMES, ["hard"] * players, identity)

    def host(self, setup: Setup) -> Invite:
        self.leave()
        room, invite = open_room(SETTINGS, (LOOPBACK, 0))
        self._home = UnattendedHost(
            room, GAMES, setup, [GUEST if kind == HUMAN else kind for kind in setup.seats]
        )
        return invite

    def frame(self, seconds: float) -> None:
        if not (home := self._home):
            return
        try:
            home.frame(time.monotonic(), seconds)
        except UserError as error:
            if str(error) not in PARTINGS:
                raise
            self._close(politely=True)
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
        if self._visit and not self._home:
            self.come_back()
            return "comes back"
        if not self._home or random.random() < 0.7:
            return "plays on"
        self._close(politely := random.random() < 0.5)
        return "leaves" if politely else "dies"

    def die(self) -> None:
        self._close(politely=False)

    def leave(self) -> None:
        """For good."""
        self._close(politely=True)
        self._visit = None

    def _close(self, politely: bool) -> None:
        if home := self._home:
            (home.room if politely else home.room.transport).close()
            if home.session:
                home.session.close()
        self._home = None
