"""This home's people at a party: which device each is on, and the actions that their devices lead to."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from blockbuddies.controls.controllers import Absence, Controllers, Device, Kind, Occupant
from blockbuddies.controls.press_gate import Source
from blockbuddies.core.buddies import Buddy
from blockbuddies.core.language import N_
from blockbuddies.core.names import clean
from blockbuddies.home.base import Home
from blockbuddies.party.actions import GoAway, Join, Leave, Rename, Role
from blockbuddies.party.newcomers import NICKNAMES, new_buddy, plain_names
from blockbuddies.party.players import Player, local_id_of, player_id, random_id
from blockbuddies.party.refusals import already_here
from blockbuddies.party.state import Playing
from blockbuddies.storage.records import Records

KEY_SETS = tuple(Device("Keys", number) for number in range(1, 5))  # the easiest to use first
PAD = "Gamepad"


def role_of(source: Source) -> Role:
    if not source:
        return Role.COMPUTER
    return Role.PHONE if source.kind == "Phone" else Role.PAD


def device_name(device: Device) -> str:
    """A name that means the same another evening, when pads and phones have other numbers."""
    return f"Keys {device.number}" if device.kind == "Keys" else device.kind


class LocalPlayers:
    """People go by their local ids here, which stay the same at this home's party and at any other's."""

    def __init__(self, home: Home, records: Records, connected: Mapping[Device, str]) -> None:
        """`connected` has each pad and phone that is there, with what tells it from others."""
        self.home, self.records, self._connected = home, records, connected
        self._devices: dict[str, Device] = {}
        self._latest: dict[str, Player] = {}  # each as the party last had them
        self._gone: dict[str, tuple[Device, str]] = {}  # the device that each has lost, with its identity
        self._former: dict[Device, Player | None] = {}  # who was on a device that now has nobody
        self._new: set[str] = set()  # made this evening, so another name does not make them someone else
        self._guessed: set[str] = set()  # given to a device, and yet to play or to say who they are
        self._woken: set[str] = set()  # those of them who were asleep at the party

    @property
    def awake(self) -> dict[Device, Player]:
        return {device: player for id, device in self._devices.items() if (player := self._player(id))}

    @property
    def asleep(self) -> list[Player]:
        own = (each for each in self.home.party.people if each.home == self.home.id)
        return [each for each in own if local_id_of(each.id) not in self._devices]

    @property
    def unclaimed(self) -> list[Player]:
        """Those who have had no device since the game started, and whom anyone may therefore say they are."""
        return [each for each in self.asleep if local_id_of(each.id) not in self._gone]

    @property
    def free_key_sets(self) -> list[Device]:
        return [keys for keys in KEY_SETS if keys not in self._devices.values()]

    @property
    def asked_to_press(self) -> Player | None:
        """Pads cannot be told apart, so those who had one are asked in turn while there is one to spare."""
        spare = any(each.kind == PAD and each not in self._devices.values() for each in self._connected)
        return next((each for each in self.asleep if each.device == PAD and spare), None)

    @property
    def lost_devices(self) -> list[Device]:
        """The devices that the party is waiting for."""
        waited_for = (local_id_of(each.id) for each in self.asleep if each.presence == "away")
        return [self._gone[id][0] for id in waited_for if id in self._gone]

    @property
    def idle_devices(self) -> Collection[Device]:
        """The devices whose players have left. They join again only when asked to."""
        return self._former.keys()

    def has_left(self, device: Device) -> bool:
        """Whether its player has left the party, and would be back if it joined."""
        return bool(self._former.get(device))

    def device_of(self, player: Player) -> Device | None:
        return self._devices.get(local_id_of(player.id)) if player.home == self.home.id else None

    def is_guessed(self, player: Player) -> bool:
        return local_id_of(player.id) in self._guessed

    def connect(self, device: Device) -> Player | None:
        """A device that was lost gets its player back, unless it could be either of two."""
        alike = [
            id
            for id, (was, name) in self._gone.items()
            if (was.kind, name) == (device.kind, self._connected[device])
        ]
        lost = [each for each in self.asleep if local_id_of(each.id) in alike]
        if len(lost) != 1:
            return None
        self._join(device, lost[0])
        return lost[0]

    def disconnect(self, device: Device) -> None:
        """Call it while the device is still among those that are connected."""
        for id in [id for id, held in self._devices.items() if held == device]:
            del self._devices[id]
            self._gone[id] = device, self._connected.get(device, "")
        self.sync()

    def sleeper_for(self, device: Device) -> Player | None:
        """Whoever is asleep and was last on this device, as far as is known."""
        if device.kind == "Phone":
            return next((each for each in self.asleep if each.id in self._last_on(device)), None)
        fitting = (each for name in (device_name(device), "") for each in self.asleep if each.device == name)
        return next(fitting, None)

    def claim(self, device: Device, as_new: bool = False) -> str:
        """Give a device its own player if it had one, and otherwise a new one. Returns any refusal."""
        party = self.home.party
        if not as_new and (sleeper := self.sleeper_for(device)):
            return self.wake(device, sleeper)
        if (former := self._former.get(device)) and not self._player(former.id):
            return self.wake(device, former)
        for id in self._last_on(device):
            if not party.player(id):
                return self.wake(device, self._remembered(id))
        id, buddy = random_id(), new_buddy(party, NICKNAMES, self.records.by_name)
        self._new.add(id)
        return self.wake(device, Player(player_id(self.home.id, id), buddy, buddy))

    def wake(self, device: Device, player: Player) -> str:
        self._guessed.add(local_id_of(player.id))
        if self._player(player.id):
            self._woken.add(local_id_of(player.id))
        return self._join(device, player)

    def disown(self, device: Device) -> None:
        """Its holder is not who the game took them for. That player goes back to sleep."""
        self._devices = {id: held for id, held in self._devices.items() if held != device}
        self._former[device] = None
        self.sync()

    def rename(self, player: Player, typed: str, role: Role) -> str:
        """A name that this home knows makes them that person, with their buddy. Returns any refusal."""
        name, old = clean(typed), local_id_of(player.id)
        if not name:
            return N_("A name needs at least one letter.")
        remembered = (self._remembered(player_id(self.home.id, id)) for id in self.records.ids.values())
        known = [*self.asleep, *remembered] if player.is_person else []
        becomes = next((each for each in known if each.own_buddy.name.casefold() == name.casefold()), None)
        if becomes and becomes.id != player.id and old in self._woken & self._guessed & set(self._devices):
            return self._swap(player, becomes)
        if not becomes:
            id = old if old in self._new or not player.is_person or self._is_nameless(player) else random_id()
            buddy = replace(player.own_buddy, name=name)
            becomes = replace(player, id=player_id(self.home.id, id), own_buddy=buddy)
            self._new.add(id)
        if refusal := self.home.act(Rename(player.id, becomes.id, becomes.own_buddy, becomes.boost), role):
            return refusal
        new = local_id_of(becomes.id)
        if old in self._new:
            self.records.discard(old)
        if old in self._devices:
            self._devices[new] = self._devices.pop(old)
            self._gone.pop(new, None)
        self._guessed -= {old, new}
        self.sync()
        return ""

    def sync(self) -> None:
        """Make the party and the devices agree, whichever of them has changed."""
        for id, device in list(self._devices.items()):
            if not (player := self._player(id)):
                del self._devices[id]
                self._former[device] = self._latest.pop(id, None)
                continue
            self._latest[id] = player
            if player.presence != "here":
                self._join(device, player)
        for player in self.asleep:
            if player.presence == "here":
                self.home.act(GoAway(player.id))

    def remember(self) -> None:
        """Records this home's people once it matters who they are: in a match, or with other homes."""
        party = self.home.party
        if isinstance(party.phase, Playing) or party.homes:
            self.records.remember(
                (player, self._lasting_name(device)) for device, player in self.awake.items()
            )
        if isinstance(party.phase, Playing):
            self._guessed.clear()
            self._woken.clear()

    def move_to(self, home: Home) -> None:
        """Take everyone who has a device to another party, where some may be asleep from before."""
        self.sync()
        moving, self.home, self._devices, self._gone = self.awake, home, {}, {}
        several_pads = sum(each.device == PAD for each in self.asleep) > 1
        for device, player in moving.items():
            if not self.is_guessed(player):
                self._join(device, player)
        for device, player in moving.items():
            if self.is_guessed(player) and not (device.kind == PAD and several_pads):
                self.wake(device, self.sleeper_for(device) or player)
        for player in self.asleep:
            if player.presence == "here":  # they were here before the visit, and have not come back from it
                home.act(Leave(player.id))

    def arrange(self, controllers: Controllers, seats: Sequence[Player]) -> None:
        holders, awaited = {}, {}
        for seat, seated in enumerate(seats, start=1):
            player = self.home.party.player(seated.id)
            if not (player and player.is_person):
                continue
            kind: Kind = "Online" if player.home != self.home.id else _kind_of(player.device)
            if player.presence == "here":
                holders[seat] = self.device_of(player) or Device(kind, seat)
            else:
                awaited[seat] = Absence(Device(kind, 0), "", kept=player.presence == "away")
        controllers.arrange((Occupant(each.side, each.kind) for each in seats), holders, awaited)

    def _is_nameless(self, player: Player) -> bool:
        """One who has played levels under a nickname, and no cup, keeps their stars as they take a name."""
        deeds = self.records.deeds(local_id_of(player.id))
        return bool(deeds.stars) and not deeds.cups and player.own_buddy.name in plain_names(NICKNAMES)

    def _swap(self, taken_for: Player, player: Player) -> str:
        """A device's holder is another whom this home knows, so the first goes back to sleep."""
        if self.device_of(player):
            return already_here(player.name)
        refusal = self._join(self._devices[local_id_of(taken_for.id)], player)
        if not refusal:
            del self._devices[local_id_of(taken_for.id)]
            self.sync()
        return refusal

    def _player(self, id: str) -> Player | None:
        """The party's player with a local id or a full one."""
        return self.home.party.player(player_id(self.home.id, id.rpartition(".")[2]))

    def _join(self, device: Device, player: Player) -> str:
        id = local_id_of(player.id)
        # One who came with a saved cup has the name and colour that the party gave them, and not their own.
        from_a_cup = id not in self._latest and self._player(id) and id in self.records.ids.values()
        own = self._remembered(player.id) if from_a_cup else self._latest.get(id, player)
        join = Join(
            player_id(self.home.id, id),
            own.own_buddy,
            player.boost,
            device_name(device),
            player.keeps_color,
        )
        if refusal := self.home.act(join, role_of(device)):
            return refusal
        self._devices[id], self._latest[id] = device, own
        self._gone.pop(id, None)
        self._former.pop(device, None)
        return ""

    def _lasting_name(self, device: Device) -> str:
        """Unlike `device_name`, it tells one phone from another. It never leaves this home."""
        return f"Phone {self._connected.get(device, '')}" if device.kind == "Phone" else device_name(device)

    def _last_on(self, device: Device) -> list[str]:
        """The ids of those whom the records last saw on a device, the latest first."""
        name, looks = self._lasting_name(device), self.records.buddies
        on_it = (id for each, id in self.records.ids.items() if each in looks and looks[each].device == name)
        return [player_id(self.home.id, id) for id in on_it]

    def _remembered(self, id: str) -> Player:
        name = next(name for name, each in self.records.ids.items() if each == local_id_of(id))
        if look := self.records.buddies.get(name):
            return Player(id, look.buddy, look.buddy, look.boost, keeps_color=True)
        spare = new_buddy(self.home.party, NICKNAMES)  # the first release kept no buddies
        buddy = Buddy(name, spare.color, spare.hat)
        return Player(id, buddy, buddy)


def _kind_of(name: str) -> Kind:
    return "Gamepad" if name == PAD else "Phone" if name == "Phone" else "Keys"
