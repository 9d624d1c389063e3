"""Which pad or phone has which seat. A person whose seat has neither uses its keys."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from blockbuddies.catalog import HUMAN


class Device(NamedTuple):
    kind: Literal["Gamepad", "Phone"]
    number: int


MOST_SEATS = {"Gamepad": 1, "Phone": 2}  # two can pass one phone between them


class Seating:
    """It lasts from game to game."""

    def __init__(self) -> None:
        self.holders: dict[int, Device] = {}
        self.typed_on: set[int] = set()  # seats whose keys someone has tried, which a pad leaves to last
        self._identities: dict[Device, str] = {}
        self.awaited: dict[int, tuple[str, str]] = {}  # seats whose device went away: its kind and identity

    @property
    def has_gamepad(self) -> bool:
        return any(device.kind == "Gamepad" for device in self._identities)

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat, holder in self.holders.items() if holder == device]

    def sit(self, seat: int, device: Device | None) -> None:
        """With no device, the seat goes back to its keys or a bot."""
        self.holders.pop(seat, None)
        self.awaited.pop(seat, None)
        if device:
            self.holders[seat] = device
            for oldest in self.seats_of(device)[: -MOST_SEATS[device.kind]]:
                del self.holders[oldest]

    def move(self, new_seats: Mapping[int, int]) -> None:
        """Players change seats, by their old ones, and take their devices along, even those awaited."""
        self.holders = {new_seats.get(seat, seat): device for seat, device in self.holders.items()}
        self.awaited = {new_seats.get(seat, seat): device for seat, device in self.awaited.items()}

    def free(self, kinds: Sequence[str], bots_too: bool) -> list[int]:
        """The seats that a device may take, the most fitting first."""
        seats = [
            seat
            for seat, kind in enumerate(kinds, start=1)
            if seat not in self.holders and (bots_too or kind == HUMAN)
        ]
        return sorted(seats, key=lambda s: (s not in self.awaited, s in self.typed_on, kinds[s - 1] != HUMAN))

    def arrive(self, device: Device, identity: str) -> list[int]:
        """Give a returning device its seats. Two pads that look alike must each press to take one."""
        self._identities[device] = identity
        seats = [seat for seat, awaited in self.awaited.items() if awaited == (device.kind, identity)]
        if len(seats) > MOST_SEATS[device.kind]:
            return []
        for seat in seats:
            self.sit(seat, device)
        return seats

    def forget(self, kind: str) -> None:
        """Stop waiting for devices of a kind."""
        self.awaited = {seat: awaited for seat, awaited in self.awaited.items() if awaited[0] != kind}

    def leave(self, device: Device) -> list[int]:
        """Returns the seats that now wait for it."""
        seats, identity = self.seats_of(device), self._identities.pop(device, "")
        for seat in seats:
            del self.holders[seat]
            self.awaited[seat] = (device.kind, identity)
        return seats
