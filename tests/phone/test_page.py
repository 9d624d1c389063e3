"""The page in Chromium, with real touches, against the server alone."""

import json
from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from blockbuddies.controls.phone import link
from blockbuddies.controls.phone.types import Arrived, Chose, Gone, Page, Pressed, Quiet, Sat, Touched
from tests.phone.handset import SIDEWAYS, UPRIGHT, Handset, chromium
from tests.phone.pages import LAYOUTS, PUZZLE, page_of

pytestmark = pytest.mark.xdist_group("the phone page")  # so that one browser serves them all

KEY_BOXES = """[...document.querySelectorAll(".key")].filter((key) => key.offsetWidth)
    .map((key) => key.getBoundingClientRect().toJSON())"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, server, heard):
    phone = Handset(browser, server.url, SIDEWAYS)
    assert heard() == [Arrived(1)]
    yield phone
    phone.close()


@pytest.fixture
def show(server, phone):
    def show(page):
        """A buzz sent after a page tells when the page has arrived."""
        phone.tab.evaluate("buzzes.length = 0")
        server.show(1, page)
        server.buzz(1, 1)
        while not phone.buzzes():
            phone.tab.wait_for_timeout(5)

    return show


def overlap(a, b):
    return all(a[low] < b[high] and b[low] < a[high] for low, high in (("left", "right"), ("top", "bottom")))


def test_every_key_is_large_on_screen_and_clear_of_the_others(phone, show):
    # The last two are what a small phone has left under its browser's bars.
    for size in (UPRIGHT, SIDEWAYS, (430, 932), (932, 430), (360, 540), (640, 290)):
        phone.turn(size)
        for name, page in LAYOUTS.items():
            show(page)
            keys = phone.tab.evaluate(KEY_BOXES)
            assert keys, (name, size)
            for key in keys:
                assert min(key["width"], key["height"]) >= 60, (name, size)
                assert 0 <= key["left"] < key["right"] <= size[0], (name, size)
                assert 0 <= key["top"] < key["bottom"] <= size[1], (name, size)
            assert not any(overlap(*pair) for pair in combinations(keys, 2)), (name, size)


def test_the_menu_pad_joins_and_steers_and_names_stay_text(phone, show, heard):
    page = LAYOUTS["joining"]
    show(replace(page, seats=(replace(page.seats[0], name="<i>Al</i>"), page.seats[1])))
    assert "<i>Al</i>" in phone.tab.inner_text("main")
    phone.tap("Seat 2", "up", "down", "left", "right", "OK", "Back", "Start")
    moves = ("up", "down", "left", "right", "accept", "back", "start")
    assert heard(8) == [Sat(1, 2), *(Chose(1, move) for move in moves)]


def test_held_keys_are_independent_lit_and_outlast_a_new_score(phone, show, heard):
    page = LAYOUTS["quicktag shared"]
    show(page)
    phone.hold("left 1", "dash 1", "jump 2")
    show(replace(page, seats=tuple(replace(seat, score=77) for seat in page.seats)))
    assert phone.tab.locator(".held").count() == 3
    assert "77" in phone.tab.inner_text("main")
    phone.lift("dash 1")
    phone.slide("left 1", "right 1")
    assert [(press.seat, press.action) for press in heard(6)] == [
        *((1, "+left"), (1, "+dash"), (2, "+jump")),
        *((1, "-dash"), (1, "-left"), (1, "+right")),
    ]
    show(replace(page, playing=False))
    assert set(heard(2)) == {Pressed(1, 1, "-right"), Pressed(1, 2, "-jump")}


def test_tag_has_red_left_of_blue_and_asks_to_be_turned(phone, show):
    show(LAYOUTS["tag shared"])
    assert phone.spot("jump 1")["x"] < SIDEWAYS[0] / 2 < phone.spot("left 2")["x"]
    assert not phone.shows(".turn")
    phone.turn(UPRIGHT)
    assert phone.shows(".turn")


def test_reset_needs_a_hold(phone, show, heard):
    show(page_of("blocks", "taken", "you"))
    phone.tab.clock.install(time=0)
    phone.tab.clock.pause_at(2)
    phone.tap("Reset", "place")
    phone.tab.clock.run_for(1100)
    phone.hold("Reset")
    phone.tab.clock.run_for(900)
    phone.tap("cycle")
    phone.tab.clock.run_for(200)
    assert heard(3) == [Pressed(1, 2, "place"), Pressed(1, 2, "cycle"), Chose(1, "reset")]


def test_black_is_untinted_and_takes_five_fingers(phone, show, heard):
    show(PUZZLE)
    spots = [(x, 200) for x in range(-400, 401, 160)]
    phone.hold(*spots)
    phone.lift(spots[0])
    phone.tap("Hint")
    *presses, release, hint = heard(7)
    assert [(touch.finger, touch.action) for touch in presses] == [(n, "press") for n in range(1, 6)]
    assert [touch.x for touch in presses] == pytest.approx([x for x, _ in spots[:5]], abs=3)
    assert release == Touched(1, 1, "release", presses[0].x, presses[0].y)
    assert hint == Chose(1, "Hint")
    picture = Image.open(BytesIO(phone.tab.locator("canvas").screenshot())).convert("RGB")
    colors = {color for _, color in picture.getcolors(10_000)}
    assert all(red == green == blue for red, green, blue in colors)
    assert {(0, 0, 0), (128, 128, 128), (254, 254, 254)} <= colors


def test_a_burst_of_presses_is_batched_within_the_size_limit(phone, show, heard):
    show(Page())
    sent = phone.tab.evaluate("""() => {
        const sent = [], send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
        for (let press = 0; press < 300; press++) document.querySelector(".middle").click();
        return sent;
    }""")
    assert sum(len(json.loads(text)) for text in sent) <= 1
    assert heard(300) == [Chose(1, "accept")] * 300


def test_a_dropped_page_comes_back_by_itself(phone, show, heard):
    show(Page())
    phone.tab.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.send("nonsense"); };
    }""")
    assert heard(2) == [Gone(1), Arrived(1)]


def test_a_second_tab_takes_over_and_the_first_says_so(server, phone, heard):
    phone.context.new_page().goto(server.url)
    assert heard(2) == [Gone(1), Arrived(1)]
    phone.tab.get_by_text("Playing in another tab").wait_for()


def test_a_key_held_through_a_silence_acts_again(monkeypatch, phone, show, heard):
    show(LAYOUTS["tag alone"])
    phone.hold("left 1", "jump 1")
    phone.lift("jump 1")
    heard(3)
    phone.tab.evaluate(
        "() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {} }"
    )
    monkeypatch.setattr(link, "QUIET_CHECKS", 600)
    monkeypatch.setattr(link, "SILENT_CHECKS", 4)
    assert heard() == [Quiet(1)]
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    phone.tab.evaluate("() => { WebSocket.prototype.send = send }")
    assert heard() == [Pressed(1, 1, "+left")]
    phone.tap("Pause")
    assert heard() == [Chose(1, "back")]
