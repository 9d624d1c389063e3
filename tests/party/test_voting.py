"""The gates between a cup's matches, in one home and in two."""

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.controls import wardrobe
from blockbuddies.party.actions import GoBack, GoOn, Leave, Role, StartCup, Vote
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import Island, Podium, Practice, Voting
from tests.party.households import keys, phone

ISLAND_ONLY = StartCup("short", ("blocks", "tag", "quicktag"))


def vote(home, device, gate):
    """Returns any refusal."""
    refusal = home.players.home.act(Vote(home.on(device).id, home.party.phase.number, gate), Role.PHONE)
    home.act()
    return refusal


@pytest.fixture
def homes(street):
    """After one match, in which the guest came last, at the gates of the second."""
    host, guest = street.start("host"), street.start("guest")
    host.press(phone(0), phone(1))
    guest.press(keys(1))
    host.invite()
    guest.visit(host)
    host.act(StartCup("short", (*ISLAND_ONLY.struck, "train")))
    host.play()
    host.votes = True
    host.act(GoOn(), GoOn())
    return host, guest


def test_a_guest_who_trails_wins_the_vote_and_alone_picks_the_twist(homes, street):
    host, guest = homes
    offered = host.party.phase.gates
    assert (len(offered), screen_for(guest.party, guest.visitor.id).kind) == (3, "gates")
    assert guest.page(keys(1)).hint == "Run into a gate to vote"
    assert [vote(host, phone(0), 0), vote(guest, keys(1), 1), vote(guest, keys(1), 2)] == [""] * 3
    street.wait()
    assert [each.id for each in host.party.awaited] == [host.on(phone(1)).id]
    assert guest.page(keys(1)).status == f"You chose {GAMES.title_of(offered[2].game)}"

    host.act(GoOn())
    twists = host.party.phase.gates
    assert host.page(phone(0)).hint == f"{guest.on(keys(1)).name} picks a twist"
    assert vote(host, phone(0), 0)
    assert not vote(guest, keys(1), 1)
    street.wait()
    host.act(GoOn())
    for home in homes:
        setup = home.players.home.setup_of(home.party.lineup)
        chosen = (setup.game.id, setup.rules.arena.name, setup.rules.twist)
        assert chosen == (offered[2].game, offered[2].arena, twists[1].twist)


def test_a_vote_goes_with_a_new_name_and_leaves_with_its_owner(homes):
    host, _ = homes
    assert [vote(host, phone(0), 1), vote(host, phone(1), 2)] == ["", ""]
    assert not host.name(phone(0), "Zed")
    host.act(Leave(host.on(phone(1)).id))
    assert host.party.phase.votes == {host.on(phone(0)).id: 1}


def test_a_vote_for_no_gate_or_from_an_earlier_round_changes_nothing(homes):
    host, _ = homes
    before, id = host.party, host.on(phone(0)).id
    for number, gate in ((before.phase.number, 3), (before.phase.number, -1), (before.phase.number - 1, 0)):
        assert host.own.act(Vote(id, number, gate), Role.PHONE)
    assert host.party == before


def test_going_to_the_island_and_back_does_not_roll_again(homes):
    host, _ = homes
    host.act(GoOn(), GoOn())
    chosen = host.party.lineup
    host.act(GoBack())
    assert isinstance(host.party.phase, Island)
    host.act(GoOn())
    assert isinstance(host.party.phase, Practice)
    assert (host.party.lineup.game, host.party.lineup.twist) == (chosen.game, chosen.twist)


def test_bots_vote_at_once_and_only_people_are_waited_for(street):
    home = street.start("home")
    home.press(phone(0))
    for _ in range(3):
        wardrobe.add_bot(home.players, Role.PROGRAM)
    home.votes = True
    home.act(ISLAND_ONLY)
    assert isinstance(home.party.phase, Voting)
    assert (len(home.party.phase.votes), home.party.awaited) == (3, [home.on(phone(0))])


def test_another_evening_starts_with_the_games_that_the_last_did_not_have(street):
    home = street.start("home")
    home.press(phone(0), phone(1))
    home.act(ISLAND_ONLY)
    home.play(5)
    had = {fixture.game for fixture in home.party.cup.fixtures}
    while not isinstance(home.party.phase, Podium):
        home.act(GoOn())
    home = street.start("home")
    home.press(phone(0), phone(1))
    home.votes = True
    home.act(ISLAND_ONLY)
    assert not had & {gate.game for gate in home.party.phase.gates}
