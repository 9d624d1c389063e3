"""A player's own arenas, in the window."""

from itertools import count
from types import SimpleNamespace

import pytest

from blockbuddies.app.party.screen import PartyScreen
from blockbuddies.catalog import GAMES
from blockbuddies.games.tag.bots import inspection
from blockbuddies.games.tag.bots.routes import Routes
from blockbuddies.games.tag.ui import own_arenas
from blockbuddies.games.tag.ui.arena_cards import CheckingCard, FaultsCard
from blockbuddies.storage.rules import todays_rules
from blockbuddies.ui.start_card import StartCard
from tests.window.tidy import assert_tidy


def write(home, name, text):
    (home / "arenas").mkdir(parents=True, exist_ok=True)
    (home / "arenas" / name).write_text(text)


def large_arena(number):
    rows = ["." * 48] * 27
    for row in range(5, 25, 3):
        rows[row] = ("." * (1 + (number >> row // 3 - 1 & 1)) + "######......" * 4)[:48]
    rows[-2:] = ".1.2.3.4".ljust(48, "."), "#" * 48
    return "\n".join([f'name = "Large {number}"', 'look = "snow"', "map = '''", *rows, "'''"])


@pytest.fixture
def tries(monkeypatch, home):
    """Counts the spots that are tried in some large arenas. By the checker's clock each step takes 1 ms."""
    for number in range(6):
        write(home, f"{number}.toml", large_arena(number))
    tried, links_from, readings = [], Routes.links_from, count()
    monkeypatch.setattr(Routes, "links_from", lambda *spot: tried.append(1) or links_from(*spot))
    monkeypatch.setattr(own_arenas, "time", SimpleNamespace(perf_counter=lambda: next(readings) / 1000))
    monkeypatch.setattr(inspection, "_verdicts", {})
    return tried


def wait_for(player, condition):
    player.until(condition, seen=False)
    player.wait(1)


def test_large_arenas_are_checked_a_little_in_each_frame_and_the_match_has_them_all(player, tries):
    screen = player.open("quicktag", ["human"] * 2)
    assert isinstance(player.top, StartCard)
    assert 0 < len(tries) < 70
    player.tap("space")
    assert isinstance(player.top, CheckingCard)
    assert_tidy(player, player.top.content)
    for _ in range(200):
        tries.clear()
        player.wait(1 / 60, seen=False)
        assert len(tries) < 30
    assert screen.running
    assert screen.session.setup.rules == todays_rules(GAMES["quicktag"], "classic", pytest.fail)
    assert len(screen.session.setup.rules.arenas) == 10


def test_the_wait_for_the_arenas_can_be_left(player, tries):
    screen = player.open("quicktag", ["human"] * 2)
    player.tap("space", "escape")
    for _ in range(200):
        player.wait(1 / 60, seen=False)
    assert (isinstance(player.top, StartCard), screen.waiting) == (True, True)


def test_the_cup_checks_the_arenas_before_it_opens_and_not_before_each_match(player, tries):
    player.open()
    player.click("More games")
    player.click("Party")
    assert isinstance(player.top, CheckingCard)
    wait_for(player, lambda: isinstance(player.ui.screens[0], PartyScreen))
    tries.clear()
    assert [
        len(own_arenas.ArenasUi().rules(player.ui, GAMES[name], "classic", {}).arenas)
        for name in ("tag", "quicktag")
    ] == [12, 10]
    assert not tries


def test_faulty_arenas_are_listed_until_they_are_read_and_again_only_after_an_edit(player, home):
    write(home, "one.toml", large_arena(0).replace("snow", "plaid"))
    write(home, "two.zip", "")
    player.open("tag")
    player.until(lambda: isinstance(player.top, FaultsCard))
    player.tap("space")  # which was meant for the start card
    player.wait(30, fps=1)
    one, look, two, unpack = player.texts()[2:6]
    assert (one, "Line 2" in look, two, "unpacked" in unpack) == ("one.toml", True, "two.zip", True)
    player.tap("enter")
    assert isinstance(player.top, StartCard)
    screen = player.open("quicktag")
    player.wait(1)
    player.tap("space")
    assert screen.running
    write(home, "one.toml", large_arena(1).replace("snow", "plaid"))
    player.open("tag")
    wait_for(player, lambda: isinstance(player.top, FaultsCard))
    assert ("one.toml" in player.texts(), "two.zip" in player.texts()) == (True, False)


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_every_one_of_many_faults_can_be_read_in_a_small_window(player, home, size):
    names = [f"{'a long name ' * number}{number}.toml" for number in range(7)]
    for name in names:
        write(home, name, large_arena(0).replace("snow", "plaid"))
    player.resize(*size)
    player.open("tag")
    wait_for(player, lambda: isinstance(player.top, FaultsCard))
    shown, places = [], set()
    for _ in range(3):
        assert_tidy(player, player.top.content)
        assert min(widget.gui.get_sx(player.ui.stage.root) for widget in player.top.content.walk()) > 0.75
        shown += player.texts()
        places.add(player.button("next").bounds(player.ui.stage.root))
        player.click("next")
    assert all(any(text.endswith(name[-20:]) for text in shown) for name in names)
    assert len(places) == 1
