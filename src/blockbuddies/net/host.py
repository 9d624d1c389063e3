"""The host's side of a room: who is in, who is asking, and the line to each."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from functools import partial

from blockbuddies.net import messages, sealing
from blockbuddies.net.channel import Channel
from blockbuddies.net.messages import LARGEST_DATAGRAM, Bye, ByeReason, Delay, Halt, Knock, Message
from blockbuddies.net.online import Online
from blockbuddies.net.sealing import HELLO, KEY_BYTES, WELCOME, RoomKey, Seal
from blockbuddies.net.transport import ANSWER_SECONDS, LOST_SECONDS, Transport
from blockbuddies.party.state import MOST_HOMES
from blockbuddies.storage.identity import id_of, is_signed_by

FORGOTTEN_SECONDS = 120  # before a lost home is forgotten
MOST_CALLERS = 8  # who are not in yet
HELLOS_KEPT = 1024


@dataclass(eq=False)
class Peer:
    """A guest's home, from its first greeting on."""

    route: Hashable
    public: bytes
    seal: Seal
    channel: Channel
    id: str = ""  # its home's, once it has proved it
    names: tuple[str, ...] = ()  # of those who are asking to be let in
    home: int = 0  # its number, once it is let in
    lost: bool = False
    closed_at: float | None = None
    left: bool = False  # for good, and not just to start afresh


class HostRoom:
    def __init__(self, key: RoomKey, transport: Transport) -> None:
        self._key, self.transport = key, transport
        self._peers: dict[Hashable, Peer] = {}
        self._hellos: deque[bytes] = deque(maxlen=HELLOS_KEPT)
        self._playing: set[Peer] = set()  # those whose commands count in the present match
        self.session: Online | None = None
        self.now = 0.0

    @property
    def guests(self) -> list[Peer]:
        return [peer for peer in self._peers.values() if peer.home and peer.closed_at is None]

    @property
    def callers(self) -> list[Peer]:
        """Those who are asking to be let in."""
        waiting = (peer for peer in self._peers.values() if not peer.home and peer.closed_at is None)
        return [peer for peer in waiting if peer.id]

    @property
    def delays(self) -> list[Delay]:
        return [peer.channel.delay(peer.home, self.now) for peer in self.guests]

    @property
    def bytes_sent(self) -> int:
        return sum(peer.channel.bytes_sent for peer in self._peers.values())

    def update(self, now: float) -> list[tuple[Peer, Message]]:
        """Returns what the guests have said, for the party to act on."""
        self.now = now
        for route, datagram in self.transport.receive():
            if len(datagram) <= LARGEST_DATAGRAM:
                self._receive(route, datagram)
        said = []
        for peer in list(self._peers.values()):
            if peer.closed_at is None:
                for message in peer.channel.take_messages(now):
                    self._handle(peer, message)
                    if peer.home:
                        said.append((peer, message))
            self._check_on(peer)
        return said

    def flush(self) -> None:
        session, delays = self.session, self.delays
        for peer in self._peers.values():
            playing = session and peer in self._playing and not session.halted
            if peer.channel.has_heard:
                play = partial(session.play_for, peer.home) if session and playing else None
                peer.channel.flush(self.now, play, delays if peer.home else ())

    def has_room(self, peer: Peer) -> bool:
        return bool(self._numbers_for(peer))

    def admit(self, peer: Peer) -> None:
        """Gives a peer a home's number: the one that it had before, a free one, or else a lost home's."""
        number = self._numbers_for(peer)[0]
        for old in self.guests:
            if old.home == number:
                old.channel.send(Bye("replaced" if old.id == peer.id else "left"))
                self._disconnect(old)
        peer.home = number

    def dismiss(self, peer: Peer, reason: ByeReason) -> None:
        peer.channel.send(Bye(reason))
        peer.left = True
        self._disconnect(peer)

    def start(self, session: Online, homes: Collection[str]) -> None:
        self.session = session
        self._playing = {peer for peer in self.guests if peer.id in homes and not peer.lost}
        for lane in range(1, MOST_HOMES):
            if lane not in (peer.home for peer in self._playing):
                session.take_over(lane)

    def drop(self, peer: Peer) -> None:
        """Takes a peer out of the match, the rest of which bots play for it."""
        if self.session and peer in self._playing and not self.session.halted:
            self.session.take_over(peer.home)
        self._playing.discard(peer)

    def close(self) -> None:
        for peer in self._peers.values():
            if peer.channel.has_heard:
                peer.channel.send_final(Bye(), self.now)
        self.transport.close()

    def _numbers_for(self, peer: Peer) -> list[int]:
        holders = {each.home: each for each in self.guests}
        own = [number for number, holder in holders.items() if holder.id == peer.id]
        free = [number for number in range(1, MOST_HOMES) if number not in holders]
        return [*own, *free, *(number for number, holder in holders.items() if holder.lost)]

    def _receive(self, route: Hashable, datagram: bytes) -> None:
        if (peer := self._peers.get(route)) and (packet := peer.channel.receive(datagram, self.now)):
            if packet.play and self.session and peer in self._playing:
                self.session.receive(peer.home, packet.play)
        elif (hello := self._key.open(HELLO, datagram)) and datagram not in self._hellos:
            self._hellos.append(datagram)
            self._greet(route, hello[:KEY_BYTES], hello[KEY_BYTES:])

    def _greet(self, route: Hashable, public: bytes, version: bytes) -> None:
        peer = self._peers.get(route)
        if peer and peer.public != public and (peer.lost or not peer.home or peer.closed_at is not None):
            self._disconnect(self._peers.pop(route))  # another run of the game has the same port
            peer = None
        if not peer and sum(not each.home for each in self._peers.values()) < MOST_CALLERS:
            seal = Seal()
            seal.agree(public, as_host=True)
            channel = Channel(seal, partial(self.transport.send, route), messages.FROM_GUEST, self.now)
            peer = Peer(route, public, seal, channel)
            if seal.agreed and version == sealing.VERSION:
                self._peers[route] = peer
        if peer and peer.public == public:
            self.transport.send(route, self._key.seal(WELCOME, public + peer.seal.public + sealing.VERSION))

    def _handle(self, peer: Peer, message: Message) -> None:
        match message:
            case Knock(key, signature, names) if not peer.home and is_signed_by(
                key, peer.seal.both_keys, signature
            ):
                peer.id, peer.names = id_of(key), names
            case Bye():
                peer.left = True
                self._disconnect(peer)
            case Halt(number, tick) if (
                self.session and number == self.session.number and peer in self._playing
            ):
                if self.session.differs_at is None:
                    self.session.differs_at = tick

    def _check_on(self, peer: Peer) -> None:
        """Drops a silent peer from the match, tells one that the match has halted, and forgets old ones."""
        silence, session = self.now - peer.channel.heard_at, self.session
        peer.lost = silence >= LOST_SECONDS
        if peer.lost:
            self.drop(peer)
        elif session and session.differs_at is not None and peer in self._playing:
            self._playing.discard(peer)
            peer.channel.send(Halt(session.number, session.differs_at))
        closed = peer.closed_at is not None and self.now - peer.closed_at > ANSWER_SECONDS
        if closed or silence > (FORGOTTEN_SECONDS if peer.home else LOST_SECONDS):
            del self._peers[peer.route]

    def _disconnect(self, peer: Peer) -> None:
        self.drop(peer)
        peer.closed_at = self.now
