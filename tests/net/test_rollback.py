"""Matches between homes on a seeded link that delays, drops, repeats and reorders."""

from collections import Counter
from random import Random

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.components import Score
from blockbuddies.components.island.events import Jumped
from blockbuddies.core.commands import Command
from blockbuddies.core.errors import UserError
from blockbuddies.core.events import Cue
from blockbuddies.core.game import Ends
from blockbuddies.net.messages import BOTS
from blockbuddies.party.actions import GoOn, PlayOne
from blockbuddies.session import Playback
from tests.helpers import MODES, sample_size, setup_of
from tests.net.waiting import play, to_the_end, wait

ONLINE_MODES = [(game, mode) for game, mode in MODES if not GAMES[game].controls.shared]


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
    assert party.host.home.party.phase.absent == (2,)
    guest.session = party.host.session = None
    play(party, lambda: party.host.home.party.people[0].presence == "here")
    for action in (GoOn(), PlayOne("blocks", "classic", 1), GoOn()):
        assert not party.host.home.act(action)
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
    party.all[where].session.confirmed.every(Score)[0].points += 1
    play(party, lambda: all(each.session.differs_at for each in party.all), seconds=3)
    for each in party.all:
        each.done = True
        with pytest.raises(UserError, match="no longer see the same match"):
            each.run()
    logs = [path.read_text() for path in home.glob("logs/difference-*")]
    assert [("at tick 120" in log, '"commands"' in log, "Score(" in log) for log in logs] == [(True,) * 3] * 3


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
        [real] = [e for _ in range(host.confirmed.ticks) for e in playback.step() if isinstance(e, Jumped)]
    [shown] = jumps
    assert shown.x != real.x
