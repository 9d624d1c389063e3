"""The host's party with other homes in it: it lets them in, seats their players and shows them its screen."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from blockbuddies.app.party.online_match import OnlineMatch
from blockbuddies.controls.party import Device
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_, joined
from blockbuddies.core.setup import Setup
from blockbuddies.core.words import listed
from blockbuddies.cup.cup import Cup
from blockbuddies.net.host import Peer
from blockbuddies.net.invite import Address
from blockbuddies.net.messages import IDS_A_HOME, Member, Ready, SceneKind
from blockbuddies.net.rooms import open_room
from blockbuddies.session import Live
from blockbuddies.ui.button import Action
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.party.online import ISLANDS_APART, DelayPanel, Line

if TYPE_CHECKING:
    from blockbuddies.app.party.flow import PartyScreen


class Hosting:
    def __init__(self, party: PartyScreen, direct: Address | None) -> None:
        self._party, self._ui, self._guests = party, party.ui, party.guests
        self.room, self.invite = open_room(party.ui.settings.current, direct)
        self._delays = DelayPanel(party.ui)
        self._taken_in: dict[Peer, int] = {}  # the revision of each home's players
        self._told: dict[Peer, object] = {}  # the last roster
        self._asking: tuple[Peer, Confirm] | None = None
        self._practice, self._ready = 0, set[int]()
        self._names: dict[Peer, list[str]] = {}  # of those in each home that is here
        self._knocking: list[Peer] = []
        self._was: dict[int, int] = {}  # the number that a home had before it came back

    def update(self) -> None:
        for peer, message in self.room.update(time.monotonic()):
            if (
                isinstance(message, Ready)
                and message.practice == self._practice
                and (flow := self._party.practising)
            ):
                own = {seat for seat in message.seats if self._id_in(seat) // IDS_A_HOME == peer.home}
                flow.mark(own)
        self._ask_about_callers()
        self._tell_of_comings_and_goings()
        self._follow_homes()
        self._tell_rosters()
        if (flow := self._party.practising) and flow.ready != self._ready:
            self._ready = set(flow.ready)
            self.room.tell(Ready(self._practice, tuple(self._ready)))
        names = {peer.home: [each.buddy.name for each in self._members_of(peer)] for peer in self.room.guests}
        self._delays.show(
            [Line(names[each.home], *msgspec.structs.astuple(each)[1:]) for each in self.room.delays]
        )
        live = self._party.shell.live
        if not (live and isinstance(live.flow, OnlineMatch)):
            self.room.flush()

    def show(self, kind: SceneKind, cup: Cup | None = None, setup: Setup | None = None) -> None:
        """Have the guests' screens follow this one."""
        self._tell_rosters()
        scene = self.room.scene(
            kind, setup, self._seated() if setup else (), msgspec.json.encode(cup) if cup else b""
        )
        self._practice, self._ready = scene.number, set()
        self.room.tell(scene)

    def match(self, setup: Setup, record: Callable[[Live], None], go_on: Action) -> OnlineMatch:
        self._tell_rosters()
        return OnlineMatch(
            self._party.shell, self.room.start(setup, self._seated()), self.room, record, go_on
        )

    def close(self) -> None:
        self.room.close()
        self._delays.close()

    def _id_of(self, number: int) -> int:
        party = self._guests.party
        if not self._guests.is_elsewhere(number):
            return self._guests.all[number - 1].id % IDS_A_HOME
        return (party.holders.get(number) or party.awaited[number].device).number

    def _id_in(self, seat: int) -> int:
        return next(iter(self._seated()[seat - 1 : seat]), 0)

    def _seated(self) -> list[int]:
        return list(map(self._id_of, self._guests.party.seating.numbers.values()))

    def _roster(self) -> list[Member]:
        everyone = enumerate(self._guests.all, start=1)
        return [Member(self._id_of(n), each.buddy, each.side.boost, each.kind) for n, each in everyone]

    def _members_of(self, peer: Peer) -> list[Member]:
        return [member for member in self._roster() if member.home == peer.home]

    def _ask_about_callers(self) -> None:
        """One at a time, and never in the middle of a match."""
        screens, callers = self._ui.screens, self.room.callers
        if self._asking and self._asking[0] not in callers and self._asking[1] is screens.top:
            screens.pop_to(screens[-2])
        if self._asking and self._asking[1] not in screens:
            self._asking = None
        if self._asking or not (callers and self._guests.open) or screens[-1].takes_text:
            return
        peer, back = callers[0], partial(screens.pop_to, screens[-1])
        here = sum(self._guests.all[n - 1].kind == HUMAN for n in self._guests.party.holders)
        if not self.room.has_room(peer, here):
            self.room.part(peer, "full")
            self._ui.notify(N_("Another home asked to join, but there is no room."))
            return

        def answer(yes: bool) -> None:
            back()
            if peer in self.room.callers:
                if yes and self.room.has_room(peer, 0):
                    self.room.admit(peer)
                    self._ui.notify(ISLANDS_APART)
                else:
                    self.room.part(peer, "refused")

        names = [member.buddy.name for member in peer.members]
        question = N_("Let {names} join?", names=listed(names)) if names else N_("Let another home join?")
        card = Confirm(
            self._ui,
            question,
            N_("Let in"),
            partial(answer, True),
            partial(answer, False),
            N_("Refuse"),
            safe=True,
        )
        self._asking = peer, card
        screens.push(card)
        screens.presses.close(after_play=True)

    def _tell_of_comings_and_goings(self) -> None:
        """At once, even in a match, which the party's own changes wait for."""
        if not self._guests.open and set(self.room.callers) - set(self._knocking):
            self._ui.notify(N_("Another home is waiting to join after this match."))
        self._knocking = self.room.callers
        here = [peer for peer in self.room.guests if not peer.lost]
        for peer, names in self._names.items():
            if peer in here or not names:
                continue
            if peer in self.room.guests:
                self._ui.notify(
                    N_("Gone quiet: {names}. Bots play until they are back.", names=listed(names))
                )
            else:
                self._ui.notify(joined(" ", (N_("{name} has left the party.", name=name) for name in names)))
        self._names = {peer: [each.buddy.name for each in self._members_of(peer)] for peer in here}

    def _take_in(self, member: Member) -> None:
        """A home that is back is known by one name. Its other players then wake those whom it left."""
        party, device = self._guests.party, Device("Online", member.id)
        away = {
            number: absence.device.number // IDS_A_HOME
            for number, absence in party.awaited.items()
            if absence.device.kind == "Online"
        }
        theirs = [number for number, home in away.items() if home == self._was.get(member.home)]
        known = party.players_of(device) or member.buddy.name in (self._guests.all[n - 1].name for n in away)
        if theirs and not known:
            party.assign(theirs[0], device)
            self._guests.version += 1
            return
        self._guests.take_in(device, member.buddy, member.boost)
        for number in away.keys() & party.players_of(device):
            self._was[member.home] = away[number]

    def _follow_homes(self) -> None:
        """A silent home's players sleep, and are woken when it is back. Those of one that has left go."""
        guests, party = self._guests, self._guests.party
        wanted = {member.id for peer in self.room.guests for member in peer.members}
        here = {member.id for peer in self.room.guests if not peer.lost for member in peer.members}
        for number in reversed(range(1, len(guests.all) + 1)):
            if not guests.is_elsewhere(number):
                continue
            device = Device("Online", id := self._id_of(number))
            if id not in wanted and guests.open and number in party.holders:
                guests.remove(number)
            elif id not in here and id in wanted and number in party.holders:
                party.leave(device)
                party.go_on_without([number])
                guests.version += 1
            elif id in here and number not in party.holders:
                party.assign(number, device)
                guests.version += 1
        for peer in self.room.guests if guests.open else ():
            if peer.asked and not peer.lost and self._taken_in.get(peer) != peer.asked.revision:
                newly_in, self._taken_in[peer] = peer not in self._taken_in, peer.asked.revision
                for member in peer.members:
                    self._take_in(member)
                guests.version += newly_in  # so that it is shown what is on the screen
        self._taken_in = {peer: each for peer, each in self._taken_in.items() if peer in self.room.guests}

    def _tell_rosters(self) -> None:
        roster, told, self._told = self._roster(), self._told, {}
        for peer, revision in self._taken_in.items():
            self._told[peer] = told.get(peer) if peer.lost else (revision, roster)
            if self._told[peer] != told.get(peer):
                self.room.tell_roster(peer, revision, roster)
