"""Chromium, as a phone, plays the real game."""

import time
from collections import Counter

import pytest

from blockbuddies.components.black import Pointer, Puzzle
from blockbuddies.components.tag import TILE, Motion
from blockbuddies.controls.phone import link
from blockbuddies.core.creations import Creation
from blockbuddies.games.black.bots.follower import next_move
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.state import blocks_of, toolkit_of
from blockbuddies.games.blocks.ui.gallery import BuildCard
from blockbuddies.storage.codes import code_of
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.sharing import CreationPicker
from tests.helpers import runners
from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.window.parties import choose, enter_party
from tests.window.test_phone_codes import NOISE

pytestmark = pytest.mark.xdist_group("phones in the game")  # so that one browser serves them all
INKED_SHARE = """(() => {
    const canvas = document.querySelector("canvas");
    const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const inked = [...Array(width * height).keys()].filter((at) => data[4 * at + 3]);
    const columns = new Set(inked.map((at) => at % width));
    return Math.max(columns.size / width, new Set(inked.map((at) => Math.floor(at / width))).size / height);
})()"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, player, monkeypatch):
    # On a busy machine the browser can be silent for a second without meaning to be.
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    monkeypatch.setattr(link, "STALL_SECONDS", 60)
    player.resize(640, 360)  # leaves the processor to the browser
    player.app.phones.start("127.0.0.1")
    phone = Handset(browser, player.app.phones.server.url, SIDEWAYS)
    yield phone
    phone.close()


def play_until(player, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
        player.wait(1 / 60, seen=False)


def join_and_start(player, phone, game, seats, **rules):
    player.open(game, **rules)
    for held, seat in enumerate(seats, start=1):
        player.until(lambda: phone.has("Seat 1"))
        phone.tap(f"Seat {seat}")
        player.until(lambda held=held: phone.tab.locator(".you").count() == held)
    phone.tap("Start")
    player.until(lambda: phone.has("Pause"))
    player.wait(0.2)
    return player.screen.session.match


def test_two_players_run_and_jump_on_one_phone(player, phone):
    red, blue = runners(join_and_start(player, phone, "tag", (1, 2), count_in_ticks=1))
    red.put(Motion(4 * TILE, TILE))
    blue.put(Motion(24 * TILE, TILE))
    phone.hold("right 1", "left 2", "jump 1", "jump 2")
    play_until(player, lambda: red.now.y > 2 * TILE < blue.now.y and red.now.vx > 0 > blue.now.vx)
    phone.lift("right 1", "jump 1")
    play_until(player, lambda: red.now.vx == 0 > blue.now.vx)


def test_a_tag_vibrates_and_a_phone_that_cannot_still_plays(player, phone):
    def collide():
        tags = len(player.report["rounds"][0]["tags"])
        while len(player.report["rounds"][0]["tags"]) == tags:
            for runner in (red, blue):
                runner.put(Motion(4 * TILE, TILE))
            player.wait(0.1)

    red, blue = runners(join_and_start(player, phone, "tag", (1, 2), count_in_ticks=1))
    collide()
    player.until(lambda: phone.buzzes())
    assert set(phone.buzzes()) == {50}
    phone.tab.evaluate("delete Navigator.prototype.vibrate")
    collide()
    phone.hold("right 1")
    play_until(player, lambda: red.now.x > 8 * TILE)


def test_pass_and_play_in_block_buddies(player, phone):
    join_and_start(player, phone, "blocks", (1, 2))
    phone.tap("berry", "place", "raise", "place", "Seat 2", "mint", "place")
    play_until(player, lambda: phone.tab.locator(".score").all_inner_texts() == ["2", "1"])
    assert sorted(block[3:] for block in player.report["blocks"]) == [[1, "berry"], [1, "berry"], [2, "mint"]]
    assert phone.shows('[data-key="mint"][aria-pressed="true"]')


def test_a_reload_lets_go_pauses_and_keeps_the_seat(player, phone):
    _, blue = runners(join_and_start(player, phone, "tag", (2,), count_in_ticks=1))
    blue.put(Motion(24 * TILE, TILE))
    phone.hold("left 2")
    play_until(player, lambda: blue.now.vx < 0)
    phone.tab.reload()
    phone.lift("left 2")
    player.until(lambda: isinstance(player.top, PauseMenu) and phone.has("OK"))
    player.rest()
    phone.tap("OK")
    player.until(lambda: phone.has("left 2"))
    assert player.app.phones.connected == {1}
    player.wait(0.4)
    assert blue.now.vx == 0
    assert blue.now.x > 15 * TILE


def open_level(player, phone, number):
    player.screen.flow.play(number)
    player.until(lambda: phone.shows(f"text=/^{number}\\./"))


def tap_the_next_move(player, phone):
    screen = player.screen
    player.until(lambda: not screen.session.match.the(Puzzle).dark or screen.session.finished)
    if not screen.session.finished:
        player.wait(0.1, fps=60)
        player.until(lambda: phone.tab.inner_text(".standing") == screen.runner.view._standing)
        phone.bounds, taps = screen.runner.view.scene.used, len(phone.buzzes())
        phone.tap(next_move(screen.session.match).path[0])
        play_until(player, lambda: len(phone.buzzes()) > taps)


def test_black_fills_the_page_and_takes_taps_beside_a_resting_thumb(player, phone):
    screen = player.open("black")
    open_level(player, phone, 14)
    left, top, right, _ = phone.bounds = screen.runner.view.scene.used
    assert right - left < 600  # which would be small on a whole page
    play_until(player, lambda: phone.tab.evaluate(INKED_SHARE) > 0.7)
    assert phone.tab.inner_text(".standing") == "Stage 1 of 3, 0 moves"
    phone.hold((left + 1, top + 1))
    player.until(lambda: screen.input.fingers)
    tap_the_next_move(player, phone)
    play_until(player, lambda: "1 move" in phone.tab.inner_text(".standing"))


def test_in_black_a_finger_that_sweeps_takes_over_from_one_that_rests(player):
    screen = player.open("black")
    screen.flow.play(3)

    def pointer_after(*touch):
        screen.input.touch(*touch)
        player.wait(0.1)
        return screen.session.match.the(Pointer).at

    pointer_after("thumb", "press", (-590, 590))
    assert (
        pointer_after("finger", "press", (590, 590))
        == pointer_after("finger", "move", (580, 580))
        == (-590, 590)
    )
    assert (
        pointer_after("finger", "move", (590, 0)) == pointer_after("thumb", "move", (-500, 590)) == (590, 0)
    )


def test_black_is_solved_by_taps_and_a_bonus_level_by_three_fingers(player, phone):
    screen = player.open("black")
    open_level(player, phone, 1)
    while not screen.session.finished:
        tap_the_next_move(player, phone)
    assert set(phone.buzzes()) == {10}

    open_level(player, phone, 26)
    phone.bounds = screen.runner.view.scene.used
    phone.hold((-310, 230), (0, 230), (310, 230))
    play_until(player, lambda: screen.session.finished)


def test_a_house_with_a_roof_a_door_and_a_window_takes_under_25_taps(player, phone):
    match = join_and_start(player, phone, "blocks", (1,), mode="free")
    walls = ("colors", "sand", "corner", "room", "place")
    roof = ("colors", "red", "corner", "roof", "place")
    door = ("pieces", "door", "lower", "lower", "lower", "right", "place")
    taps = (*walls, *roof, *door, "pieces", "window", "right", "raise", "place")
    for name in taps:
        player.until(lambda name=name: phone.has(name), seen=False)
        phone.click(name)
        if name in ("room", "roof"):
            play_until(player, lambda: "middle key" in phone.tab.inner_text("main"))
        if name == "place":
            play_until(player, lambda: not phone.shows(".tip"))
    play_until(player, lambda: "window" in {each.piece for each in blocks_of(match).values()})
    assert Counter((each.piece, each.color) for each in blocks_of(match).values()) == {
        ("cube", "sand"): 34 + 4,
        ("slope", "red"): 16,
        ("door", "red"): 1,
        ("window", "red"): 1,
    }
    play_until(player, lambda: phone.tab.inner_text('[data-key="pieces"]') == "Window")
    phone.click("Done")
    play_until(player, lambda: isinstance(player.top, BuildCard))
    assert len([*taps, "Done"]) < 25


def test_a_phone_picks_a_toy_and_runs_a_course_from_its_start(player, phone):
    match = join_and_start(player, phone, "blocks", (1,), mode="course")
    player.until(lambda: phone.has("pieces"))
    phone.click("colors", "grass", "pieces", "toy spring")
    assert "the way that it points" in phone.tab.inner_text(".tip")
    play_until(player, lambda: toolkit_of(match, 1).piece == "toy spring")
    phone.click("run_from_start")
    play_until(player, lambda: player.shell.live.session.setup.game.id == "adventure")


def test_a_long_code_is_pasted_and_sent_and_then_taken_and_copied(player, phone):
    code = code_of(Creation(player.ui.games.creation_kinds["build"], NOISE))
    enter_party(player)
    player.until(lambda: phone.has("My buddy"))
    phone.click("My buddy", "Share")
    phone.tab.fill("textarea", f"Look!\n{code[:70]}\n> {code[70:]}")
    phone.tap("Send")
    play_until(player, lambda: isinstance(player.top, Confirm))
    choose(player, "confirm")
    play_until(player, lambda: "has kept Noise" in phone.tab.inner_text(".codes"))
    assert [builds.SHELF.load(path) for path in builds.SHELF.listed()] == [NOISE]
    phone.tap("Take a code")
    play_until(player, lambda: isinstance(player.top, CreationPicker))
    choose(player, "item 0")
    play_until(player, lambda: phone.has("Copy"))
    phone.tap("Copy")
    assert "copied" in phone.tab.inner_text(".codes")
    phone.tap("Done")
    phone.click("My buddy", "Share")
    phone.tab.focus("textarea")
    phone.tab.keyboard.press("Control+V")
    assert phone.tab.input_value("textarea") == code
