"""The guests of a party: how they come and go, and choose their names and buddies."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from blockbuddies.controls.party import Device, Joining, Party, Player
from blockbuddies.core.buddies import BOOSTS, COLORS, HATS, MOST_PLAYERS, Buddy
from blockbuddies.core.cycling import following
from blockbuddies.core.game import HUMAN, SKILLS
from blockbuddies.core.language import N_, NC_, translated
from blockbuddies.core.names import clean
from blockbuddies.cup.cup import Cup, CupPlayer
from blockbuddies.storage.records import Records

KEY_SETS = tuple(Device("Keys", number) for number in range(1, 5))  # the easiest to use first
NICKNAMES = (
    # Translators: nicknames and bots' names must all differ, and have at most 12 letters.
    NC_("nickname", "Fox"),
    NC_("nickname", "Panda"),
    NC_("nickname", "Otter"),
    NC_("nickname", "Tiger"),
    NC_("nickname", "Koala"),
    NC_("nickname", "Penguin"),
    NC_("nickname", "Dragon"),
    NC_("nickname", "Bunny"),
    NC_("nickname", "Waffle"),
    NC_("nickname", "Pickle"),
)
BOT_NAMES = (
    NC_("bot's name", "Bolt"),
    NC_("bot's name", "Gizmo"),
    NC_("bot's name", "Rocket"),
    NC_("bot's name", "Ziggy"),
    NC_("bot's name", "Comet"),
    NC_("bot's name", "Sprocket"),
    NC_("bot's name", "Widget"),
    NC_("bot's name", "Beep"),
)
COMPANY = 4  # someone who is alone gets bots to make this many


@dataclass(eq=False, kw_only=True)
class Guest(Player):
    buddy: Buddy
    id: int = field(default_factory=itertools.count().__next__)  # by which other homes know them
    entry: int | None = None  # their index in the cup
    device: str = ""  # the lasting name of the last that they had
    chose_name: bool = False
    chose_color: bool = False  # until then, another may take it


class Guests:
    """Numbers count from 1, as in the party that this fills."""

    def __init__(self, party: Party, records: Records) -> None:
        self.party, self.records = party, records
        self.all: list[Guest] = []
        self.open = True  # to newcomers, and to changes
        self.version = 0  # it grows with every change
        self.left: dict[Device, Guest] = {}  # who last played on a device that now has nobody
        party.holders, party.awaited = {}, {}
        party.admit(Joining.PEOPLE)
        party.gather("party", (), N_("Party"))
        party.keys_are_devices = True

    @property
    def unclaimed(self) -> list[int]:
        """People from a saved cup who have yet to pick up a device."""
        known = self.party.holders.keys() | self.party.awaited.keys()
        return [
            number for number, guest in enumerate(self.all, 1) if guest.kind == HUMAN and number not in known
        ]

    @property
    def free_key_sets(self) -> list[Device]:
        return [keys for keys in KEY_SETS if not self.party.players_of(keys)]

    @property
    def has_room(self) -> bool:
        """For a person. A bot gives way."""
        return sum(guest.kind == HUMAN for guest in self.all) < MOST_PLAYERS

    def welcome(self, device: Device, as_new: bool = False) -> int | None:
        """Give a device a player, if there is room."""
        if not self.open:
            return None
        if self.unclaimed and not as_new:
            had = {number: self.all[number - 1].device for number in self.unclaimed}
            number = min(
                had, key=lambda each: (had[each] != device.lasting_name, had[each].startswith("Keys"))
            )
        elif self.has_room:
            if len(self.all) == MOST_PLAYERS:
                self.remove(max(n for n, guest in enumerate(self.all, 1) if guest.kind != HUMAN))
            number = self.add(HUMAN)
            if (before := self.left.get(device)) and not self.rename(number, before.name):
                self._dress(
                    self.all[-1], replace(self.all[-1].buddy, hat=before.buddy.hat), before.side.boost
                )
                if self._may_take(self.all[-1], before.buddy.color):
                    self._paint(self.all[-1], before.buddy.color)
        else:
            return None
        self.party.assign(number, device)
        self.left.pop(device, None)
        self.version += 1
        return number

    def add(self, kind: str) -> int:
        # Someone whom the records know by a nickname keeps it for when they choose it.
        names = self._unused(_own(NICKNAMES if kind == HUMAN else BOT_NAMES))
        name = min(names, key=lambda name: name in self.records.by_name)
        color = next(color for color in COLORS if not self._wearer(color))
        hat = next(hat for hat in HATS if all(guest.buddy.hat != hat for guest in self.all))
        return self._append(Buddy(name, color, hat), kind)

    def remove(self, number: int) -> None:
        if device := self.party.holders.get(number):
            self.left[device] = self.all[number - 1]
        self.party.remove(number)
        del self.all[number - 1]
        self.version += 1

    def take_in(self, device: Device, buddy: Buddy, boost: int) -> None:
        """A player of another home gets as much of their buddy as is free. A namesake who is away is them."""
        if not (number := next(iter(self.party.players_of(device)), None)):
            away = (n for n in range(1, len(self.all) + 1) if n not in self.party.holders)
            namesakes = (
                n for n in away if (self.all[n - 1].name, self.all[n - 1].kind) == (buddy.name, HUMAN)
            )
            if number := next(namesakes, None):
                self.party.assign(number, device)
            elif not (number := self.welcome(device, as_new=True)):
                return
        guest = self.all[number - 1]
        name = buddy.name if self._unused([buddy.name]) else guest.name
        self._dress(guest, replace(guest.buddy, name=name, hat=buddy.hat), boost)
        if self._wearer(buddy.color) in (None, guest):
            self._paint(guest, buddy.color)

    def mirror(self, number: int | None, device: Device, buddy: Buddy, kind: str, boost: int) -> None:
        """Show a player just as the host has them. With no number they are new here, and get the device."""
        if number is None:
            self.party.assign(self._append(buddy, kind, boost), device)
        elif ((guest := self.all[number - 1]).buddy, guest.kind, guest.side.boost) != (buddy, kind, boost):
            guest.kind = kind
            self._dress(guest, buddy, boost)

    def is_elsewhere(self, number: int) -> bool:
        absence = self.party.awaited.get(number)
        device = self.party.holders.get(number) or (absence.device if absence else None)
        return bool(device and device.kind == "Online")

    def make_playable(self, company: bool = True) -> None:
        """Give keys to whoever has had no other device, and company to someone who is alone."""
        if not self.all:
            self.welcome(KEY_SETS[0])
        for number in sorted(self.unclaimed, key=lambda each: not self.all[each - 1].device):
            fitting = (
                keys for keys in self.free_key_sets if self.all[number - 1].device in ("", keys.lasting_name)
            )
            self.party.assign(number, next(fitting, None))
        for _ in range(COMPANY - 1 if company and len(self.all) == 1 else 0):
            self.add("easy")

    def names_on_offer(self, number: int) -> list[str]:
        """The remembered players, then nicknames. Their own is among them."""
        own = self.all[number - 1].name
        names = dict.fromkeys([*self.records.by_name, *_own(NICKNAMES), own])
        return [name for name in names if name == own or self._unused([name])]

    def change(self, number: int, what: str) -> None:
        """Go on to the next name, color, hat, boost or skill."""
        guest = self.all[number - 1]
        match what:
            case "name":
                offered = self.names_on_offer(number)
                remembered = [name for name in offered if name in self.records.by_name]
                first_time = remembered and not guest.chose_name
                self.rename(number, remembered[0] if first_time else following(guest.name, offered))
            case "color":
                free = [c for c in COLORS if self._wearer(c) in (None, guest)]
                loose = [c for c in COLORS if self._may_take(guest, c)]
                self._paint(guest, following(guest.buddy.color, free if free[1:] else loose))
            case "hat":
                self._dress(guest, replace(guest.buddy, hat=following(guest.buddy.hat, self.records.hats)))
            case "boost":
                self._dress(guest, guest.buddy, following(guest.side.boost, BOOSTS))
            case "skill" if guest.kind != HUMAN:
                guest.kind = following(guest.kind, SKILLS)
                self.version += 1

    def rename(self, number: int, typed: str) -> str | None:
        """A remembered name brings its buddy. Returns why it cannot be had, if so."""
        guest, name = self.all[number - 1], clean(typed)
        if not name:
            return N_("A name needs at least one letter.")
        if name.casefold() != guest.name.casefold() and not self._unused([name]):
            return N_("{name} is already here. Choose another name.", name=name)
        name = next((known for known in self.records.by_name if known.casefold() == name.casefold()), name)
        guest.chose_name = True
        self._dress(guest, replace(guest.buddy, name=name))
        if saved := self.records.buddies.get(name):
            self._dress(guest, replace(guest.buddy, hat=saved.buddy.hat), saved.boost)
            if self._may_take(guest, saved.buddy.color):
                self._paint(guest, saved.buddy.color)
        return None

    def take_from(self, cup: Cup) -> None:
        """Make the party that of a saved cup. Whoever is here already keeps their device."""
        devices = {guest.entry: self.party.holders.get(number) for number, guest in enumerate(self.all, 1)}
        while self.all:
            self.remove(len(self.all))
        for index in cup.present:
            number = self._append(cup.buddy_of(index), cup.players[index].kind, cup.players[index].boost)
            self.all[-1].entry, self.all[-1].chose_color = index, True
            self.all[-1].device = cup.players[index].device
            self.party.assign(number, devices.get(index))
        self.left.clear()

    def entries(self, known: Sequence[CupPlayer] = ()) -> list[CupPlayer]:
        """The players of a cup that had these. Someone who comes back under their name has their points."""
        entries = [replace(each, here=False) for each in known]
        for guest in self.all if not known else ():
            guest.entry = None
        for number, guest in enumerate(self.all, start=1):
            if device := self.party.holders.get(number):
                guest.device = device.lasting_name
            taken = {other.entry for other in self.all if other is not guest}
            namesakes = (i for i, each in enumerate(known) if each.name == guest.name and i not in taken)
            guest.entry = next(namesakes, len(entries) if guest.entry is None else guest.entry)
            head_start = known[guest.entry].head_start if guest.entry < len(known) else 0
            name, color, hat = guest.name, guest.buddy.color, guest.buddy.hat
            entry = CupPlayer(
                name, guest.kind, color, hat, guest.side.boost, guest.device, head_start=head_start
            )
            entries[guest.entry : guest.entry + 1] = [entry]
        return entries

    def number_of(self, entry: int) -> int:
        return next(number for number, guest in enumerate(self.all, 1) if guest.entry == entry)

    def _append(self, buddy: Buddy, kind: str, boost: int = 0) -> int:
        self.all.append(guest := Guest(buddy.side(boost), kind, buddy=buddy))
        self.party.players.append(guest)
        self.version += 1
        return len(self.all)

    def _unused(self, names: Sequence[str]) -> list[str]:
        used = {guest.name.casefold() for guest in self.all}
        return [name for name in names if name.casefold() not in used]

    def _wearer(self, color: str) -> Guest | None:
        return next((guest for guest in self.all if guest.buddy.color == color), None)

    def _may_take(self, guest: Guest, color: str) -> bool:
        wearer = self._wearer(color)
        return wearer is None or wearer is guest or not wearer.chose_color

    def _paint(self, guest: Guest, color: str) -> None:
        if wearer := self._wearer(color):
            self._dress(wearer, replace(wearer.buddy, color=guest.buddy.color))
        guest.chose_color = True
        self._dress(guest, replace(guest.buddy, color=color))

    def _dress(self, guest: Guest, buddy: Buddy, boost: int | None = None) -> None:
        guest.buddy, guest.side = buddy, buddy.side(guest.side.boost if boost is None else boost)
        self.version += 1


def _own(names: Sequence[str]) -> list[str]:
    """As plain strings, since a player's name is stored and stays the same in every language."""
    return [clean(translated(name)) for name in names]
