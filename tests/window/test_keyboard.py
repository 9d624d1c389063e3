"""Keys as people use them on a desktop."""

import subprocess

import pytest

from blockbuddies.ui.naming import NameCard
from blockbuddies.ui.start_card import StartCard
from tests.window.player import SIZE
from tests.window.virtual_pad import VirtualPad


@pytest.mark.parametrize("chord", [("alt", "enter"), ("control", "meta", "f")], ids="+".join)
def test_a_chord_switches_full_screen_and_starts_nothing(player, chord):
    player.open("tag")
    player.hold(*chord)
    player.release(*chord)
    assert isinstance(player.top, StartCard)
    assert player.ui.settings.current.full_screen
    player.tap("f11")
    player.until(lambda: player.app.window.size == SIZE, seen=False)


def test_a_key_with_control_down_is_the_desktops_unless_someone_plays_with_control(player):
    player.open("tag")
    player.hold("control")
    player.tap("m")
    player.release("control")
    assert not player.ui.settings.current.mute
    player.ui.settings.rebind("tag", 1, "jump", "lcontrol")
    player.hold("control")
    player.tap("m")
    assert player.ui.settings.current.mute


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_held_direction_repeats_in_a_menu_until_it_is_let_go(player, device):
    player.ui.screens.push(card := NameCard(player.ui, "Name", "", (), print, print))
    card._focus_on("letter A")
    pad = VirtualPad(player)
    player.hold("right") if device == "keys" else pad.lean(1)
    player.wait(0.3)
    assert card.focus == "letter B"
    player.wait(0.45, fps=20)
    player.release("right") if device == "keys" else pad.lean(0)
    player.wait(1)
    assert card.focus == "letter F"


def test_a_direction_held_in_play_does_not_run_through_the_next_card(player):
    player.open("tag")
    player.tap("space")
    player.hold("down")
    player.tap("escape")
    player.wait(2)
    assert player.top.focus == "resume"


def test_a_held_backspace_repeats(player):
    player.ui.screens.push(card := NameCard(player.ui, "Name", "", (), print, print))
    player.tap(*"abcdefgh")
    player.hold("backspace")
    assert card.name == "abcdefg"
    player.wait(1.5)
    assert card.name == ""


def test_binding_a_keypad_key_says_that_it_is_the_rows_too(player):
    player.open()
    player.shell.open_settings()
    player.wait(1 / 60)
    for name in ("Change keys", "P2", "left"):
        player.click(name)
    player.tap("keypad 4")
    assert "P1's Berry" in player.app.chrome.notice
    assert "cannot tell the keypad's 4 from the other one" in player.app.chrome.notice


def test_a_start_card_follows_a_change_of_layout(player):
    player.open("tag")
    assert {"A", "W"} <= set(player.texts())
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        player.until(lambda: player.wait(0.6, fps=2) or {"Q", "Z"} <= set(player.texts()))
        assert "," in player.texts(player.app.chrome.content)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
        player.tap("shift")
