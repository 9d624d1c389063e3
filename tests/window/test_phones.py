"""Chromium, as a phone, plays the real game."""

import time

import pytest

from blockbuddies.components.tag import TILE, Motion
from blockbuddies.controls.phone import link
from blockbuddies.games.black.bots.follower import next_move
from blockbuddies.ui.pause import PauseMenu
from tests.helpers import runners
from tests.phone.handset import SIDEWAYS, Handset, chromium

pytestmark = pytest.mark.xdist_group("phones in the game")  # so that one browser serves them all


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


def test_black_is_solved_by_taps_and_a_bonus_level_by_three_fingers(player, phone):
    def open_level(number):
        screen.flow.play(number)
        player.until(lambda: phone.shows(f"text=/^{number}\\./"))

    screen = player.open("black")
    open_level(1)
    while not screen.session.finished:
        taps = len(phone.buzzes())
        phone.tap(next_move(screen.session.match).path[0])
        play_until(player, lambda taps=taps: len(phone.buzzes()) > taps)
    assert set(phone.buzzes()) == {10}

    open_level(26)
    phone.hold((-310, 230), (0, 230), (310, 230))
    play_until(player, lambda: screen.session.finished)
