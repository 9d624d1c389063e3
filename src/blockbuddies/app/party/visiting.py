"""A party in another home's: this one's players join it, and this screen follows the host's."""

from __future__ import annotations

import time
from collections.abc import Container
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec

from blockbuddies.app.party.lobby import LobbyFlow
from blockbuddies.app.party.online_match import OnlineMatch
from blockbuddies.app.party.ready import ReadyFlow
from blockbuddies.controls.party import Device
from blockbuddies.core.buddies import MOST_PLAYERS
from blockbuddies.core.game import HUMAN
from blockbuddies.core.language import N_
from blockbuddies.cup.cup import Cup
from blockbuddies.net import advice
from blockbuddies.net.invite import Invite
from blockbuddies.net.messages import HOST, IDS_A_HOME, Halt, Member, Players, Ready, Roster, Scene
from blockbuddies.net.rooms import join_room
from blockbuddies.ui.party import cup_scenes
from blockbuddies.ui.party.online import ISLANDS_APART, DelayPanel, Line
from blockbuddies.ui.party.ready import billing_alone, billing_of

if TYPE_CHECKING:
    from blockbuddies.app.party.flow import PartyScreen

HINT = N_("The host starts the games")


class Visiting:
    def __init__(self, party: PartyScreen, invite: Invite) -> None:
        self._party, self._ui, self._guests = party, party.ui, party.guests
        self.room = join_room(party.ui.settings.current, invite)
        self._delays = DelayPanel(party.ui)
        self._sent = Players(0, self._own())
        self.room.channel.tell(self._sent)
        self._roster: Roster | None = None
        self._practice, self._ready = 0, set[int]()

    @property
    def step(self) -> str:
        """What it is waiting for, until it is in."""
        if self.room.answered:
            return N_("Waiting for the host to let you in...")
        return N_("Calling the host...") if self.room.post.ready else N_("Looking for the host...")

    def update(self) -> None:
        for message in self.room.update(time.monotonic()):
            match message:
                case Roster():
                    first, self._roster = not self._roster, message
                    if first:
                        self._party.to_island()
                        self._ui.notify(ISLANDS_APART)
                case Scene() if self._roster:
                    self._follow(message)
                case Ready(number, seats) if number == self._practice and (flow := self._party.practising):
                    flow.ready |= set(seats) & flow.shell.party.seating.numbers.keys()
                case Halt(differs_at=None):
                    self._party.to_island()
                    self._ui.notify(advice.DROPPED)
        if self._guests.open:
            self._keep_in_step()
        if (flow := self._party.practising) and flow.ready != self._ready:
            self._ready = set(flow.ready)
            self.room.channel.tell(Ready(self._practice, tuple(self._ready)))
        live = self._party.shell.live
        if live and isinstance(live.flow, LobbyFlow):
            live.flow.hint = HINT if self._roster and self._own() else ""
        self._show_delays()
        if not (live and isinstance(live.flow, OnlineMatch)):
            self.room.flush()

    def close(self) -> None:
        self.room.close()
        self._delays.close()

    def _own(self) -> tuple[Member, ...]:
        everyone = enumerate(self._guests.all, start=1)
        return tuple(
            Member(each.id % IDS_A_HOME, each.buddy, each.side.boost)
            for number, each in everyone
            if self._is_own(number)
        )

    def _is_own(self, number: int) -> bool:
        return self._guests.all[number - 1].kind == HUMAN and not self._guests.is_elsewhere(number)

    def _numbers(self) -> dict[int, int]:
        """The number here of each id."""
        guests = self._guests

        def id_of(number: int) -> int:
            if guests.is_elsewhere(number):
                return guests.party.holders[number].number
            return self.room.home * IDS_A_HOME + guests.all[number - 1].id % IDS_A_HOME

        return {id_of(number): number for number in range(1, len(guests.all) + 1)}

    def _keep_in_step(self, host_has_the_last_word: bool = False) -> None:
        """This home's players change here and the rest there. The host settles who may have what."""
        roster, guests = self._roster, self._guests
        if self._own() != self._sent.members:
            self._sent = Players(self._sent.revision + 1, self._own())
            self.room.channel.tell(self._sent)
        if not roster:
            return
        answered, members = roster.revision == self._sent.revision, {each.id: each for each in roster.members}
        # Newcomers here wait for the answer, but not in a place that a match is about to need.
        needed = len(members) if host_has_the_last_word else 0
        self._remove_all_but(members, newcomers=0 if answered else MOST_PLAYERS - needed)
        numbers = self._numbers()
        for member in members.values():
            number = numbers.get(member.id)
            if number is None and len(guests.all) == MOST_PLAYERS:
                continue  # a newcomer here has their place, until the host answers
            if answered or member.home != self.room.home or (host_has_the_last_word and number is None):
                guests.mirror(number, Device("Online", member.id), member.buddy, member.kind, member.boost)
        if answered:  # what the host has settled is no news to it
            self._sent = Players(self._sent.revision, self._own())

    def _remove_all_but(self, ids: Container[int], newcomers: int) -> None:
        """That many of this home's own people stay as well."""
        guests = self._guests
        others = [number for id, number in self._numbers().items() if id not in ids]
        own = [n for n in others if self._is_own(n)]
        for number in sorted({*others} - {*own[:newcomers]}, reverse=True):
            if number in own:
                name = guests.all[number - 1].name
                self._ui.notify(N_("There is no place for {name} at this party.", name=name))
            guests.remove(number)

    def _follow(self, scene: Scene) -> None:
        party, cup = self._party, None
        with suppress(msgspec.DecodeError, RecursionError):
            cup = msgspec.json.decode(scene.cup, type=Cup)
        live = party.shell.live
        if scene.kind == "island" and live and isinstance(live.flow, LobbyFlow):
            return
        party.clear()
        self._keep_in_step(host_has_the_last_word=True)
        leave = ("leave", N_("Leave the party"), party.ask_to_part)
        island = ("island", N_("Island"), party.to_island)
        if scene.kind in ("practice", "match") and set(scene.players) <= self._numbers().keys():
            party.shell.party.seat([self._numbers()[id] for id in scene.players])
            if scene.kind == "match" and (session := self.room.start(scene)):
                flow = OnlineMatch(party.shell, session, self.room, lambda _: None, party.to_island)
                party.show(flow.screen, open=False)
                return
            if (
                scene.kind == "practice"
                and not (cup and cup.finished)
                and (setup := self.room.setup_in(scene))
            ):
                self._practice, self._ready = scene.number, set()
                billing = billing_of(cup) if cup else billing_alone(setup)
                practice = ReadyFlow(party.shell, setup, billing, self._all_ready, self._sit_out)
                practice.pause_labels = (N_("Ready"), N_("To the island"))
                party.show(practice.screen, open=False)
                return
        elif cup and scene.kind == "standings":
            party.show(
                cup_scenes.standings(
                    self._ui, cup, N_("Waiting for the host"), [island, leave], party.to_island
                )
            )
            return
        elif cup and cup.finished:
            surprises = scene.kind == "surprises"
            party.show(
                cup_scenes.surprises(self._ui, cup, island)
                if surprises
                else cup_scenes.podium(self._ui, cup, "", [island])
            )
            return
        party.to_island()

    def _all_ready(self) -> None:
        """The host hears only of this home's own seats."""
        if flow := self._party.practising:
            numbers = flow.shell.party.seating.numbers
            flow.ready |= {seat for seat, number in numbers.items() if not self._guests.is_elsewhere(number)}
            self._ui.screens.pop_to(flow.screen)

    def _sit_out(self) -> None:
        """Nobody waits for a home that has gone back to its island, and it is fetched for the match."""
        self._all_ready()
        if flow := self._party.practising:
            self.room.channel.tell(Ready(self._practice, tuple(flow.ready)))
        self._party.to_island()

    def _show_delays(self) -> None:
        members = self._roster.members if self._roster else ()
        lines = [
            Line(
                [m.buddy.name for m in members if m.home == home and m.kind == HUMAN],
                milliseconds,
                silence,
                home == HOST,
            )
            for home, milliseconds, silence in map(msgspec.structs.astuple, self.room.delays)
        ]
        self._delays.show(lines if self._roster else [])
