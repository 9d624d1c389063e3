"""A thumb that goes on tapping where Jump was does not press what a menu has put there."""

import pytest

from blockbuddies.controls.phone.types import Chose, Pressed
from tests.phone.handset import UPRIGHT
from tests.phone.pages import ISLAND, LAYOUTS, PAUSED, PRACTICES, RESULT, match_of, told

pytestmark = pytest.mark.xdist_group("the phone page")

MATCH = match_of(PRACTICES["stick"])


@pytest.fixture
def wait(phone, show):
    """Only this moves the page's clock."""
    phone.turn(UPRIGHT)
    show(MATCH)
    phone.tab.clock.install(time=0)
    phone.tab.clock.pause_at(2)
    return phone.tab.clock.run_for


def test_a_slow_tapper_misses_start_until_the_thumb_has_rested(phone, show, heard, wait):
    thumb = phone.spot("jump 1")
    phone.tap_at(thumb)
    # Start is disabled at first, and a tap on it counts as tapping all the same.
    for drift, may_start in ((0, False), (-15, False), (10, True), (-20, True)):
        show(told(RESULT, may_start=may_start))
        wait(1200)
        phone.tap_at(thumb | {"x": thumb["x"] + drift})
    phone.tap("up")
    wait(1600)
    phone.tap_at(thumb)
    phone.tap("down")
    wait(100)
    assert heard(5)[2:] == [Chose(1, "up"), Chose(1, "start"), Chose(1, "down")]


def test_a_thumb_that_was_holding_the_stick_misses_the_menu_too(phone, show, heard, wait):
    phone.hold("stick 1")
    phone.lean("stick 1", 0, 60)
    thumb = phone.spot("stick 1")
    wait(3000)
    show(PAUSED)
    phone.lift("stick 1")
    wait(300)
    phone.tap_at(thumb | {"y": thumb["y"] + 70})
    phone.tap("Start")
    wait(100)
    assert heard(3) == [Pressed(1, 1, "+back"), Pressed(1, 1, "-back"), Chose(1, "start")]


def test_play_keys_work_at_once_and_a_double_tap_on_pause_only_pauses(phone, show, heard, wait):
    show(ISLAND)
    phone.tap("jump 1")
    show(PRACTICES["stick"])
    phone.tap("jump 1", "Pause")
    show(PAUSED)
    phone.tap_at({"x": 40, "y": 40})
    assert not phone.has("Done")
    phone.tap("down")
    wait(100)
    assert heard(6)[2:] == [
        Pressed(1, 1, "+jump"),
        Pressed(1, 1, "-jump"),
        Chose(1, "back"),
        Chose(1, "down"),
    ]


def test_one_swipe_back_only_closes_the_sheet(phone, show):
    show(ISLAND)
    phone.tap("My buddy")
    phone.tab.go_back()
    assert (phone.has("Done"), phone.has("jump 1")) == (False, True)


def test_a_double_tap_on_start_or_in_a_picker_works_no_tool_beneath(phone, show, heard):
    phone.turn(UPRIGHT)
    show(LAYOUTS["joined"])
    start = phone.spot("Start")
    phone.tab.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now ?? 0 })")
    phone.tap_at(start)
    show(LAYOUTS["workshop"])
    for now in (500, 1000):  # or a third tap
        phone.tab.evaluate(f"window.now = {now}")
        phone.tap_at(start)
    phone.tap("forward", "colors")
    stone = phone.spot("stone")
    phone.tap_at(stone)
    phone.tap_at(stone)
    phone.tab.evaluate("window.now = 2000")
    phone.tap("walk")
    assert heard(4) == [Chose(1, "start"), *(Pressed(1, 1, each) for each in ("forward", "stone", "walk"))]
