"""Who is let in, and what a wrong, repeated or endless message can do."""

import tracemalloc
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from blockbuddies.core.buddies import Buddy
from blockbuddies.core.errors import UserError
from blockbuddies.net import advice, channel, messages, sealing
from blockbuddies.net.lossy import key_for
from blockbuddies.net.messages import BOTS, Packet, Play, Pressed, Run
from blockbuddies.party import actions
from blockbuddies.party.state import Playing, Podium
from tests.helpers import setup_of
from tests.net.waiting import play, to_the_end, wait


def test_a_wrong_code_gets_no_answer_at_all(homes):
    party = homes(start=False)
    stranger = party.visitor("stranger", key_for("ZZZZZZZZZZ"), ["hard"])
    with pytest.raises(UserError, match="did not answer"):
        wait(party, 7, [party.host, stranger])
    assert not party.network._queues["stranger"]
    assert party.host.room.bytes_sent == 0


def test_a_ninth_player_and_a_fifth_home_are_told_that_it_is_full(homes):
    party = homes("paint", guests=3, seats=8)
    with pytest.raises(UserError, match="no room"):
        wait(party, 3, [*party.all, party.visitor("late", key_for("0123456789"), ["hard"])])


def test_another_version_is_told_so_before_any_match(homes, monkeypatch):
    party = homes(start=False)
    ours = sealing.VERSION
    for _ in range(60):
        for version, home in ((b"9.9.9", party.host), (ours, party.guests[0])):
            monkeypatch.setattr(sealing, "VERSION", version)
            home.room.update(party.network.now)
        party.network.now += 1 / 60
    assert party.guests[0].room.ended == advice.other_version(theirs="9.9.9", ours=ours.decode())


@pytest.mark.parametrize(
    ("game", "rules", "cause"),
    [
        ("blocks", b"\x80\x04cos\nsystem\n", "damaged"),
        ("chess", b"{}", "no game 'chess'"),
        ("blocks", b'{"round_ticks": 0}', "rules are wrong"),
    ],
)
def test_a_hosts_rules_are_checked_as_a_replays_are(homes, game, rules, cause):
    party = homes()
    [peer], state = party.host.room.guests, party.host.home.party
    peer.channel.send(messages.Rules(9, rules))
    peer.channel.send(
        messages.State(replace(state, phase=Playing(replace(state.lineup, number=9, game=game))), peer.id, 9)
    )
    with pytest.raises(UserError, match=cause):
        wait(party, 2)


def test_a_state_that_does_not_hold_together_is_ignored(homes):
    party = homes()
    [peer], state, guest = party.host.room.guests, party.host.home.party, party.guests[0].home
    wait(party, 1)
    before = guest.party
    for wrong in (
        replace(state, phase=Podium()),
        replace(state, players=state.players * 2),
        replace(state, homes={}),
    ):
        peer.channel.send(messages.State(wrong, peer.id, 9))
    wait(party, 1)
    assert guest.party is before


def test_a_guests_request_changes_nothing_unless_it_is_theirs_to_make_just_then(homes):
    party = homes(guests=2, seats=3)
    wait(party, 1)
    before, guest = party.host.home.party, party.guests[0]
    [own] = (each for each in before.players if each.home == guest.home.id)
    others = [each for each in before.players if each != own]
    requests = [
        *(
            actions.GoBack(),
            actions.Remove(own.id),
            actions.Finish(1, (9, 0, 0)),
            actions.HomeLeft(others[0].home),
        ),
        *(
            actions.Ready(own.id, before.lineup.number),
            actions.Dress(own.id, hat="bucket"),
            actions.Dress(own.id, boost=9),
        ),
        *(actions.Dress(own.id, skill="hard"), actions.Join(own.id + "0", own.buddy)),
        actions.Rename(own.id, own.id, Buddy("x" * 500, "red", "cap")),
        *(actions.Leave(each.id) for each in others),
        *(actions.Rename(own.id, each.id, each.buddy) for each in others),
    ]
    for number, action in enumerate([*requests, actions.Dress(own.id, boost=2)], start=2):
        guest.room.channel.send(messages.Request(number, action))
    play(party, lambda: party.host.home.party != before)
    boosted = tuple(replace(each, boost=2) if each == own else each for each in before.players)
    assert party.host.home.party == replace(before, players=boosted)


def test_a_home_cannot_pose_as_another_whose_knock_it_has_heard(homes):
    party = homes(start=False, guests=2, seats=3)
    honest, posing = party.guests
    pair = [party.host, honest]
    play(party, lambda: party.host.room.guests, pair)
    key = honest.home._identity
    posing.home._identity = SimpleNamespace(
        public=key.public, sign=lambda _: key.sign(honest.room._seal.both_keys)
    )
    wait(party, 3)
    assert (posing.room.answered, posing.home.is_in, len(party.host.room.guests)) == (True, False, 1)


def test_sixty_four_large_arenas_reach_a_guest(homes):
    [arena, *_] = setup_of("quicktag").rules.crowd_arenas
    party = homes("quicktag", arenas=[arena] * 64)
    assert party.guests[0].session.setup == party.host.session.setup


def damaged_bytes(data, random):
    damaged = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(damaged))
        damaged[at : at + random.randint(0, 2)] = random.randbytes(random.randint(1, 2))
    return bytes(damaged)


def guest_says(party, packet):
    """Sealed with a real guest's keys, and delivered at once."""
    data = packet if isinstance(packet, bytes) else messages.encode(packet)
    party.host.room._receive("guest 0", sealed := party.guests[0].room._seal.seal(data))
    return sealed


@pytest.mark.parametrize(
    ("lane", "length", "command"),
    [
        (1, 1, Pressed(0, 1, 0)),  # another's seat
        (0, 1, Pressed(0, 1, 0)),  # another's lane
        (BOTS, 1, Pressed(0, 2, 0)),
        (1, 1, Pressed(0, 2, 999)),
        (1, 1, Pressed(0, 2, 0, (1, 1))),
        (1, 1, Pressed(5, 2, 0)),
        (1, 5000, Pressed(0, 2, 0)),
    ],
)
def test_a_run_that_breaks_a_rule_changes_nothing(homes, lane, length, command):
    party = homes()
    session = party.host.session

    def send(run):
        before = session.lanes.lengths
        guest_says(party, Packet(0, None, 0, Play(session.number, 0, 0, (0,) * 5, (run,), None)))
        return session.lanes.lengths != before

    assert not send(Run(lane, session.lanes.lengths[lane], length, (command,)))
    assert send(Run(1, session.lanes.lengths[1], 1, (Pressed(0, 2, 0),)))


def test_a_datagram_opens_once_and_a_greeting_is_answered_once(homes):
    party = homes()
    host, peer = party.host.room, party.host.room.guests[0]
    sealed = party.guests[0].room._seal.seal(b"twice")
    assert [peer.seal.open(sealed), peer.seal.open(sealed)] == [b"twice", None]
    hello = key_for("0123456789").seal(sealing.HELLO, sealing.Seal().public + sealing.VERSION)
    answers = []
    host.transport.send = lambda route, datagram: answers.append(route)
    for route in ("first", "echo", "first"):
        host._receive(route, hello)
    assert answers == ["first"]


def test_junk_and_floods_change_nothing_and_use_bounded_memory(homes):
    party, random = homes(round_ticks=300), Random(0)
    room, session = party.host.room, party.host.session
    real = party.guests[0].room._seal.seal(messages.encode(Packet(0, None, 0)))
    before = (session.lanes.lengths, len(room.guests), session.match.checksum())
    tracemalloc.start()
    for number in range(4000):
        junk = random.choice([b"", sealing.HELLO, sealing.DATA]) + random.randbytes(
            random.choice([0, 4, 60, 2000])
        )
        room._receive(
            random.choice(["guest 0", f"stranger {number}"]), junk if number % 2 else real[:-1] + junk[:2] * 2
        )
        guest_says(party, Packet(0, None, 0, chunk=(number + 99, False, bytes(messages.CHUNK))))
    grown = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert (session.lanes.lengths, len(room.guests), session.match.checksum()) == before
    assert grown < 100_000
    assert room.guests[0].channel._packets_left < 1  # so it read no more than its rate
    to_the_end(party)


def test_an_endless_message_is_dropped_and_the_next_is_read(homes):
    party = homes(start=False, guests=2, seats=3)
    pair = [party.host, party.guests[0]]
    play(party, lambda: party.host.room.guests, pair)
    line, peer = party.guests[0].room.channel, party.host.room.guests[0]
    line._outbox += [(False, bytes(messages.CHUNK))] * 600 + [(True, b"")]
    wait(party, 0.1, pair)
    line.send(messages.Bye())
    while not peer.left:
        party.frame(pair)
        assert len(peer.channel._partial) <= messages.LARGEST_MESSAGE + messages.CHUNK
        assert len(peer.channel._early) <= channel.WINDOW


@given(seed=st.integers(0, 2**32))
def test_the_reader_takes_any_bytes_from_a_guest_who_has_the_keys(homes, seed):
    party, random = homes(seed=seed % 5), Random(seed)
    wait(party, 0.5)
    session, guest = party.host.session, party.guests[0].session
    ready = actions.Ready(party.guests[0].home.party.people[0].id, 1)
    for _ in range(200):
        guest.step()
        packet = Packet(
            0, 1, 1, guest.play_for(0), chunk=(2, True, messages.encode(messages.Request(9, ready)))
        )
        guest_says(party, damaged_bytes(messages.encode(packet), random))
        party.frame([party.host])
    spoken = {command.seat for tick in session.lanes._ticks.get(1, ()) for command in tick}
    assert spoken <= {2}
    assert session.lanes.lengths[1] <= session.now + 120
