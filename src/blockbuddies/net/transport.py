"""What carries datagrams between homes, and how long they wait for one."""

from collections.abc import Hashable, Iterable
from typing import Protocol

ANSWER_SECONDS = 6
LOST_SECONDS = 10  # of silence, before a home is given up
MOST_A_FRAME = 512  # datagrams that are read


class Transport(Protocol):
    """Carries datagrams, by routes of its own. It never waits."""

    failure: str  # what has gone wrong and what to try, if anything has
    ready: bool  # for a guest, that it has a route to the host; for a host, that it can be reached

    def receive(self) -> Iterable[tuple[Hashable, bytes]]: ...

    def send(self, route: Hashable, datagram: bytes) -> None:
        """A guest's route is None."""

    def close(self) -> None: ...
