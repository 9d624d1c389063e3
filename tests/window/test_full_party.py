"""A guest's home in a full party, where people come and go faster than the host can answer."""

import random
from contextlib import closing

import pytest

from blockbuddies.app.party.online_match import OnlineMatch
from blockbuddies.core.buddies import MOST_PLAYERS, USUAL_BUDDIES
from blockbuddies.net.messages import Member
from blockbuddies.net.rooms import open_room
from blockbuddies.storage.settings_schema import Settings
from tests.helpers import setup_of
from tests.window.parties import LOOPBACK, enter_party, flow, live_until


class SlowHost:
    """It fills the party with bots, and answers only when it is told to."""

    def __init__(self, room):
        self.room, self.revision, self.visitors, self.roster = room, 0, [], []

    def frame(self, now, _):
        self.room.update(now)
        for peer in self.room.callers:
            self.room.admit(peer)
            self.answer()
        self.room.flush()

    def answer(self):
        [peer] = self.room.guests
        self.revision, self.visitors = peer.asked.revision, peer.members
        self.seat_bots()

    def seat_bots(self, first_id=0):
        places = USUAL_BUDDIES[len(self.visitors) :]
        bots = [Member(id, buddy, 0, "easy") for id, buddy in enumerate(places, first_id)]
        self.roster = [*self.visitors, *bots]
        self.room.tell_roster(*self.room.guests, self.revision, self.roster)


@pytest.fixture
def visit(player):
    room, invite = open_room(Settings(), LOOPBACK)
    with closing(room):
        party, host = enter_party(player), SlowHost(room)
        party.visit(invite, 1)
        live_until(player, lambda: len(party.guests.all) == MOST_PLAYERS, host)
        player.rest()
        yield party.guests, host


def names(players):
    return sorted(each.buddy.name for each in players)


def test_a_newcomer_takes_a_bots_place_before_the_host_has_answered(player, visit):
    guests, host = visit
    player.tap("/")
    live_until(player, lambda: len(host.room.guests[0].members) == 2, host)
    assert [guest.kind for guest in guests.all].count("human") == 2
    assert len(guests.all) == MOST_PLAYERS
    host.answer()
    live_until(player, lambda: names(guests.all) == names(host.roster), host)


def test_a_match_that_starts_first_has_no_place_for_the_newcomer(player, visit):
    guests, host = visit
    player.tap("/")
    host.room.start(setup_of("paint", [each.kind for each in host.roster]), [m.id for m in host.roster])
    live_until(player, lambda: isinstance(flow(player), OnlineMatch), host)
    assert names(guests.all) == names(host.roster)
    assert "There is no place for" in player.app.chrome.notice


def test_comings_and_goings_in_both_homes_never_make_a_ninth_and_end_in_agreement(player, visit):
    (guests, host), dice = visit, random.Random(1)
    for _ in range(80):
        match dice.randrange(5):
            case 0 | 1 if guests.free_key_sets:
                guests.welcome(guests.free_key_sets[0])
            case 2:
                guests.remove(dice.randrange(len(guests.all)) + 1)
            case 3:
                host.seat_bots(first_id=dice.randrange(4))
            case 4:
                host.answer()
        frames = iter(range(2))
        live_until(player, lambda left=frames: next(left, None) is None, host)
        assert len(guests.all) <= MOST_PLAYERS
    live_until(player, lambda: host.answer() or names(guests.all) == names(host.roster), host)
