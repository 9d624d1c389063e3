"""The connection to one other home. It carries packets, which may be lost, and reliable messages.

A message is cut into numbered chunks, and each chunk is sent again until the other home acknowledges it.
"""

import math
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec.msgpack import Decoder

from blockbuddies.net import messages
from blockbuddies.net.messages import CHUNK, LARGEST_MESSAGE, Delay, Message, Packet, Play
from blockbuddies.net.sealing import Seal

WINDOW = 16  # chunks on their way at once
RESEND_SECONDS = 0.2
IDLE_SECONDS, BUSY_SECONDS = 0.1, 1 / 90  # between packets
MOST_A_SECOND = 500  # packets that are read, and also the most in a burst
MOST_MESSAGES_A_SECOND = 40
SILENT_SECONDS = 0.75  # before a home is shown as silent
FINAL_COPIES = 4
UDP_HEADERS = 28  # bytes
_WRAP = 2**16


class Channel:
    def __init__(
        self, seal: Seal, send: Callable[[bytes], None], schema: "Decoder[Message]", now: float
    ) -> None:
        self._seal, self._send_datagram, self._schema = seal, send, schema
        self.heard_at = now
        self.has_heard = False  # whether any packet has come from the other home
        self.round_trip = 0.0  # seconds
        self.bytes_sent = 0
        self._outbox: deque[tuple[bool, bytes]] = deque()  # from the first that is not acknowledged
        self._acknowledged = self._chunks_had = 0
        self._chunk_times: dict[int, float] = {}
        self._early: dict[int, tuple[bool, bytes]] = {}
        self._partial = b""
        self._their_clock: int | None = None
        self._sent_at, self._owes_answer = -math.inf, False
        self._packets_left, self._messages_left, self._counted_at = float(MOST_A_SECOND), float(WINDOW), now

    @property
    def backed_up(self) -> bool:
        """Whether one more message would have to wait for room."""
        return len(self._outbox) >= WINDOW

    def send(self, message: Message) -> None:
        data = messages.encode(message)
        self._outbox += (
            (at + CHUNK >= len(data), data[at : at + CHUNK]) for at in range(0, len(data), CHUNK)
        )

    def receive(self, datagram: bytes, now: float) -> Packet | None:
        """Opens a packet, and keeps any chunk in it for `take_messages`.

        Only what is sealed counts against the rate limit, or anyone could use that up.
        """
        if (data := self._seal.open(datagram)) is None:
            return None
        self._refill(now)
        within_rate, self._packets_left = self._packets_left >= 1, max(0, self._packets_left - 1)
        if not (within_rate and (packet := messages.read(data, messages.PACKETS))):
            return None
        self.heard_at, self.has_heard, self._their_clock = now, True, packet.clock
        if packet.echo is not None and (trip := (_clock(now) - packet.echo) % _WRAP / 1000) < 5:
            self.round_trip += (trip - self.round_trip) * (0.1 if self.round_trip else 1)
        while self._outbox and self._acknowledged < packet.chunks_had:
            self._chunk_times.pop(self._acknowledged, None)
            self._outbox.popleft()
            self._acknowledged += 1
        if packet.chunk:
            number, last, part = packet.chunk
            self._owes_answer = True
            if 0 <= number - self._chunks_had < WINDOW:
                self._early[number] = (last, part)
        return packet

    def take_messages(self, now: float) -> list[Message]:
        """The messages that are complete. Any over the rate limit wait unacknowledged, so none is lost."""
        self._refill(now)
        found = []
        while self._chunks_had in self._early and self._messages_left >= 1:
            last, part = self._early.pop(self._chunks_had)
            self._chunks_had += 1
            if len(self._partial) <= LARGEST_MESSAGE:
                self._partial += part
            if last:
                whole, self._partial = self._partial, b""
                self._messages_left -= 1
                found.append(messages.read(whole, self._schema) if len(whole) <= LARGEST_MESSAGE else None)
        return [message for message in found if message]

    def flush(self, now: float, play: Callable[[], Play] | None = None, delays: Sequence[Delay] = ()) -> None:
        for number, (last, part) in enumerate(islice(self._outbox, WINDOW), self._acknowledged):
            if now - self._chunk_times.get(number, -math.inf) >= RESEND_SECONDS + self.round_trip:
                self._chunk_times[number] = now
                self._send_packet(Packet(*self._header(now), chunk=(number, last, part)))
        if now - self._sent_at >= (BUSY_SECONDS if play or self._owes_answer else IDLE_SECONDS):
            self._sent_at, self._owes_answer = now, False
            self._send_packet(Packet(*self._header(now), play() if play else None, tuple(delays)))

    def send_final(self, message: Message, now: float) -> None:
        """Sends a message several times at once, since nobody will be here to send it again."""
        self.send(message)
        for _ in range(FINAL_COPIES):
            self._chunk_times.clear()
            self.flush(now)

    def delay(self, home: int, now: float) -> Delay:
        silence = now - self.heard_at
        seconds = math.ceil(silence) if silence >= SILENT_SECONDS else 0
        return Delay(home, min(round(self.round_trip * 1000), 9999), min(seconds, 9999))

    def _header(self, now: float) -> tuple[int, int | None, int]:
        theirs = self._their_clock
        echo = None if theirs is None else (theirs + round((now - self.heard_at) * 1000)) % _WRAP
        return _clock(now), echo, self._chunks_had

    def _send_packet(self, packet: Packet) -> None:
        datagram = self._seal.seal(messages.encode(packet))
        self.bytes_sent += len(datagram) + UDP_HEADERS
        self._send_datagram(datagram)

    def _refill(self, now: float) -> None:
        passed, self._counted_at = now - self._counted_at, now
        self._packets_left = min(MOST_A_SECOND, self._packets_left + passed * MOST_A_SECOND)
        self._messages_left = min(WINDOW, self._messages_left + passed * MOST_MESSAGES_A_SECOND)


def _clock(now: float) -> int:
    return round(now * 1000) % _WRAP
