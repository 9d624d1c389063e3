"""One match between homes with no window, in which bots play each home's seats."""

import time
from collections.abc import Sequence
from dataclasses import replace

from blockbuddies.core.buddies import USUAL_BUDDIES
from blockbuddies.core.errors import UserError
from blockbuddies.core.game import GUEST, HUMAN, SKILLS
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.net import advice
from blockbuddies.net.difference import save_difference
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.messages import HOST, Member, Players, Scene
from blockbuddies.net.online import Online
from blockbuddies.storage import replays

LINGER_SECONDS = 3  # for the last ticks to reach everyone


class Attendant:
    """Takes a room from the first greeting to the end of one match, a frame at a time."""

    room: HostRoom | GuestRoom

    def __init__(self) -> None:
        self.session: Online | None = None
        self.done = False
        self._owed = 0.0  # ticks
        self._ended_at: float | None = None

    def frame(self, now: float, seconds: float) -> None:
        self._listen(now)
        if session := self.session:
            self._owed = min(self._owed + seconds * TICKS_PER_SECOND * session.pace, TICKS_PER_SECOND / 4)
            while self._owed >= 1 - 1e-6 and session.differs_at is None:
                self._owed -= 1
                session.step()
            if session.finished or session.halted or session.differs_at is not None:
                self._ended_at = self._ended_at or now
                self.done |= self._may_go() or now - self._ended_at > LINGER_SECONDS
        self.room.flush()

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
            if self.session and self.session.sure.ticks:
                replays.save(self.session.replay())
        if self.session and self.session.differs_at is not None:
            raise UserError(save_difference(self.session))
        if self.session and not self.session.finished:
            raise UserError(advice.DROPPED.partition(". ")[0])

    def report(self) -> dict[str, object]:
        assert self.session
        net = {"rollbacks": self.session.corrections, "stalled_ticks": self.session.stalled_ticks}
        return self.session.report() | {"net": net | {"bytes_sent": self.room.bytes_sent}}

    def _listen(self, now: float) -> None:
        raise NotImplementedError

    def _may_go(self) -> bool:
        raise NotImplementedError


class Hosting(Attendant):
    room: HostRoom

    def __init__(self, room: HostRoom, setup: Setup, seats: Sequence[str]) -> None:
        """`seats` may have guests among them, who are let in for as long as there is a seat for all."""
        super().__init__()
        self.room, self._setup, self._seats = room, setup, seats

    def _listen(self, now: float) -> None:
        room = self.room
        room.update(now)
        if room.post.failure and not room.post.ready and not room.guests:
            raise UserError(room.post.failure)
        for peer in room.guests if not self.session else ():
            if peer.lost:
                room.part(peer, "left")
        for peer in room.callers:
            free = self._seats.count(GUEST) - sum(len(each.members) for each in room.guests)
            if self.session or not 0 < len(peer.members) <= free or not room.has_room(peer, 0):
                room.part(peer, "full")
            else:
                room.admit(peer)
        ids = [member.id for peer in room.guests for member in peer.members]
        if not self.session and len(ids) >= self._seats.count(GUEST):
            players = [ids.pop(0) if kind == GUEST else seat for seat, kind in enumerate(self._seats)]
            kinds = tuple({GUEST: HUMAN, HUMAN: "normal"}.get(kind, kind) for kind in self._seats)
            roster = tuple(
                Member(id, buddy, 0, kind)
                for id, buddy, kind in zip(players, USUAL_BUDDIES, kinds, strict=False)
            )
            for peer in room.guests:
                room.tell_roster(peer, peer.asked.revision if peer.asked else 0, roster)
            self.session = room.start(replace(self._setup, seats=kinds), players)

    def _may_go(self) -> bool:
        session, here = self.session, [peer for peer in self.room.guests if not peer.lost]
        if session and session.differs_at is not None:
            return not here
        return bool(session and all(session.delivered_to(peer.home) for peer in here))


class Visiting(Attendant):
    room: GuestRoom

    def __init__(self, room: GuestRoom, seats: Sequence[str]) -> None:
        super().__init__()
        self.room, self._skills = room, [kind if kind in SKILLS else "normal" for kind in seats]
        room.channel.tell(Players(0, tuple(Member(id, USUAL_BUDDIES[id]) for id in range(len(seats)))))

    def _listen(self, now: float) -> None:
        room = self.room
        for message in room.update(now):
            if isinstance(message, Scene) and message.kind == "match" and not self.session:
                self.session = room.start(message)
                own = sorted(self.session.lanes.seats.get(room.home, ())) if self.session else []
                for seat, skill in zip(own, self._skills, strict=False):
                    assert self.session
                    self.session.stand_in(seat, skill)
        session = self.session
        if room.ended and not (session and (session.finished or session.differs_at is not None)):
            raise UserError(room.ended)

    def _may_go(self) -> bool:
        """The host goes first, once it knows that all have the whole match."""
        session = self.session
        return bool(self.room.ended or (session and session.halted and not session.delivered_to(HOST)))
