"""Which pad or phone has which seat. A person whose seat has neither uses its keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from blockbuddies.catalog import HUMAN

Kind = Literal["Gamepad", "Phone"]


class Device(NamedTuple):
    kind: Kind
    number: int


class Absence(NamedTuple):
    """A device that went away from its seat. It gets the seat back unless someone else has sat there."""

    device: Device
    identity: str
    kept: bool = True  # until the others choose to go on without it, play waits and nobody may sit there


MOST_SEATS = {"Gamepad": 1, "Phone": 2}  # two can pass one phone between them


class Seating:
    """It lasts from game to game."""

    def __init__(self) -> None:
        self.holders: dict[int, Device] = {}
        self.awaited: dict[int, Absence] = {}
        self.typed_on: set[int] = set()  # seats whose keys someone has tried, which a pad leaves to last
        self._identities: dict[Device, str] = {}
        self._displaced: dict[tuple[str, int], str] = {}  # by card and seat, the bot that a device replaced

    @property
    def has_gamepad(self) -> bool:
        return any(device.kind == "Gamepad" for device in self._identities)

    @property
    def kept(self) -> dict[int, Device]:
        """The seats that are being kept, and for what."""
        return {seat: absence.device for seat, absence in self.awaited.items() if absence.kept}

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat, holder in self.holders.items() if holder == device]

    def sit(self, seat: int, device: Device | None, seats: int | None = None) -> None:
        """With no device, the seat goes back to its keys or a bot.

        `seats` is how many this game has. A seat beyond them was taken in another game, and is given up.
        """
        self.holders.pop(seat, None)
        self.awaited.pop(seat, None)
        if device:
            self.holders[seat] = device
            held = self.seats_of(device)
            in_this_game = [each for each in held if seats is None or each <= seats]
            for old in set(held) - set(in_this_game[-MOST_SEATS[device.kind] :]):
                del self.holders[old]

    def choose(self, card: str, kinds: Sequence[str], seat: int, kind: str, by: Device | None) -> list[str]:
        """The kinds of a card's seats after a choice on it. A device that chooses a person is that person."""
        if by and kind == HUMAN:
            self.sit(seat, by, len(kinds))
            return self.fill(card, kinds)
        self.sit(seat, None)
        self._displaced.pop((card, seat), None)
        return self.fill(card, [*kinds[: seat - 1], kind, *kinds[seat:]])

    def fill(self, card: str, kinds: Sequence[str]) -> list[str]:
        """A card's kinds of seat, with a person where a device sits, and the bot back where one left."""
        filled = []
        for seat, kind in enumerate(kinds, start=1):
            if seat in self.holders:
                if kind != HUMAN:
                    self._displaced[card, seat] = kind
                filled.append(HUMAN)
            else:
                filled.append(kind if seat in self.kept else self._displaced.pop((card, seat), kind))
        return filled

    def move(self, new_seats: Mapping[int, int]) -> None:
        """Players change seats, by their old ones, and take their devices along, even those awaited."""
        self.holders = {new_seats.get(seat, seat): device for seat, device in self.holders.items()}
        self.awaited = {new_seats.get(seat, seat): absence for seat, absence in self.awaited.items()}

    def free(self, kinds: Sequence[str], bots_too: bool) -> list[int]:
        """The seats that a device may take, the most fitting first."""
        taken = self.holders | self.kept
        seats = [
            seat
            for seat, kind in enumerate(kinds, start=1)
            if seat not in taken and (bots_too or kind == HUMAN)
        ]
        return sorted(seats, key=lambda s: (s not in self.awaited, s in self.typed_on, kinds[s - 1] != HUMAN))

    def arrive(self, device: Device, identity: str) -> list[int]:
        """Give a returning device its seats. Two pads that look alike must each press to take one."""
        self._identities[device] = identity
        seats = [
            seat
            for seat, absence in self.awaited.items()
            if (absence.device.kind, absence.identity) == (device.kind, identity)
        ]
        if len(seats) > MOST_SEATS[device.kind]:
            return []
        for seat in seats:
            self.sit(seat, device)
        return seats

    def leave(self, device: Device) -> list[int]:
        """Returns the seats that are now kept for it."""
        seats, identity = self.seats_of(device), self._identities.pop(device, "")
        for seat in seats:
            del self.holders[seat]
            self.awaited[seat] = Absence(device, identity)
        return seats

    def go_on_without(self, seats: Iterable[int]) -> None:
        for seat in self.awaited.keys() & seats:
            self.awaited[seat] = self.awaited[seat]._replace(kept=False)

    def forget(self, kind: Kind) -> None:
        """Stop waiting for devices of a kind."""
        self.awaited = {seat: each for seat, each in self.awaited.items() if each.device.kind != kind}
