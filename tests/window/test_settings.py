import pytest

from blockbuddies.app.app import App
from blockbuddies.catalog import GAMES
from blockbuddies.controls.menu import Move
from blockbuddies.storage.bindings import default_bindings
from blockbuddies.storage.settings import SettingsFile
from blockbuddies.ui.focus import neighbor
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.settings.keys import KeysMenu
from blockbuddies.ui.settings.screen import SettingsMenu
from tests.helpers import runners, usual_settings
from tests.window.player import SIZE
from tests.window.tidy import assert_tidy

DIRECTIONS = (Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT)


def saved():
    settings = SettingsFile(GAMES)
    assert settings.load() == []
    return settings.current


def open_settings(player, game="quicktag", *arguments, **rules):
    player.app.phones.addresses = lambda: ["127.0.0.1"]
    screen = player.open(game, *arguments, **rules)
    player.tap("space", "escape")
    player.click("Settings")
    return screen


def volumes(player):
    base = player.app.window.base
    return base.musicManager.get_volume(), base.sfxManagerList[0].get_volume()


def routes(menu):
    """The directions that lead from the focus to each button."""
    places = {name: button.bounds(menu.stage.root) for name, button in menu.buttons.items()}
    found, queue = {menu.focus: []}, [menu.focus]
    for name in queue:
        for move in DIRECTIONS:
            if (there := neighbor(places, name, move)) not in found:
                found[there] = [*found[name], move]
                queue.append(there)
    return found


def choose(player, name):
    """As a pad or a phone would."""
    for move in (*routes(player.top)[player.button(name).id], Move.ACCEPT):
        player.top.move(move)
    player.wait(1 / 60)


def test_each_setting_applies_at_a_click_and_lasts(player):
    screen = open_settings(player, "blocks")
    for name in ("music_volume less", "music_volume less", "effects_volume less"):
        player.click(name)
    assert volumes(player) == pytest.approx((0.8, 0.9))
    player.click("mute on")
    assert volumes(player) == (0, 0)
    player.click("graphics low")
    assert player.ui.viewport.samples == 1
    assert not screen.runner.view.panel
    player.click("touch_panel on")
    assert screen.runner.view.panel
    player.click("phone_address more")
    for name in ("access", "reduced_motion on", "Done"):
        player.click(name)
    player.click("frame_limit more")
    assert player.app.frame_rate == 30
    assert saved() == usual_settings(80, 90, True, False, "low", True, "on", "127.0.0.1", frame_limit=30)
    player.click("Done")
    assert isinstance(player.top, PauseMenu)


def test_menu_moves_switch_full_screen_and_reduce_motion(player):
    screen = open_settings(player)
    for name in ("access", "reduced_motion on", "Done"):
        choose(player, name)
    assert screen.runner.view.scene.calm
    choose(player, "full_screen on")
    player.until(lambda: player.ui.viewport.pixels == (1920, 1200))
    assert saved() == usual_settings(full_screen=True, reduced_motion=True)
    choose(player, "full_screen off")
    player.until(lambda: player.ui.viewport.pixels == SIZE)
    player.top.move(Move.BACK)
    assert isinstance(player.top, PauseMenu)


def test_a_resting_mouse_does_not_take_the_focus_and_the_menu_follows_m(player):
    open_settings(player)
    player.click("music_volume less")
    player.tap("down")
    for key in ("enter", "enter", "m"):
        player.tap(key)
        player.wait(0.2)
    assert saved() == usual_settings(music_volume=90, effects_volume=80, mute=True)
    assert player.top.focus == "effects_volume less"


def test_p3s_jump_swaps_with_w_refuses_m_and_escape_and_then_plays(player):
    screen = open_settings(player, "quicktag", ["human"] * 4, count_in_ticks=1)
    for name in ("Change keys", "quicktag", "P3", "jump"):
        player.click(name)
    assert "Press the new key for P3: Jump" in player.texts()
    player.tap("w")
    assert "P1's Jump" in player.app.chrome.notice
    for key, cause in (("m", "muting"), ("escape", "pausing")):
        player.tap("enter", key)
        assert cause in player.app.chrome.notice
        assert isinstance(player.top, KeysMenu)
        assert not player.top.captures_keys
    assert [key_set["jump"] for key_set in saved().keys["quicktag"]] == ["y", "arrow_up", "w", "o"]
    assert not saved().mute

    player.tap("escape", "escape", "escape")
    player.wait(0.5)
    before = [runner.now.y for runner in runners(screen.session.match)]
    player.hold("w")
    player.wait(0.2)
    after = [runner.now.y for runner in runners(screen.session.match)]
    assert [high > low for high, low in zip(after, before, strict=True)] == [False, False, True, False]


def test_the_wait_for_a_key_can_be_cancelled_and_keys_can_be_reset(player):
    open_settings(player)
    choose(player, "Change keys")
    for cancel in (player.top.interrupt, lambda: player.top.move(Move.BACK)):
        choose(player, "place")
        cancel()
        player.tap("x")
        assert player.ui.settings.current == usual_settings()
    choose(player, "place")
    player.tap("enter")  # bound, and not also taken as a press of the button
    assert (saved().keys["blocks"][0]["place"], player.top.captures_keys) == ("enter", False)
    choose(player, "Reset to defaults")
    assert saved().keys != default_bindings(GAMES)
    choose(player, "confirm")
    assert saved().keys == default_bindings(GAMES)


@pytest.mark.parametrize("size", [(360, 640), (1920, 1080)])
def test_every_page_is_tidy_and_within_reach_of_a_pad(player, size):
    open_settings(player)
    player.ui.settings.change(phone_address="127.200.200.200")
    player.ui.settings.rebind("blocks", 1, "forward", "print_screen")
    player.resize(*size)
    player.app.notify("That key is kept for pausing and going back, so nothing has changed.")
    assert isinstance(player.top, SettingsMenu)
    for name in (None, "access", "pad", "done", "done", "Change keys", "tag", "quicktag", "black", "restart"):
        if name:
            choose(player, name)
        assert_tidy(player, player.top.content)
        assert set(routes(player.top)) == set(player.top.buttons)


def test_the_game_starts_with_a_hand_edited_file_and_names_its_mistake(window, home):
    home.mkdir()
    (home / "settings.toml").write_text('music_volume = 30\ngraphics = "ultra"\n')
    app = App(window, GAMES)
    try:
        assert window.base.musicManager.get_volume() == pytest.approx(0.3)
        assert 'graphics = "ultra"' in app.chrome.notice
    finally:
        app.close()
