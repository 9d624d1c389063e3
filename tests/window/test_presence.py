"""What follows from whether anyone is there: the screen saver, the pointer, the sound and the frame rate."""

import pytest

from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.desktop.base import Monitor
from blockbuddies.storage import replays
from tests.helpers import SAMPLES
from tests.window.desktops import run, screen_is_blank
from tests.window.player import SIZE, xdotool
from tests.window.virtual_pad import VirtualPad


@pytest.fixture
def pad(player):
    pad = VirtualPad(player)
    yield pad
    pad.unplug()


def wakes_the_screen(player):
    """Whether the game tells a blanked X server that someone is there."""
    run("xset", "s", "activate")
    assert screen_is_blank()
    player.wait(2, fps=2, seen=False)
    player.app.window.desktop.monitors()  # a round trip, so that the server has heard all
    woken = not screen_is_blank()
    run("xset", "s", "reset")
    return woken


def volumes(player):
    base = player.app.window.base
    return base.musicManager.get_volume(), base.sfxManagerList[0].get_volume()


def minimise(player):
    xdotool("windowminimize", "--sync", player.window_id)
    player.until(lambda: player.app.window.output.get_properties().get_minimized())


def restore(player):
    xdotool("windowactivate", "--sync", player.window_id)
    player.until(lambda: player.app.window.focused)


def test_the_screen_stays_on_while_a_pad_plays_and_may_blank_once_nobody_does(player, pad):
    player.open("tag")
    player.wait(60, fps=0.2, seen=False)
    assert not wakes_the_screen(player)
    pad.tap("a")
    assert wakes_the_screen(player)
    player.wait(60, fps=0.2, seen=False)
    assert not wakes_the_screen(player)


def test_the_screen_stays_on_for_a_replay_until_it_is_paused(player):
    viewer = ViewerScreen(player.shell, replays.load(SAMPLES / "minimal-1.json", GAMES), print, print)
    player.ui.screens.push(viewer)
    player.wait(600, fps=0.01, seen=False)
    assert wakes_the_screen(player)
    viewer.pace = viewer.pace._replace(paused=True)
    player.wait(60, fps=0.1, seen=False)
    assert not wakes_the_screen(player)


def test_the_pointer_hides_while_a_pad_plays_until_the_mouse_moves(player, pad):
    def hidden():
        return player.app.window.output.get_properties().get_cursor_hidden()

    def move_to(x):
        xdotool("mousemove", "--window", player.window_id, x, 5)
        player.until(lambda: player.app.window.output.get_pointer(0).get_x() == x, seen=False)
        player.wait(0.2, seen=False)

    player.open("tag")
    move_to(20)
    player.wait(5, fps=1, seen=False)
    xdotool("click", 1)
    player.wait(3, fps=2, seen=False)
    assert not hidden()  # someone with only a mouse is reading the card
    pad.tap("a")
    assert hidden()
    move_to(30)
    assert not hidden()


def test_f11_leaves_full_screen_after_the_pointer_has_hidden(player):
    player.open("black")
    player.tap("f11")
    player.until(lambda: player.app.window.size == (1920, 1200), seen=False)
    player.wait(3, fps=1, seen=False)
    player.tap("q")
    player.until(lambda: player.app.window.output.get_properties().get_cursor_hidden(), seen=False)
    minimise(player)
    restore(player)
    player.tap("f11")
    player.until(lambda: player.app.window.size == SIZE, seen=False)


def test_a_minimised_game_is_silent(player):
    player.open("tag")
    minimise(player)
    assert volumes(player) == (0, 0)
    restore(player)
    assert volumes(player) == (1, 1)


def test_the_sound_follows_a_change_of_the_default_device(player, monkeypatch):
    def use(device):
        monkeypatch.setattr(player.app.window.desktop, "sound_device", lambda: device)
        player.wait(3, fps=2, seen=False)
        return player.app.window.base.musicManager

    player.ui.settings.change(music_volume=50)
    player.open("tag")
    speakers = use("Speakers")
    assert use("Speakers") is speakers
    assert use("Television") is not speakers
    assert player.ui.speaker.working
    assert volumes(player) == (0.5, 1)
    assert player.ui.speaker._tune.status() == player.ui.speaker._tune.PLAYING


def test_frames_follow_the_screen_up_to_the_limit_and_slow_down_when_nothing_is_drawn(player, monkeypatch):
    def rate():
        player.app.frame(0.01)
        return player.app.frame_rate

    monkeypatch.setattr(player.app.window.desktop, "monitors", lambda: [Monitor(0, 0, 1920, 1200, 144)])
    player.open("tag")
    player.resize(480, 300)
    player.wait(2, seen=False)
    assert min(rate() for _ in range(3)) == 60  # a still menu
    player.tap("space")
    assert rate() == 144
    player.ui.settings.change(frame_limit=120)
    assert rate() == 120
    player.ui.settings.change(frame_limit=240)
    assert rate() == 144
    minimise(player)
    assert rate() == 20
    restore(player)
