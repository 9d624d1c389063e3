"""Each island game, played to a score by real keys and by a phone's page. A bot says what the fingers do."""

import time
from random import Random

import pytest

from blockbuddies.catalog import ISLAND_GAMES
from blockbuddies.controls.phone import link
from blockbuddies.ui.result import ResultCard
from tests.phone.handset import SIDEWAYS, Handset, chromium
from tests.window.tidy import assert_tidy

pytestmark = pytest.mark.xdist_group("island games")  # so that one browser serves them all

KEYS = {"forward": "w", "left": "a", "back": "s", "right": "d", "jump": "v", "use": "c"}
SOONER = {"castles": {"build_percent": 1}}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def work_the_phone(phone, held, actions):
    for action in actions:
        (held.add if action[0] == "+" else held.discard)(action[1:])
        if action[1:] in ("jump", "use"):
            (phone.hold if action[0] == "+" else phone.lift)(f"{action[1:]} 2")
    across, down = ("right" in held) - ("left" in held), ("back" in held) - ("forward" in held)
    phone.lean("stick 2", 50 * across, 50 * down)
    time.sleep(0.02)


@pytest.mark.parametrize("game", ISLAND_GAMES, ids=lambda game: game.id)
def test_keys_and_a_phone_both_score_and_see_the_result(browser, player, monkeypatch, game):
    monkeypatch.setattr(link, "SILENT_CHECKS", 600)
    monkeypatch.setattr(link, "STALL_SECONDS", 60)
    player.resize(640, 360)
    player.app.phones.start("127.0.0.1")
    phone = Handset(browser, player.app.phones.url, SIDEWAYS)
    screen = player.open(game.id, ("human", "human"), count_in_ticks=1, **SOONER.get(game.id, {}))
    assert_tidy(player, player.top.content)
    player.until(lambda: phone.has("Seat 2"), seen=False)
    phone.tap("Seat 2")
    player.until(lambda: phone.tab.locator(".you").count(), seen=False)
    phone.tap("Start")
    player.until(lambda: phone.has("stick 2"), seen=False)
    phone.hold("stick 2")

    session, held = screen.session, set()
    for seat in (1, 2):  # in turn, or one might keep the other from ever scoring
        bot, before = game.mode("classic").bot(seat, "hard", Random(0)), player.report["scores"][seat - 1]
        began = session.match.ticks  # in Stud Stomp, the tile underfoot scores by itself
        while player.report["scores"][seat - 1] <= before or session.match.ticks < began + 60:
            assert not session.finished
            actions = [command.action for command in bot.think(session.match)]
            if actions and seat == 2:
                work_the_phone(phone, held, actions)
            for action in actions if seat == 1 else ():
                (player.hold if action[0] == "+" else player.release)(KEYS[action[1:]])
            player.wait(1 / 60, seen=False)
        player.release_everything()
    assert {command.seat for _, command in session.replay().commands} == {1, 2}

    session.run()
    player.wait(3, fps=3)
    assert isinstance(player.top, ResultCard)
    assert_tidy(player, player.top.content)
    headline = screen.runner.outcome().headline
    player.until(lambda: headline in phone.tab.inner_text("body"), seen=False)
    phone.close()


@pytest.mark.parametrize("game", ["crumble", "colordash", "sumo", "copycat", "castles"])
def test_every_score_can_be_read_on_the_plate(player, game):
    screen = player.open(game, ("hard", "easy", "normal"))
    screen.flow.restart()
    screen.session.run(until_tick=3000)
    player.wait(1 / 60)
    shown = {words.text for words, _ in screen.runner.view.scene._floor_labels._made}
    assert shown == set(map(str, player.report["scores"]))
    assert shown != {"0"}
