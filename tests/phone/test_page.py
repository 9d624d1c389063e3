"""The page in Chromium, with real touches, against the server alone."""

import json
import re
from contextlib import closing
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace
from PIL import Image

from blockbuddies.controls.phone import link
from blockbuddies.controls.phone.server import PhoneServer
from blockbuddies.controls.phone.types import Chose, Gone, Page, Pressed, Quiet, Sat, Touched
from blockbuddies.core.language import N_, translated
from tests.helpers import sample_size
from tests.phone.conftest import arrived, lengthen
from tests.phone.fit import MEASURE, SMALLEST, assert_fits
from tests.phone.handset import SIDEWAYS, UPRIGHT, Handset, key_named, show_on
from tests.phone.pages import LAYOUTS, LONGEST_HINT, PEOPLE, PUZZLE, SHEETS, page_of
from tests.phone.tour import every_layout
from tools.languages import TRANSLATED

pytestmark = pytest.mark.xdist_group("the phone page")  # so that one browser serves them all

# From the fifth on, they are what small phones have left under their browser's bars.
SIZES = (UPRIGHT, SIDEWAYS, (430, 932), (932, 430), (390, 664), (360, 540), (640, 290), (667, 310), *SMALLEST)
SMALL_SIZES = ((320, 568), (568, 320), *SMALLEST)
INK_AT = """([x, y]) => {
    const pen = document.querySelector("canvas").getContext("2d");
    const at = pen.getTransform().transformPoint({ x, y });
    return pen.getImageData(at.x - 3, at.y - 3, 6, 6).data.some(Boolean);
}"""


def assert_all_fit(server, phone, sizes):
    for size in sizes:
        phone.turn(size)
        for name in every_layout(server, phone):
            assert_fits(phone.tab.evaluate(MEASURE), name)


def test_every_key_is_large_and_all_is_on_screen_and_clear_of_the_rest(server, phone):
    assert_all_fit(server, phone, SIZES)


def test_all_fits_in_a_language_that_is_40_percent_longer(monkeypatch, browser, server, heard):
    lengthen(monkeypatch)
    with closing(Handset(browser, server.url, locale="de")) as phone:
        heard()
        assert_all_fit(server, phone, SMALL_SIZES)


def test_a_screen_reader_gets_words_for_every_key_and_none_is_in_english(monkeypatch, browser, server, heard):
    lengthen(monkeypatch)
    pages = (LAYOUTS | SHEETS).values()
    players = " ".join([*PEOPLE, *(seat.name for page in pages for seat in page.seats)])
    with closing(Handset(browser, server.url, SIDEWAYS, locale="de")) as phone:
        heard()
        for layout in every_layout(server, phone):
            spoken = phone.spoken("button", "group", "image", "textbox")
            assert all(re.search(r"[^\W\d]", each) for each in spoken), (layout, spoken)
            assert [word for word in re.findall("[A-Za-z]+", str(spoken)) if word not in players] == [], (
                layout
            )


@pytest.mark.parametrize("code", sample_size(["de", "ru", "ja"], thorough=TRANSLATED))
def test_a_phone_shows_its_browsers_language_and_all_still_fits(browser, server, heard, code):
    with closing(Handset(browser, server.url, locale=code.replace("_", "-"))) as phone:
        heard()
        assert_all_fit(server, phone, SMALL_SIZES)
        show_on(server, phone, LAYOUTS["black at first"])
        assert phone.tab.inner_text(".advice") == translated(LONGEST_HINT, code) != LONGEST_HINT
        assert phone.tab.inner_text(key_named("Hint")) == translated(N_("Hint"), code)
        phone.tap("Hint")
        while heard() != [Chose(1, "Hint")]:
            pass
        assert phone.tab.get_attribute("html", "lang")[:2] == code[:2]


def test_the_menu_pad_joins_and_steers_and_names_stay_text(phone, show, heard):
    page = LAYOUTS["joining"]
    show(replace(page, seats=(replace(page.seats[0], name="<i>Al</i>"), page.seats[1])))
    assert "<i>Al</i>" in phone.tab.inner_text("main")
    phone.tap("Seat 2", "up", "down", "left", "right", "OK", "Back", "Start")
    moves = ("up", "down", "left", "right", "accept", "back", "start")
    assert heard(8) == [Sat(1, 2), *(Chose(1, move) for move in moves)]


def test_a_held_arrow_of_the_menu_pad_repeats_until_it_is_lifted(phone, show, heard):
    show(LAYOUTS["joining"])
    phone.hold("down")
    assert heard(3)[:3] == [Chose(1, "down")] * 3
    phone.lift("down")
    phone.tab.evaluate("sent = 0, WebSocket.prototype.send = (text) => { sent += text.includes('down') }, 0")
    phone.tab.wait_for_timeout(400)
    assert phone.tab.evaluate("sent") == 0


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
    assert "rotation lock" in phone.tab.inner_text(".turn")
    assert not phone.has("jump 1")


def test_one_seat_of_tag_plays_upright_and_can_drop(phone, show, heard):
    phone.turn(UPRIGHT)
    show(LAYOUTS["tag alone"])
    assert phone.has("drop 1")
    phone.hold("left 1", "jump 1", "drop 1")
    assert [press.action for press in heard(3)] == ["+left", "+jump", "+drop"]


@pytest.mark.parametrize("size", [UPRIGHT, *SMALLEST])
def test_keys_never_move_as_offers_and_prompts_come(phone, show, size):
    def places(page):
        show(page)
        return phone.tab.evaluate(MEASURE)["keys"].items()

    phone.turn(size)
    skippable = replace(PUZZLE, buttons=("Undo", "Restart", "Hint", "Skip"))
    assert places(replace(PUZZLE, buttons=("Restart", "Hint"))) <= places(skippable) <= places(PUZZLE)
    assert places(LAYOUTS["cup"]) == places(LAYOUTS["question"])


def test_prompts_bricks_and_every_finger_of_a_move_are_shown(phone, show):
    def rings(page):
        show(replace(page, shapes=()))
        phone.tab.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
        return [phone.tab.evaluate(INK_AT, at) for at in (PUZZLE.move[:2], *PUZZLE.other_moves)]

    show(replace(LAYOUTS["waiting"], prompt="Waiting for <b>Ana</b>"))
    assert "Waiting for <b>Ana</b>" in phone.tab.inner_text("main")
    show(replace(LAYOUTS["waiting"], prompt=""))
    assert "Waiting" not in phone.tab.inner_text("main")
    show(LAYOUTS["gold rush"])
    assert phone.tab.inner_text(key_named("place")) == "7"
    assert rings(replace(PUZZLE, other_moves=())) == [True, False]
    assert rings(PUZZLE) == [True, True]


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
    assert heard(2) == [Gone(1), arrived(1)]


def test_a_second_tab_takes_over_and_the_first_says_so(server, phone, heard):
    phone.context.new_page().goto(server.url)
    assert heard(2) == [Gone(1), arrived(1)]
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


def assert_says(phone, words):
    phone.tab.get_by_text(words).wait_for()
    for size in SMALLEST:
        phone.turn(size)
        assert_fits(phone.tab.evaluate(MEASURE), words)


def test_an_address_that_is_out_of_date_gets_a_page_that_can_be_read(server, phone):
    assert phone.tab.goto(server.url[:-2] + "/").status == 403
    assert phone.tab.evaluate("innerWidth") == SIDEWAYS[0]
    assert_says(phone, "Scan the code again")


def test_an_open_page_says_that_the_game_has_gone_and_then_that_it_was_restarted(server, phone):
    phone.tab.clock.install()
    server.close()
    assert_says(phone, "The game has closed")
    phone.tab.clock.fast_forward(5000)
    assert_says(phone, "The game has closed")
    with closing(PhoneServer("127.0.0.1", urlsplit(server.url).port)):
        assert_says(phone, "Scan the code again")


def test_a_page_whose_wifi_has_gone_says_so(server, phone):
    phone.tab.clock.install()
    phone.context.route("**/*", lambda route: route.abort())
    phone.tab.evaluate("window.WebSocket = class {}, 0")
    phone.tab.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    phone.tab.dispatch_event("html", "visibilitychange")
    phone.tab.get_by_text("Reconnecting").wait_for()
    phone.tab.evaluate("delete document.hidden")
    phone.tab.clock.fast_forward(5000)
    assert_says(phone, "Can't reach the game")


def test_a_socket_that_never_opens_is_left_alone_and_the_page_says_what_to_do(browser, server):
    hang = """window.closings = 0;
        window.WebSocket = class { static OPEN = 1; readyState = 0; close() { closings++ } };"""
    phone = Handset(browser, server.url, script=hang)
    phone.tab.clock.install()
    phone.tab.reload()
    for _ in range(2):
        with phone.tab.expect_response("**/icon.svg"):
            phone.tab.clock.fast_forward(7000)
        phone.tab.wait_for_timeout(50)
    assert_says(phone, "Private Relay")
    assert phone.tab.evaluate("closings") == 0
    phone.close()


def test_a_second_socket_is_tried_beside_one_that_hangs(browser, server, heard):
    hang_once = """const Real = WebSocket;
        window.WebSocket = function () { window.WebSocket = Real; return { readyState: 0 }; };"""
    phone = Handset(browser, server.url, script=hang_once)
    assert heard() == [arrived(1)]
    phone.close()


def test_two_who_will_not_fit_upright_are_told_so_before_they_can_start(phone, show):
    phone.turn(UPRIGHT)
    for page, fits in (
        (LAYOUTS["tag for two"], False),
        (page_of("quicktag", "you", "you", playing=False), True),
    ):
        show(page)
        assert (phone.has("Start"), phone.has("OK"), not phone.shows(".turn")) == (fits,) * 3
    show(LAYOUTS["tag for two"])
    phone.turn(SIDEWAYS)
    assert (phone.has("Start"), phone.shows(".turn")) == (True, False)
