"""Matches between homes on a seeded link that delays, drops, repeats and reorders."""

import tracemalloc
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.components import Score
from blockbuddies.components.island.events import Jumped
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.core.events import Cue
from blockbuddies.core.game import Ends
from blockbuddies.net import advice, channel, messages, sealing
from blockbuddies.net.invite import Invite
from blockbuddies.net.lossy import Homes, Network, key_for
from blockbuddies.net.messages import BOTS, Packet, Play, Pressed, Run, Scene
from blockbuddies.session import Playback
from blockbuddies.storage import replays
from tests.helpers import MODES, sample_size, setup_of

ONLINE_MODES = [(game, mode) for game, mode in MODES if not GAMES[game].controls.shared]


@pytest.fixture
def homes():
    """A function that gathers some, and closes their matches afterwards."""
    made = []

    def gather(game="blocks", mode="classic", guests=1, seed=0, seats=2, start=True, **rules):
        made.append(Homes(setup_of(game, ["hard"] * seats, seed, mode, **rules), guests, Network(seed)))
        if start:
            play(made[-1], lambda: all(home.session for home in made[-1].all))
        return made[-1]

    yield gather
    for session in (home.session for each in made for home in each.all if home.session):
        session.close()


def play(homes, until, of=None, seconds=700):
    for _ in range(seconds * 60):
        if until():
            return
        homes.frame(of)
    pytest.fail("it never happened")


def wait(homes, seconds, of=None):
    end = homes.network.now + seconds
    play(homes, lambda: homes.network.now >= end, of)


def to_the_end(homes, of=None):
    """Returns the one replay that all have."""
    sessions = [home.session for home in of or homes.all]
    play(homes, lambda: all(session.finished for session in sessions), of)
    assert (
        len(
            {
                (each.sure.checksum(), each.match.checksum(), replays.encode(each.replay()))
                for each in sessions
            }
        )
        == 1
    )
    assert [session.differs_at for session in sessions] == [None] * len(sessions)
    return sessions[0].replay()


def check_a_match(homes, game, mode, seed):
    declared = GAMES[game].mode(mode)
    seats = Random(seed).choice(declared.seats[-3:])
    short = {**(declared.cup.rules if declared.cup else {})}
    if isinstance(getattr(setup_of(game, ["hard"] * seats, 0, mode).rules, "round_ticks", None), int):
        short["round_ticks"] = 420
    if "tag" in game:
        short |= {"count_in_ticks": 5, "break_ticks": 5, "finale_ticks": (1, 2, 3), "round_ticks": 100}
    if game == "quicktag":
        short |= {"crowd_round_ticks": 60} | ({} if mode == "stopwatch" else {"round_ticks": (60,) * 3})
    party = homes(game, mode, min(seats - 1, 1 + seed % 3), seed, seats, **short)
    if declared.ends is Ends.NEVER:
        wait(party, 8)
        first, *others = (home.session.replay() for home in party.all)
        until = min(replay.ticks for replay in (first, *others))
        assert until > 400
        assert all(
            [c for c in each.commands if c[0] < until] == [c for c in first.commands if c[0] < until]
            for each in others
        )
        return
    with Playback(to_the_end(party)) as playback:
        playback.run()
        assert playback.report() == party.host.session.report()
    assert party.guests[0].session.corrections


@pytest.mark.parametrize("seed", range(2, 2 + sample_size(1, thorough=100)))
@pytest.mark.parametrize(("game", "mode"), ONLINE_MODES)
def test_every_home_ends_with_the_same_state_and_the_same_replay(homes, game, mode, seed):
    check_a_match(homes, game, mode, seed)


def test_ones_own_press_shows_within_three_ticks_and_anothers_sound_plays_once(homes):
    party = homes(round_ticks=600)
    host, guest = party.host.session, party.guests[0].session
    host._bots.clear()
    guest.stand_ins.clear()
    wait(party, 1)
    heard, step = Counter(), host.step

    def listening(pressed=()):
        heard.update(event.sound for event in step(pressed) if isinstance(event, Cue))

    host.step, guests_step, presses = listening, guest.step, []
    guest.step = lambda: guests_step([presses.pop(0) for _ in list(presses)])
    for number in range(1, 9):
        presses += [Command(2, "left"), Command(2, "place")]
        pressed_at = guest.now
        play(party, lambda n=number: guest.match.every(Score)[1].points == n)
        assert guest.now - pressed_at <= 3
        wait(party, 0.7)
    assert (heard["place"], host.corrections > 0) == (8, True)


@pytest.mark.parametrize(("guests", "most"), [(1, 0.01), (3, 0.03)])
def test_few_ticks_stall_and_a_guest_sends_little(homes, guests, most):
    party = homes("quicktag", guests=guests, seats=4)
    wait(party, 15)
    assert max(home.session.stalled_ticks / home.session.now for home in party.all) < most
    assert max(guest.room.bytes_sent for guest in party.guests) < 10_000 * 15
    assert all(90 < delay.milliseconds < 150 for delay in party.host.room.delays)


def test_a_five_second_outage_is_shown_at_once_and_waited_out(homes):
    party = homes(guests=2, seats=3, round_ticks=400)
    wait(party, 2)
    party.network.cut_off.add("guest 0")
    wait(party, 1)
    assert sorted(bool(delay.silent_seconds) for delay in party.guests[1].room.delays) == [False, True]
    wait(party, 4)
    party.network.cut_off.clear()
    to_the_end(party)
    assert not party.host.session.lanes.closed


def test_a_bot_takes_over_from_a_killed_guest_and_the_rest_finish_alike(homes):
    party = homes(guests=2, seats=3, round_ticks=400)
    wait(party, 2)
    [seat] = party.host.session.lanes.seats[party.guests[0].room.home]
    replay = to_the_end(party, [party.host, party.guests[1]])
    assert 10 < party.network.now - 1 - 400 / 60 < 13
    assert any(tick > 300 and command.seat == seat for tick, command in replay.commands)


def test_a_home_that_was_given_up_is_told_and_plays_the_next_match(homes):
    party = homes(round_ticks=200)
    wait(party, 1)
    guest = party.guests[0]
    party.network.cut_off.add("guest 0")
    wait(party, 10.5)
    party.network.cut_off.clear()
    play(party, lambda: guest.session.halted and party.host.session.finished)
    for home in party.all:
        home.session.close()
    guest.session = None
    party.host.session = party.host.room.start(party.host.session.setup, [0, messages.IDS_A_HOME])
    play(party, lambda: guest.session)
    assert any(command.seat == 2 for _, command in to_the_end(party).commands)


def test_if_the_host_is_killed_a_guest_is_told_and_keeps_the_confirmed_match(homes):
    party = homes()
    wait(party, 3)
    with pytest.raises(UserError, match="gone silent"):
        wait(party, 13, party.guests)
    kept = party.guests[0].session.replay()
    assert 150 < kept.ticks <= party.host.session.now
    assert kept.commands[:5] == party.host.session.replay().commands[:5]


@pytest.mark.parametrize("where", [0, 2])
def test_a_difference_stops_every_home_and_each_saves_what_it_had(homes, home, where):
    party = homes(guests=2, seats=3)
    wait(party, 1)
    party.all[where].session.sure.every(Score)[0].points += 1
    play(party, lambda: all(each.session.differs_at for each in party.all), seconds=3)
    for each in party.all:
        each.done = True
        with pytest.raises(UserError, match="no longer see the same match"):
            each.run()
    logs = [path.read_text() for path in home.glob("logs/difference-*")]
    assert [("at tick 120" in log, '"commands"' in log, "Score(" in log) for log in logs] == [(True,) * 3] * 3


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
    ("setup", "cause"),
    [
        (b"\x80\x04cos\nsystem\n", "damaged"),
        (b'{"format": 1, "game": "chess", "seed": 0, "commands": []}', "no game 'chess'"),
        (
            b'{"format": 1, "game": "blocks", "seed": 0, "commands": [], "rules": {"round_ticks": 0}}',
            "rules are wrong",
        ),
    ],
)
def test_a_hosts_rules_are_checked_as_a_replays_are(homes, setup, cause):
    room = homes(start=False).guests[0].room
    assert room.start(Scene("match", 1, setup, (0, 1), (0, 1))) is None
    assert cause in room.ended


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
    host.post.send = lambda route, datagram: answers.append(route)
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
    line.tell(messages.Players(7, ()))
    while peer.asked.revision != 7:
        party.frame(pair)
        assert len(peer.channel._partial) <= messages.LARGEST_MESSAGE + messages.CHUNK
        assert len(peer.channel._early) <= channel.WINDOW


@given(seed=st.integers(0, 2**32))
def test_the_reader_takes_any_bytes_from_a_guest_who_has_the_keys(homes, seed):
    party, random = homes(seed=seed % 5), Random(seed)
    wait(party, 0.5)
    session, guest = party.host.session, party.guests[0].session
    for _ in range(200):
        guest.step()
        packet = Packet(0, 1, 1, guest.news_for(0), chunk=(2, True, messages.encode(messages.Ready(1, (2,)))))
        guest_says(party, damaged_bytes(messages.encode(packet), random))
        party.frame([party.host])
    spoken = {command.seat for tick in session.lanes._ticks.get(1, ()) for command in tick}
    assert spoken <= {2}
    assert session.lanes.lengths[1] <= session.now + 120


@pytest.mark.parametrize(
    "typed", ["abcde-fgh01", " A B C D E F G H O l ", "\uff41bcde\u2013FGHoI", "abcdefgh01\n"]
)
def test_a_code_is_read_in_any_letter_case_and_spacing(typed):
    assert str(Invite.typed(typed)) == "ABCDE-FGH01"
    assert Invite.typed(f"{typed} @ Example.lan : 99") == Invite("ABCDEFGH01", ("example.lan", 99))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("ABC", "this has 3"), ("UUUUUUUUUU", "letter U"), ("ABCDEFGH01@a:99999", "not an address")],
)
def test_a_bad_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        Invite.typed(typed)


def test_a_jump_that_a_correction_moves_is_shown_once(homes):
    party = homes("towers", "classic", 1, 0, 2)
    host, guest = party.host.session, party.guests[0].session
    host._bots.clear()
    guest.stand_ins.clear()
    wait(party, 4)
    jumps, step = [], host.step
    host.step = lambda: jumps.extend(event for event in step() if isinstance(event, Jumped))
    party.network.cut_off.add("guest 0")  # so the host sees them jump before it hears that they ran
    guest.lanes.put(guest.home, [Command(2, "+left")])
    wait(party, 0.1)
    host.lanes.put(BOTS, [Command(2, "+jump"), Command(2, "-jump")])
    wait(party, 0.05)
    party.network.cut_off.clear()
    wait(party, 1)
    with Playback(host.replay()) as playback:
        [real] = [e for _ in range(host.sure.ticks) for e in playback.step() if isinstance(e, Jumped)]
    [shown] = jumps
    assert shown.x != real.x
