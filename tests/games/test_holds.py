"""When a tap may stand for a hold, in the games where that depends on the moment."""

import pytest

from blockbuddies.components import Seat
from blockbuddies.components.secrets import Secret
from blockbuddies.controls.toggles import Toggles
from blockbuddies.core.commands import Command
from blockbuddies.games.rope import game as rope
from blockbuddies.games.rope.parts import BEAT, Leaping, Star
from blockbuddies.games.sketch import game as sketch
from blockbuddies.kit import Clock
from blockbuddies.session import Live
from tests.helpers import setup_of


@pytest.mark.parametrize("second_tap", [False, True])
def test_a_tap_before_a_star_leaps_for_it_unless_a_second_calls_that_off(second_tap):
    with Live(setup_of("rope", ["human", "hard"])) as session:
        match = session.match
        toggles = Toggles(lambda seat: rope.holds(match, seat))
        session.stand_in(1, "hard")
        while not match.every(Star):
            session.step()
        leap_at = match.every(Star)[0].leap_at
        while match.the(Clock).elapsed < leap_at - BEAT - 8:
            session.step()
        session.stand_ins.clear()
        presses = {-32: "+jump", -27: "-jump"} | ({-15: "+jump", -10: "-jump"} if second_tap else {})
        while (time := match.the(Clock).elapsed - leap_at) < 3:
            meant = toggles.meant(Command(1, presses[time])) if time in presses else []
            session.step([*meant, *toggles.lapsed()])
        leaping = [seat.number for seat, _ in match.query(Seat, Leaping)]
        assert (1 in leaping) != second_tap


def test_only_an_artist_keeps_a_button_down():
    with Live(setup_of("sketch", ["hard"] * 3)) as session:
        match = session.match
        while not any(sketch.holds(match, seat) for seat in (1, 2, 3)):
            session.step()
            assert not session.finished
        artists = {seat.number for _, seat in match.query(Secret, Seat)}
        assert {seat for seat in (1, 2, 3) if sketch.holds(match, seat)} == artists != {1, 2, 3}
