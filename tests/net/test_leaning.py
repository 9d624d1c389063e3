"""Analogue sticks between homes, on a link that delays, drops, repeats and reorders."""

import math

from blockbuddies.components import Buttons
from blockbuddies.controls.leans import Leans
from blockbuddies.net.lanes import Lanes
from blockbuddies.net.messages import HOST, Pressed, Run
from blockbuddies.session import Playback
from tests.helpers import setup_of
from tests.net.waiting import to_the_end, wait


class Whirler:
    """A thumb that never rests."""

    def __init__(self, seat):
        self._seat, self._leans = seat, Leans()

    def think(self, match):
        angle = match.ticks / 9 + self._seat
        self._leans.set(self._seat, math.sin(angle), math.cos(angle))
        return self._leans.changes(1 / 60, True)


def whirling(homes, guests):
    party = homes("ball", guests=guests, seats=8, round_ticks=300, golden_ticks=0)
    for session in (home.session for home in party.all):
        for bots in (session._bots, session.stand_ins):
            bots |= {seat: Whirler(seat) for seat in bots}
    return party


def test_eight_whirled_sticks_end_the_same_in_every_home(homes):
    party = whirling(homes, 3)
    replay = to_the_end(party)
    assert {command.seat for _, command in replay.commands if command.action == "lean"} == {*range(1, 9)}
    assert party.guests[0].session.corrections
    assert all(home.session.stalled_ticks < 20 for home in party.all)
    with Playback(replay) as playback:
        playback.run()
        assert playback.match.checksum() == party.host.session.confirmed.checksum()


def test_a_silent_homes_stick_is_guessed_to_stay_and_then_let_go(homes):
    party = whirling(homes, 1)
    wait(party, 1)
    host, [seat] = party.host.session, party.host.session.lanes.seats[1]
    wait(party, 0.5, of=[party.host])
    assert host.match.every(Buttons)[seat - 1].lean != (0, 0)
    host.take_over(1)
    wait(party, 0.3, of=[party.host])
    assert host.match.every(Buttons)[seat - 1].lean == (0, 0)


def test_a_lean_that_no_replay_could_hold_is_not_taken():
    setup = setup_of("ball", ["human"] * 2)
    lanes, lean = Lanes(setup, [HOST, 1], HOST), sorted(setup.game.actions).index("lean")
    taken = [lanes.take(1, Run(1, 0, 1, (Pressed(0, 2, lean, at),)), 0) for at in (None, (101, 0), (100, 0))]
    assert taken == [None, None, 0]
