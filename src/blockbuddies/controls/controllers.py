"""The devices that are connected, and which of them plays each seat of a match."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple

from blockbuddies.core.buddies import Side
from blockbuddies.core.game import HUMAN

Kind = Literal["Gamepad", "Phone", "Keys", "Online"]  # the last is a player in another home

PLAYERS_A_DEVICE = {"Gamepad": 1, "Phone": 2, "Keys": 1, "Online": 1}  # two can pass a phone between them


class Device(NamedTuple):
    kind: Kind
    number: int


@dataclass
class Occupant:
    """Whoever is in a seat."""

    side: Side
    kind: str = HUMAN  # or a bot's skill

    @property
    def name(self) -> str:
        return self.side.name


class Absence(NamedTuple):
    """A device that went away from its player. It gets them back unless another has taken over."""

    device: Device
    identity: str
    kept: bool = True  # until the others choose to go on without it, play waits and nobody may take over


class Joining(Enum):
    """Which players a device may take over."""

    ANYONE = auto()  # even a bot, which then becomes a person
    PEOPLE = auto()
    NOBODY = auto()  # at a party, where devices go to players and not to seats


class Controllers:
    """The seats, numbered from 1. A person with no device uses keys.

    Games gather their own players, and a device keeps its seat from one game to the next.
    """

    def __init__(self) -> None:
        self.players: list[Occupant] = []
        self.title = ""  # for the phones, between matches
        self.joining = Joining.PEOPLE
        self.holders: dict[int, Device] = {}
        self.awaited: dict[int, Absence] = {}
        self.typed_on: set[int] = set()  # players whose keys someone has tried, whom a pad leaves to last
        self._card = ""
        self.connected: dict[Device, str] = {}  # each pad and phone, with what tells it from others
        self._displaced: dict[tuple[str, int], str] = {}  # by card and player, the bot that a device replaced

    @property
    def keys_are_devices(self) -> bool:
        """At a party a key set stays with its player, and someone with no device has no keys either."""
        return self.joining is Joining.NOBODY

    @property
    def has_gamepad(self) -> bool:
        return any(device.kind == "Gamepad" for device in self.connected)

    @property
    def kept(self) -> dict[int, Device]:
        """The players who are being waited for, with their devices."""
        return {
            number: absence.device
            for number, absence in self.awaited.items()
            if absence.kept and number in self.seats
        }

    @property
    def asked_to_press(self) -> int | None:
        """The player whom the next press on a pad without one wakes, if such a pad is plugged in.

        Two pads of one model look alike, and a flat one is swapped for another, so only a press can tell.
        """
        spare = [
            name for pad, name in self.connected.items() if pad.kind == "Gamepad" and not self.players_of(pad)
        ]
        waiting = (
            number
            for number, absence in self.awaited.items()
            if absence.device.kind == "Gamepad" and (absence.identity in spare or (spare and absence.kept))
        )
        return min((number for number in waiting if number <= len(self.players)), default=None)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(player.kind for player in self.players)

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    def gather(self, card: str, players: Iterable[Occupant], title: str = "") -> None:
        """`card` names where they are chosen, so that a bot whom a device displaced comes back there."""
        self._card, self.players, self.title = card, list(players), title
        self._displace_bots()

    def arrange(
        self, players: Iterable[Occupant], holders: dict[int, Device], awaited: dict[int, Absence]
    ) -> None:
        """A party says who has each seat."""
        self.players, self.holders, self.awaited = list(players), holders, awaited
        self.joining = Joining.NOBODY

    def dismiss(self) -> None:
        self.joining = Joining.PEOPLE
        self.gather("", ())

    def admit(self, joining: Joining) -> None:
        self.joining = joining
        self._displace_bots()

    def players_of(self, device: Device) -> list[int]:
        """The numbers that it holds, with any that the present game has no player for."""
        return [number for number, holder in self.holders.items() if holder == device]

    def holder(self, seat: int) -> Device | None:
        return self.holders.get(seat) if seat in self.seats else None

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat in self.players_of(device) if seat in self.seats]

    def free(self) -> list[int]:
        """The seats that a device may take, the most fitting first."""
        ranks = {}
        for seat, player in enumerate(self.players, start=1):
            bot = player.kind != HUMAN
            barred = self.joining is Joining.NOBODY or (bot and self.joining is Joining.PEOPLE)
            if not (barred or seat in self.holders or seat in self.kept):
                ranks[seat] = (seat not in self.awaited, seat in self.typed_on, bot)
        return sorted(ranks, key=ranks.__getitem__)

    def assign(self, number: int, device: Device | None) -> None:
        """With no device, the player goes back to keys or is a bot again."""
        self.holders.pop(number, None)
        self.awaited.pop(number, None)
        if device:
            self.holders[number] = device
            held = self.players_of(device)
            # A number beyond this game's was taken in another, and is given up.
            here = [each for each in held if each <= len(self.players) or not self.players]
            for old in set(held) - set(here[-PLAYERS_A_DEVICE[device.kind] :]):
                del self.holders[old]
        self._displace_bots()

    def choose(self, number: int, kind: str, by: Device | None) -> None:
        """Make a player a person or a bot. A device that chooses a person is that person."""
        if by and kind == HUMAN:
            self.assign(number, by)
        else:
            self._displaced.pop((self._card, number), None)
            self.assign(number, None)
            self.players[number - 1].kind = kind

    def arrive(self, device: Device, identity: str) -> list[int]:
        """Give a returning device its players. Two pads that look alike must each press to take one."""
        self.connected[device] = identity
        numbers = [
            number
            for number, absence in self.awaited.items()
            if (absence.device.kind, absence.identity) == (device.kind, identity)
        ]
        if len(numbers) > PLAYERS_A_DEVICE[device.kind]:
            return []
        for number in numbers:
            self.assign(number, device)
        return numbers

    def leave(self, device: Device) -> None:
        """A device has gone, and its seats are kept for it."""
        identity = self.connected.pop(device, "")
        for number in self.players_of(device):
            del self.holders[number]
            self.awaited[number] = Absence(device, identity)

    def go_on_without(self, numbers: Iterable[int]) -> None:
        for number in self.awaited.keys() & numbers:
            self.awaited[number] = self.awaited[number]._replace(kept=False)
        self._displace_bots()

    def forget(self, kind: Kind) -> None:
        """Stop waiting for devices of a kind."""
        self.awaited = {number: each for number, each in self.awaited.items() if each.device.kind != kind}
        self._displace_bots()

    def _displace_bots(self) -> None:
        """While anyone may join, a player with a device is a person, and the bot is back when it leaves."""
        if self.joining is not Joining.ANYONE:
            return
        for number, player in enumerate(self.players, start=1):
            if number in self.holders:
                if player.kind != HUMAN:
                    self._displaced[self._card, number], player.kind = player.kind, HUMAN
            elif number not in self.kept:
                player.kind = self._displaced.pop((self._card, number), player.kind)
