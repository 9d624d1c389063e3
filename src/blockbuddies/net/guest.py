"""A guest's side of a room: the greeting, and then the line to the host."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from blockbuddies.net import advice, messages, sealing
from blockbuddies.net.channel import Channel
from blockbuddies.net.messages import HOST, LARGEST_DATAGRAM, Bye, Delay, Halt, Knock, Message
from blockbuddies.net.online import Online
from blockbuddies.net.sealing import HELLO, KEY_BYTES, WELCOME, RoomKey, Seal
from blockbuddies.net.transport import ANSWER_SECONDS, LOST_SECONDS, Transport
from blockbuddies.storage.identity import Identity

HELLO_SECONDS = 0.25  # between greetings
LOST_IN_A_MATCH_SECONDS = LOST_SECONDS + 2


class GuestRoom:
    def __init__(self, key: RoomKey, transport: Transport, now: float) -> None:
        self._key, self.transport, self._seal = key, transport, Seal()
        self.channel = Channel(self._seal, partial(transport.send, None), messages.FROM_HOST, now)
        self.home = 0  # its number, once it is let in
        self._knocked_with: Sequence[str] | None = None
        self.ended = ""  # why, once it has
        self.session: Online | None = None
        self.now, self._greeted_at, self._first_greeted_at = now, -math.inf, math.inf
        self._told_of = 0  # the last match of which the host has been told that it differs
        self._others: Sequence[Delay] = ()

    @property
    def answered(self) -> bool:
        return self._seal.agreed

    @property
    def delays(self) -> list[Delay]:
        """The delay from this home to the host, and then from each other guest to the host."""
        others = (each for each in self._others if each.home != self.home)
        return [self.channel.delay(HOST, self.now), *others]

    @property
    def bytes_sent(self) -> int:
        return self.channel.bytes_sent

    def update(self, now: float) -> list[Message]:
        """Returns what the host has said, for the party to act on."""
        self.now = now
        for _, datagram in self.transport.receive():
            if len(datagram) <= LARGEST_DATAGRAM:
                self._receive(datagram)
        said = self.channel.take_messages(now)
        for message in said:
            self._handle(message)
        if self.session and self.session.differs_at is not None and self._told_of != self.session.number:
            self._told_of = self.session.number
            self.channel.send(Halt(self.session.number, self.session.differs_at))
        if self.ended:
            return []
        if not self.answered:
            self._greet()
        elif now - self.channel.heard_at >= (LOST_IN_A_MATCH_SECONDS if self.session else LOST_SECONDS):
            self.ended = advice.HOST_SILENT
        return said

    def flush(self) -> None:
        session = self.session
        if self.answered:
            self.channel.flush(
                self.now, partial(session.play_for, HOST) if session and not session.halted else None
            )

    def knock(self, identity: Identity, names: Sequence[str]) -> None:
        """Ask to be let in, once the host has answered. It is cheap to call every frame."""
        if self.answered and self._knocked_with != names:
            self._knocked_with = names
            self.channel.send(Knock(identity.public, identity.sign(self._seal.both_keys), tuple(names)))

    def close(self) -> None:
        if self.answered:
            self.channel.send_final(Bye(), self.now)
        self.transport.close()

    def _greet(self) -> None:
        self.ended = self.transport.failure
        if self.transport.ready and self.now - self._greeted_at >= HELLO_SECONDS:
            self._greeted_at, self._first_greeted_at = self.now, min(self._first_greeted_at, self.now)
            self.transport.send(None, self._key.seal(HELLO, self._seal.public + sealing.VERSION))
        if self.now - self._first_greeted_at > ANSWER_SECONDS:
            self.ended = self.ended or advice.NO_DIRECT_ANSWER

    def _receive(self, datagram: bytes) -> None:
        if packet := self.channel.receive(datagram, self.now):
            self._others = packet.delays or self._others
            if packet.play and self.session:
                self.session.receive(HOST, packet.play)
        elif not self.answered and (welcome := self._key.open(WELCOME, datagram)):
            ours, theirs = welcome[:KEY_BYTES], welcome[KEY_BYTES : 2 * KEY_BYTES]
            version = welcome[2 * KEY_BYTES :]
            if ours == self._seal.public and version != sealing.VERSION:
                theirs_is = version[:20].decode("ascii", "replace")
                self.ended = advice.other_version(theirs=theirs_is, ours=sealing.VERSION.decode())
            elif ours == self._seal.public:
                self._seal.agree(theirs, as_host=False)
                self.channel.heard_at = self.now

    def _handle(self, message: Message) -> None:
        match message:
            case Bye(reason):
                self.ended = advice.BYE_REASONS[reason]
            case Halt(number, tick) if self.session and number == self.session.number:
                self.session.differs_at, self.session.halted = tick, True
