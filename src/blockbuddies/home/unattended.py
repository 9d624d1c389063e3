"""Homes with no window, in which bots press the buttons. They take the same actions as people do."""

import time
from collections.abc import Sequence

from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import GUEST, SKILLS
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.home.base import Home
from blockbuddies.home.host import Host
from blockbuddies.home.visitor import Visitor
from blockbuddies.net import advice
from blockbuddies.net.difference import save_difference
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.messages import HOST
from blockbuddies.net.online import Online
from blockbuddies.party.actions import AddBot, GoOn, HomeLeft, Join, PlayOne, Ready
from blockbuddies.party.advance import open_party
from blockbuddies.party.players import player_id, random_id
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import Playing, Practice
from blockbuddies.storage import replays
from blockbuddies.storage.identity import Identity

LINGER_SECONDS = 3  # for the last ticks to reach everyone


class Unattended:
    """Takes a home from the first greeting to the end of one match, a frame at a time."""

    home: Home
    room: HostRoom | GuestRoom

    def __init__(self) -> None:
        self.session: Online | None = None
        self.done = False
        self._started = 0  # the number of the last match
        self._owed = 0.0  # ticks
        self._ended_at: float | None = None

    def frame(self, now: float, seconds: float) -> None:
        self.home.update(now)
        self._act()
        phase, shown = self.home.party.phase, screen_for(self.home.party, self.home.id)
        if (
            isinstance(phase, Playing)
            and shown.kind == "match"
            and not self.session
            and shown.number != self._started
        ):
            session, self._started = self.home.start_match(phase.lineup), shown.number
            assert isinstance(session, Online)
            self.session = session
            self._take_seats(session)
        if self.session:
            self._play(self.session, now, seconds)
        self.home.flush()

    def run(self) -> None:
        """In real time. Whatever ends it, the confirmed part of a match is saved."""
        last = time.monotonic()
        try:
            while not self.done:
                time.sleep(max(0, last + 1 / TICKS_PER_SECOND - time.monotonic()))
                before, last = last, time.monotonic()
                self.frame(last, last - before)
        finally:
            self.room.close()
            if self.session and self.session.confirmed.ticks:
                replays.save(self.session.replay(), self.home.games)
        if self.session and self.session.differs_at is not None:
            raise UserError(save_difference(self.session))
        if self.session and not self.session.finished:
            raise UserError(advice.DROPPED.partition(". ")[0])

    def report(self) -> dict[str, object]:
        assert self.session
        net = {"rollbacks": self.session.corrections, "stalled_ticks": self.session.stalled_ticks}
        return self.session.report() | {"net": net | {"bytes_sent": self.room.bytes_sent}}

    def _play(self, session: Online, now: float, seconds: float) -> None:
        self._owed = min(self._owed + seconds * TICKS_PER_SECOND * session.pace, TICKS_PER_SECOND / 4)
        while self._owed >= 1 - 1e-6 and session.differs_at is None:
            self._owed -= 1
            session.step()
        self.home.watch(session)
        if session.finished or session.halted or session.differs_at is not None:
            self._ended_at = self._ended_at or now
            self.done |= self._may_go(session) or now - self._ended_at > LINGER_SECONDS

    def _act(self) -> None:
        raise NotImplementedError

    def _take_seats(self, session: Online) -> None:
        pass

    def _may_go(self, session: Online) -> bool:
        raise NotImplementedError


class UnattendedHost(Unattended):
    home: Host
    room: HostRoom

    def __init__(self, room: HostRoom, games: Library, setup: Setup, seats: Sequence[str]) -> None:
        """`seats` may have guests among them, who are let in for as long as there is a seat for all."""
        super().__init__()
        self.home = Host(open_party(random_id(), setup.seed), games, lambda _: setup.rules)
        self.room = self.home.room = room
        self._setup, self._seats = setup, seats

    def _act(self) -> None:
        room, home = self.room, self.home
        if room.transport.failure and not room.transport.ready and not room.guests:
            raise UserError(room.transport.failure)
        for peer in room.guests:
            if peer.lost and not self._started:
                room.dismiss(peer, "left")
                home.act(HomeLeft(peer.id))
        for peer in room.callers:
            free = self._seats.count(GUEST) - sum(len(each.names) for each in room.guests)
            if self._started or not 0 < len(peer.names) <= free or not room.has_room(peer):
                room.dismiss(peer, "full")
            else:
                home.admit(peer)
        guests = [player.id for player in home.party.people if player.presence == "here"]
        if not self._started and len(guests) >= self._seats.count(GUEST):
            seats = tuple(guests.pop(0) if kind == GUEST else self._add_bot(kind) for kind in self._seats)
            setup = self._setup
            home.act(PlayOne(setup.game.id, setup.mode, setup.seed, seats, setup.boosts or (0,) * len(seats)))
            home.act(GoOn())

    def _add_bot(self, kind: str) -> str:
        id = player_id(self.home.id, random_id())
        buddy = USUAL_BUDDIES[len(self.home.party.players) % len(USUAL_BUDDIES)]
        self.home.act(AddBot(id, buddy, kind if kind in SKILLS else "normal"))
        return id

    def _may_go(self, session: Online) -> bool:
        here = [peer for peer in self.room.guests if not peer.lost]
        if session.differs_at is not None:
            return not here
        return all(session.delivered_to(peer.home) for peer in here)


class UnattendedVisitor(Unattended):
    home: Visitor
    room: GuestRoom

    def __init__(
        self, room: GuestRoom, games: Library, seats: Sequence[str], identity: Identity | None = None
    ) -> None:
        """With the `identity` of an earlier one, it comes back as that home, with the same players."""
        super().__init__()
        buddies = USUAL_BUDDIES[: len(seats)]
        self.room = room
        self.home = Visitor(room, identity or Identity(), games, [each.name for each in buddies])
        self._players = {
            f"{number:016x}": (buddy, kind if kind in SKILLS else "normal")
            for number, (buddy, kind) in enumerate(zip(buddies, seats, strict=True))
        }
        self._joined = False

    def _act(self) -> None:
        home, session = self.home, self.session
        if self.room.ended and not (session and (session.finished or session.differs_at is not None)):
            raise UserError(self.room.ended)
        if not home.is_in:
            return
        for local_id, (buddy, _) in self._players.items():
            player = home.party.player(id := player_id(home.id, local_id))
            if not self._joined or (player and player.presence != "here"):
                home.act(Join(id, buddy))
            if isinstance(phase := home.party.phase, Practice) and player and id not in phase.ready:
                home.act(Ready(id, phase.lineup.number))
        self._joined = True

    def _take_seats(self, session: Online) -> None:
        assert self.home.party.lineup
        for local_id, (_, skill) in self._players.items():
            session.stand_in(self.home.party.lineup.seat_of(player_id(self.home.id, local_id)), skill)

    def _may_go(self, session: Online) -> bool:
        """The host goes first, once it knows that all have the whole match."""
        return bool(self.room.ended or (session.halted and not session.delivered_to(HOST)))
