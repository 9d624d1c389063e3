"""A pad's stick and a phone's, in a game that wants to know how they lean."""

from blockbuddies.components import Buttons
from blockbuddies.controls.phone import link
from blockbuddies.kit import lean_of
from blockbuddies.ui.pause import PauseMenu
from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.window.socket_phone import socket_phone
from tests.window.virtual_pad import VirtualPad


def leaning(screen, seat):
    return lean_of(screen.session.match.every(Buttons)[seat - 1])


def last_lean(screen):
    screen.runner.advance(1 / 60)  # what is pressed in a pause waits for the next tick
    return [command.at for _, command in screen.session.replay().commands if command.action == "lean"][-1]


def test_a_pads_stick_leans_until_a_pause_or_until_it_is_unplugged(player):
    screen = player.open("ball", ("human", "human"), count_in_ticks=1)
    pad = VirtualPad(player)
    pad.tap("a", "start")
    pad.lean(0.6, -0.3)
    player.wait(0.2)
    assert leaning(screen, 1) == (60, -30)
    pad.tap("start")
    assert isinstance(player.top, PauseMenu)
    assert last_lean(screen) == (0, 0)
    pad.tap("start")
    player.wait(0.2)
    assert leaning(screen, 1) == (60, -30)
    pad.unplug()
    assert (last_lean(screen), leaning(screen, 1)) == ((0, 0), (0, 0))


def test_a_game_with_a_plain_stick_gets_no_leans(player):
    screen = player.open("sumo", ("human", "human"), count_in_ticks=1)
    pad = VirtualPad(player)
    pad.tap("a", "start")
    pad.lean(0.7, -0.3)
    player.wait(0.2)
    assert [command.action for _, command in screen.session.replay().commands][-1] == "+right"
    assert leaning(screen, 1) == (100, 0)


def test_a_phone_may_press_or_lean_but_only_in_its_own_seat(player):
    screen = player.open("ball", ("human", "human"), count_in_ticks=1)
    with socket_phone(player) as phone:
        phone.sit(2)
        phone.choose("start")
        phone.await_page(lambda page: page["playing"] and page["layout"]["analogue"])
        for items, expected in (
            ([["press", 2, "+left"], ["press", 2, "lean"], ["lean", 1, 90, 0]], (-100, 0)),
            ([["lean", 2, 0, 9999]], (0, 100)),
            ([["lean", 2, 5, 5]], (-100, 0)),
            ([["lean", 2, 60, -30]], (60, -30)),
        ):
            phone.send(*items)
            player.wait(0.2)
            assert (leaning(screen, 1), leaning(screen, 2)) == ((0, 0), expected)
        phone.sleep()
        assert (last_lean(screen), leaning(screen, 2)) == ((0, 0), (0, 0))


def test_a_thumb_on_the_page_leans_the_stick(player, monkeypatch):
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    monkeypatch.setattr(link, "STALL_SECONDS", 60)
    player.app.phones.start("127.0.0.1")
    with chromium() as browser:
        phone = Handset(browser, player.app.phones.url, SIDEWAYS)
        screen = player.open("ball", ("human", "human"), count_in_ticks=1)
        player.until(lambda: phone.has("Seat 2"), seen=False)
        phone.tap("Seat 2")
        player.until(lambda: phone.tab.locator(".you").count(), seen=False)
        phone.tap("Start")
        player.until(lambda: phone.has("stick 2"), seen=False)

        def later():
            player.wait(1 / 60, seen=False)
            return leaning(screen, 2)

        phone.hold("stick 2")
        phone.lean("stick 2", 60, -20)
        player.until(lambda: later()[1] < 0, seen=False)
        x, z = leaning(screen, 2)
        assert 2 < x / -z < 4
        phone.lift("stick 2")
        player.until(lambda: later() == (0, 0), seen=False)
