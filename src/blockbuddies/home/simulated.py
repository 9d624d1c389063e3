"""Several homes in one process, on a network in memory. Tests and the benchmark play in them."""

from collections.abc import Sequence

from blockbuddies.core.game import GUEST
from blockbuddies.core.library import Library
from blockbuddies.core.setup import Setup
from blockbuddies.core.tick import TICKS_PER_SECOND
from blockbuddies.home.unattended import Unattended, UnattendedHost, UnattendedVisitor
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.lossy import LossyTransport, Network, key_for
from blockbuddies.net.sealing import RoomKey


class Homes:
    """A host and its guests, who each have one seat. The host's bots have the rest."""

    def __init__(self, setup: Setup, guests: int, network: Network, code: str = "0123456789") -> None:
        self.network, self._games, key = network, Library([setup.game]), key_for(code)
        seats = [
            GUEST if len(setup.seats) - seat <= guests else kind for seat, kind in enumerate(setup.seats)
        ]
        self.host = UnattendedHost(HostRoom(key, LossyTransport(network)), self._games, setup, seats)
        self.guests = [self.visitor(f"guest {number}", key, setup.seats[-1:]) for number in range(guests)]

    @property
    def all(self) -> list[Unattended]:
        return [self.host, *self.guests]

    def visitor(self, name: str, key: RoomKey, seats: Sequence[str]) -> UnattendedVisitor:
        room = GuestRoom(key, LossyTransport(self.network, name), self.network.now)
        return UnattendedVisitor(room, self._games, seats)

    def frame(self, of: Sequence[Unattended] | None = None) -> None:
        self.network.now += 1 / TICKS_PER_SECOND
        for home in self.all if of is None else of:
            home.frame(self.network.now, 1 / TICKS_PER_SECOND)
