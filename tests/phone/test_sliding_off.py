"""A key that throws something away does nothing unless the finger stays on it."""

import pytest

from blockbuddies.controls.phone.types import Chose, Pressed
from tests.phone.pages import ISLAND, PUZZLE, page_of

pytestmark = pytest.mark.xdist_group("the phone page")


def test_reset_is_cancelled_by_sliding_to_the_next_key(phone, show, heard):
    show(page_of("blocks", "taken", "you"))
    phone.tab.clock.install(time=0)
    phone.tab.clock.pause_at(2)
    phone.hold("Reset")
    phone.lean("Reset", 20, 0)  # a thumb is never quite still
    assert phone.shows(".reset.held")
    phone.slide("Reset", "Start")
    phone.tab.clock.run_for(1100)
    phone.lift("Start")
    phone.tap("place")
    phone.tab.clock.run_for(200)
    assert heard() == [Pressed(1, 2, "place")]


@pytest.mark.parametrize("name", ["Restart", "Skip"])
def test_a_puzzle_is_given_up_only_by_a_whole_tap(phone, show, heard, name):
    show(PUZZLE)
    phone.hold(name)
    phone.slide(name, "Undo")
    phone.lift("Undo")
    phone.hold(name)
    phone.cancel()
    phone.tap("Hint", name)
    assert heard(2) == [Chose(1, "Hint"), Chose(1, name)]


def test_the_party_is_left_only_by_two_whole_taps_with_time_to_read_between(phone, show, heard):
    show(ISLAND)
    phone.tap("My buddy", "Leave the party", "Leave the party")
    phone.tab.wait_for_timeout(700)
    phone.hold("Leave the party")
    phone.slide("Leave the party", "Done")
    phone.lift("Done")
    phone.hold("Leave the party")
    phone.cancel()
    phone.tap("Hat", "Leave the party")
    assert heard(2) == [Chose(1, "hat"), Chose(1, "leave")]
