"""Homes with people, devices and files of their own, but no window, on a network in memory."""

import itertools
import os
from contextlib import contextmanager
from unittest import mock

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.controls.controllers import Device
from blockbuddies.controls.local_players import LocalPlayers
from blockbuddies.home.host import Host
from blockbuddies.home.keeper import Keeper
from blockbuddies.home.visitor import Visitor
from blockbuddies.net.guest import GuestRoom
from blockbuddies.net.host import HostRoom
from blockbuddies.net.lossy import LossyTransport, Network, key_for
from blockbuddies.party.actions import Finish, GoOn, Role
from blockbuddies.party.advance import open_party
from blockbuddies.party.lineups import chosen_rules
from blockbuddies.party.pages import page_for
from blockbuddies.party.state import Playing, Voting
from blockbuddies.storage import identity
from blockbuddies.storage.files import HOME
from blockbuddies.storage.rules import rules_for
from blockbuddies.storage.save_queue import SaveQueue

KEY = key_for("0123456789")


def keys(number):
    return Device("Keys", number)


def phone(number):
    return Device("Phone", number)


def pad(number):
    return Device("Gamepad", number)


class Household:
    """One run of the game. Another with the same folder is the same home, after a kill."""

    votes = False  # whether a vote stays open, or is closed at once

    def __init__(self, street, folder):
        self._street, self._folder, self.visitor = street, folder, None
        with self._at_home():
            self.identity, _ = identity.load()
            self.keeper = Keeper(
                self.identity.id, GAMES, SaveQueue(), lambda notice: notice and pytest.fail(notice)
            )
            self.stars = self.keeper.campaign.stars  # which finds its file now, in this home
            saved, seen = self.keeper.load(), self.keeper.seen_modes(GAMES)
            self.own = Host(
                open_party(self.identity.id, next(street.runs), saved, seen), GAMES, self._rules_of
            )
        self.connected, self.records = {}, self.keeper.records
        self.players = LocalPlayers(self.own, self.records, self.connected)

    @property
    def party(self):
        return self.players.home.party

    def _rules_of(self, lineup):
        chosen = chosen_rules(lineup, GAMES)
        if lineup.level is not None:
            chosen |= self.keeper.campaign.rules(lineup, self.own.id)
        return rules_for(GAMES[lineup.game], lineup.mode, chosen)

    def on(self, device):
        return self.players.awake.get(device)

    def page(self, device):
        return page_for(self.party, self.on(device).id, GAMES)

    def points(self, device):
        cup = self.party.cup
        return next(
            line.points for line in cup.standings if cup.players[line.player].id == self.on(device).id
        )

    def press(self, *devices):
        """A phone's number stands for its token, and all pads are of one model."""
        for device in devices:
            self.connected[device] = f"token {device.number}" if device.kind == "Phone" else "model"
            assert self.players.connect(device) or not self.players.claim(device)
        self._street.wait()

    def unplug(self, device):
        self.players.disconnect(device)
        del self.connected[device]
        self._street.wait()

    def name(self, device, name):
        refusal = self.players.rename(self.on(device), name, Role.PHONE)
        self._street.wait()
        return refusal

    def act(self, *actions):
        for action in actions:
            assert not self.players.home.act(
                action, Role.PROGRAM if isinstance(action, Finish) else Role.COMPUTER
            )
            while isinstance(self.party.phase, Voting) and not self.votes:
                assert not self.own.act(GoOn())
            self._street.wait()

    def play(self, matches=1):
        """The earlier someone is in the cup, the better they do. It stops at the result."""
        for _ in range(matches):
            while not isinstance(self.party.phase, Playing):
                self.act(GoOn())
            lineup, fixture = self.party.lineup, self.party.cup.next_fixture
            scores = tuple(3 if fixture.cooperative else 10 - entry for entry in fixture.players)
            absent = [seat for seat, each in enumerate(lineup.seats, 1) if each.presence != "here"]
            self.act(Finish(lineup.number, scores, {}, tuple(absent)))

    def invite(self):
        self._street.network.cut_off.discard("host")
        self.own.room = HostRoom(KEY, LossyTransport(self._street.network))

    def visit(self, host):
        network = self._street.network
        room = GuestRoom(KEY, LossyTransport(network, f"guest {next(self._street.runs)}"), network.now)
        self.visitor = Visitor(room, self.identity, GAMES)
        self._street.wait()
        asked = host.own.room.callers
        for peer in asked:
            assert host.own.has_room_for(peer)
            host.own.admit(peer)
        self._street.wait()
        assert self.players.home is self.visitor
        return [peer.names for peer in asked]

    def frame(self, now):
        home = self.visitor or self.own
        if self.visitor:
            self.visitor.names = [player.own_buddy.name for player in self.players.awake.values()]
        home.update(now)
        if self.visitor and self.visitor.is_in and self.players.home is not home:
            self.players.move_to(home)
        self.players.sync()
        self.keeper.follow(self.players.home)
        self.players.remember()
        home.flush()

    @contextmanager
    def _at_home(self):
        with mock.patch.dict(os.environ, {HOME: str(self._folder)}):
            yield


class Street:
    def __init__(self, folder):
        self._folder, self.network, self._homes = folder, Network(0), {}
        self.runs = itertools.count()

    def start(self, name, folder=None):
        """Any earlier run of that name is killed: it says no goodbye."""
        self._homes[name] = Household(self, self._folder / (folder or name))
        return self._homes[name]

    def kill(self, name):
        del self._homes[name]

    def wait(self, seconds=1.5):
        for _ in range(round(seconds * 10)):
            self.network.now += 0.1
            for home in self._homes.values():
                home.frame(self.network.now)
