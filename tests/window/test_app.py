import pytest

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.storage import replays
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.start_card import StartCard
from tests.helpers import SAMPLES
from tests.window.pictures import assert_alike
from tests.window.player import SIZE
from tests.window.tidy import assert_tidy


def test_a_tap_of_esc_pauses_and_resumes(player):
    player.open()
    player.tap("space")
    player.tap("escape")
    paused = player.report
    player.tap("r")
    player.wait(1)
    assert player.report == paused
    player.tap("escape")
    player.wait(1)
    assert (player.report["blocks"], player.report["ticks"]) == ([], paused["ticks"] + 61)


def test_restarting_and_leaving_each_save_the_match(player, home):
    player.open()
    player.tap("space", "r")
    player.tap("escape")
    player.click("Restart")
    assert player.report["blocks"] == []
    player.tap("escape", "down", "down", "down", "enter")
    assert isinstance(player.top, StartCard)
    assert [len(replays.load(file, GAMES).commands) for file in sorted((home / "replays").iterdir())] == [
        1,
        0,
    ]


def test_a_replay_that_cannot_be_saved_gives_a_notice_and_play_goes_on(player, home):
    home.write_text("a file where the folder should be")
    player.open(round_ticks=6)
    player.tap("space")
    player.wait(0.2)
    assert "The replay was not saved" in player.app.chrome.notice
    assert "Draw" in player.texts()


def test_holding_esc_for_a_second_quits_from_the_hub(player):
    player.open()
    player.tap("escape")
    assert isinstance(player.top, Hub)
    player.hold("escape")
    player.wait(0.9)
    assert player.app.running
    player.wait(0.2)
    assert not player.app.running


def test_losing_the_focus_pauses_and_lets_go_of_the_keys(player):
    player.open()
    player.tap("space")
    player.hold("a")
    player.lose_the_focus()
    assert isinstance(player.top, PauseMenu)
    player.tap("enter")
    player.wait(0.5)
    assert player.report["cursors"][0]["cell"] == [2, 0, 3]
    player.tap("a")
    assert player.report["cursors"][0]["cell"] == [1, 0, 3]


def test_m_and_its_button_mute_and_unmute(player):
    player.open()
    audible = player.pixels()
    player.tap("m")
    assert player.app.window.base.musicManager.get_volume() == 0
    assert (player.pixels() != audible)[:70, -70:].any()
    player.click("mute", player.app.chrome.content)
    assert player.app.window.base.musicManager.get_volume() == 1


def test_f11_goes_to_full_screen_and_back(player):
    player.open("tag")
    player.tap("f11")
    player.until(lambda: player.ui.viewport.pixels == (1920, 1200) and player.app.window.focused)
    player.tap("f11")
    player.until(lambda: player.ui.viewport.pixels == SIZE)
    assert not player.app.window.output.is_fullscreen()


def test_a_replay_is_watched_to_its_result_and_keys_change_nothing(player, home):
    screen = player.screen = ViewerScreen(
        player.shell, replays.load(SAMPLES / "minimal-1.json", GAMES), player.app.quit, print
    )
    player.ui.screens.push(screen)
    screen.seek(7170)
    player.tap("p")
    player.wait(1.6)
    assert {"P1 wins", "Watch again"} <= set(player.texts())
    assert player.report["scores"] == [1, 0]
    player.click("Close")
    assert not player.app.running
    assert not home.exists()


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (800, 600), (900, 1000), (1000, 1100), (1900, 700)])
def test_after_a_resize_every_screen_is_tidy_and_its_buttons_are_hit(player, size):
    player.ui.settings.change(graphics="low")
    view = player.open(round_ticks=60).runner.view
    player.resize(*size)
    assert_tidy(player, player.top.content, view.panel)
    player.click("options")
    assert_tidy(player, player.top.content, view.panel)
    for name in ("P1 hard", "P2 hard", "P1 human", "Start building"):
        player.click(name)
    assert player.report["seats"] == ["human", "hard"]
    assert_tidy(player, view.hud, view.panel)
    player.click("pause", view.hud)
    assert_tidy(player, player.top.content)
    player.rest()
    player.click("Resume")
    player.wait(2.1)
    assert_tidy(player, player.top.content, view.panel)
    player.click("Change players")
    assert isinstance(player.top, StartCard)


def test_a_resting_mouse_does_not_take_the_focus_from_the_keys(player):
    player.open()
    player.click("options")
    player.click("P2 easy")
    player.tap("left", "enter")
    player.wait(0.2)
    assert player.top.focus == "P2 human"


def test_notices_raised_together_at_the_start_are_all_shown(player):
    player.app.notify("One thing.")
    player.app.notify("Another.")
    assert player.app.chrome.notice == "One thing. Another."
    player.wait(0.1)
    player.app.notify("A third.")
    assert player.app.chrome.notice == "A third."


def test_a_still_menu_is_seldom_drawn_but_shows_a_change_at_once(player):
    player.open("tag")
    player.wait(0.2)
    drawn = [player.app.frame(1 / 60) or player.app.window.output.is_active() for _ in range(60)]
    assert sum(drawn) == 2
    for key in ("tab", "m"):
        before = player.pixels()
        player.tap(key)
        assert (player.pixels() != before).any()
    before = player.pixels()
    player.shell.open_settings()
    player.app.frame(0)
    assert (player.pixels() != before).mean() > 0.05


@pytest.mark.parametrize("game", ["blocks", "tag", "quicktag", "black"])
def test_a_window_of_one_pixel_plays_on_and_comes_back_whole(player, game):
    screen = player.open(game)
    player.resize(1, 1)
    player.tap("space")
    player.wait(0.3)
    player.tap("escape")
    player.resize(*SIZE)
    assert_tidy(player, player.top.content)
    player.click("Resume")
    assert screen.running
    fading_in = 1 if game == "black" else 0  # seconds, in which nothing else moves there
    player.wait(fading_in)
    back = player.pixels()
    screen.runner.view.show(screen.session)  # which draws it all afresh
    screen.layout()
    player.wait(fading_in)
    assert_alike(back, player.pixels())
