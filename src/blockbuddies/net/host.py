"""The host's side of a room: who is in, who is asking, and the line to each."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import HUMAN
from blockbuddies.core.setup import Setup
from blockbuddies.net import messages, sealing
from blockbuddies.net.channel import Channel
from blockbuddies.net.messages import (
    HOST,
    IDS_A_HOME,
    LARGEST_DATAGRAM,
    MOST_HOMES,
    Bye,
    Delay,
    Halt,
    Member,
    Message,
    Parting,
    Players,
    Roster,
    Scene,
)
from blockbuddies.net.online import Online
from blockbuddies.net.post import ANSWER_SECONDS, LOST_SECONDS, Post
from blockbuddies.net.sealing import HELLO, KEY_BYTES, WELCOME, RoomKey, Seal
from blockbuddies.storage import replays
from blockbuddies.storage.replays import Replay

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
    asked: Players | None = None  # its latest
    home: int = 0  # until it is let in
    lost: bool = False
    parted_at: float | None = None

    @property
    def members(self) -> list[Member]:
        """Whatever it says, they are people, and have its own ids."""
        own = {each.id % IDS_A_HOME: each for each in self.asked.members} if self.asked else {}
        return [
            Member(self.home * IDS_A_HOME + id, each.buddy, each.boost, HUMAN) for id, each in own.items()
        ]


class HostRoom:
    def __init__(self, key: RoomKey, post: Post) -> None:
        self._key, self.post = key, post
        self._peers: dict[Hashable, Peer] = {}
        self._hellos: deque[bytes] = deque(maxlen=HELLOS_KEPT)
        self._scenes = 0
        self._halted: set[Peer] = set()  # that have been told that the match is over for them
        self.session: Online | None = None
        self.now = 0.0

    @property
    def guests(self) -> list[Peer]:
        return [peer for peer in self._peers.values() if peer.home and peer.parted_at is None]

    @property
    def callers(self) -> list[Peer]:
        """Those who are asking to be let in."""
        waiting = (peer for peer in self._peers.values() if not peer.home and peer.parted_at is None)
        return [peer for peer in waiting if peer.asked]

    @property
    def delays(self) -> list[Delay]:
        return [peer.channel.delay(peer.home, self.now) for peer in self.guests]

    @property
    def bytes_sent(self) -> int:
        return sum(peer.channel.bytes_sent for peer in self._peers.values())

    def update(self, now: float) -> list[tuple[Peer, Message]]:
        """Returns what the guests have said, for the party to act on."""
        self.now = now
        for route, datagram in self.post.receive():
            if len(datagram) <= LARGEST_DATAGRAM:
                self._receive(route, datagram)
        said = []
        for peer in list(self._peers.values()):
            for message in peer.channel.take(now) if peer.parted_at is None else ():
                self._obey(peer, message)
                said += [(peer, message)] * bool(peer.home)
            self._watch(peer)
        return said

    def flush(self) -> None:
        session, delays = self.session, self.delays
        for peer in self._peers.values():
            playing = session and peer in self.guests and not (peer.lost or session.halted)
            if peer.channel.proven:
                news = partial(session.news_for, peer.home) if session and playing else None
                peer.channel.flush(self.now, news, delays if peer.home else ())

    def has_room(self, peer: Peer, people_here: int) -> bool:
        return bool(self._free_homes()) and people_here + len(peer.members) <= MOST_PLAYERS

    def admit(self, peer: Peer) -> None:
        """A lost home gives way, since this is most likely the same one starting afresh."""
        home = self._free_homes()[0]
        for old in (old for old in self.guests if old.home == home):
            self.part(old, "left")
        peer.home = home
        self._halted.add(peer)

    def part(self, peer: Peer, reason: Parting) -> None:
        peer.channel.tell(Bye(reason))
        self._let_go(peer)

    def tell(self, message: Message) -> None:
        for peer in self.guests:
            if not peer.lost:
                peer.channel.tell(message)

    def tell_roster(self, peer: Peer, revision: int, members: Sequence[Member]) -> None:
        peer.channel.tell(Roster(peer.home, revision, tuple(members)))

    def scene(
        self, kind: messages.SceneKind, setup: Setup | None, players: Sequence[int], cup: bytes = b""
    ) -> Scene:
        """`players` has the id in each seat. Those whose home is not here are the host's to play."""
        self._scenes += 1
        here = {peer.home for peer in self.guests if not peer.lost}
        owners = tuple(id // IDS_A_HOME if id // IDS_A_HOME in here else HOST for id in players)
        encoded = replays.encode(Replay(setup, [], 0)) if setup else b""
        return Scene(kind, self._scenes, encoded, tuple(players), owners, cup)

    def start(self, setup: Setup, players: Sequence[int]) -> Online:
        scene = self.scene("match", setup, players)
        self.tell(scene)
        self._halted = {peer for peer in self.guests if peer.lost}
        self.session = Online(setup, scene.owners, HOST, scene.number)
        return self.session

    def close(self) -> None:
        for peer in self._peers.values():
            if peer.channel.proven:
                peer.channel.say_last(Bye(), self.now)
        self.post.close()

    def _free_homes(self) -> list[int]:
        holders = {peer.home: peer for peer in self.guests}
        free = (home for home in range(1, MOST_HOMES) if home not in holders or holders[home].lost)
        return sorted(free, key=holders.__contains__)

    def _receive(self, route: Hashable, datagram: bytes) -> None:
        if (peer := self._peers.get(route)) and (packet := peer.channel.hear(datagram, self.now)):
            if packet.play and self.session and peer in self.guests and peer not in self._halted:
                self.session.hear(peer.home, packet.play)
        elif (hello := self._key.open(HELLO, datagram)) and datagram not in self._hellos:
            self._hellos.append(datagram)
            self._greet(route, hello[:KEY_BYTES], hello[KEY_BYTES:])

    def _greet(self, route: Hashable, public: bytes, version: bytes) -> None:
        peer = self._peers.get(route)
        if peer and peer.public != public and (peer.lost or not peer.home or peer.parted_at is not None):
            self._let_go(self._peers.pop(route))  # another run of the game has the same port
            peer = None
        if not peer and sum(not each.home for each in self._peers.values()) < MOST_CALLERS:
            seal = Seal()
            seal.agree(public, as_host=True)
            peer = Peer(
                route,
                public,
                seal,
                Channel(seal, partial(self.post.send, route), messages.FROM_GUEST, self.now),
            )
            if seal.agreed and version == sealing.VERSION:
                self._peers[route] = peer
        if peer and peer.public == public:
            self.post.send(route, self._key.seal(WELCOME, public + peer.seal.public + sealing.VERSION))

    def _obey(self, peer: Peer, message: Message) -> None:
        match message:
            case Players():
                peer.asked = message
            case Bye():
                self._let_go(peer)
            case Halt(number, tick) if (
                self.session and number == self.session.number and peer not in self._halted
            ):
                if tick is not None and peer.home and self.session.differs_at is None:
                    self.session.differs_at = tick

    def _watch(self, peer: Peer) -> None:
        silence, session = self.now - peer.channel.heard_at, self.session
        peer.lost = silence >= LOST_SECONDS
        if session and peer in self.guests and peer not in self._halted:
            if peer.lost or session.differs_at is not None:
                self._halted.add(peer)
                peer.channel.tell(Halt(session.number, session.differs_at))
            if peer.lost and not session.halted:
                session.take_over(peer.home)
        parted = peer.parted_at is not None and self.now - peer.parted_at > ANSWER_SECONDS
        if parted or silence > (FORGOTTEN_SECONDS if peer.home else LOST_SECONDS):
            del self._peers[peer.route]

    def _let_go(self, peer: Peer) -> None:
        if self.session and not self.session.halted and peer in self.guests:
            self.session.take_over(peer.home)
        peer.parted_at = self.now
