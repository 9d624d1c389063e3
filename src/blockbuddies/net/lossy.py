"""A seeded network in memory, which delays, drops, repeats and reorders.

Tests and the benchmark play on it.
"""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from blockbuddies.net.sealing import RoomKey

key_for = cache(RoomKey)  # stretching a code is slow on purpose


class Network:
    def __init__(self, seed: int, round_trip: float = 0.1, jitter: float = 0.02, loss: float = 0.05) -> None:
        """Each way takes half the round trip, give or take `jitter`. One datagram in fifty comes twice."""
        self._random, self._round_trip, self._jitter, self._loss = Random(seed), round_trip, jitter, loss
        self._queues: defaultdict[Hashable, list[tuple[float, int, Hashable, bytes]]] = defaultdict(list)
        self._numbers = itertools.count()
        self.now = 1.0
        self.cut_off: set[Hashable] = set()  # those who can neither send nor receive

    def carry(self, sender: Hashable, to: Hashable, datagram: bytes) -> None:
        for _ in range(1 + (self._random.random() < 0.02)):
            if self._random.random() >= self._loss and not self.cut_off & {sender, to}:
                due = self.now + self._round_trip / 2 + self._random.uniform(-self._jitter, self._jitter)
                heapq.heappush(self._queues[to], (due, next(self._numbers), sender, datagram))

    def arrived(self, at: Hashable) -> Iterator[tuple[Hashable, bytes]]:
        queue = self._queues[at]
        while queue and queue[0][0] <= self.now:
            yield heapq.heappop(queue)[2:]


@dataclass
class LossyTransport:
    network: Network
    name: str = "host"
    failure: str = ""
    ready: bool = True

    def receive(self) -> Iterator[tuple[Hashable, bytes]]:
        return self.network.arrived(self.name)

    def send(self, route: Hashable, datagram: bytes) -> None:
        self.network.carry(self.name, route or "host", datagram)

    def close(self) -> None:
        self.network.cut_off.add(self.name)
