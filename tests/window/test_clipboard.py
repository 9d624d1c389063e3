"""Pasting into text fields and copying an invite, through a real X clipboard."""

import signal
import subprocess

import pytest

from blockbuddies.app.party import other_homes
from blockbuddies.net import direct, rooms
from blockbuddies.ui.naming import NameCard
from tests.window.clipboards import copied_elsewhere, pasted_elsewhere, press_paste
from tests.window.parties import enter_party
from tests.window.tidy import assert_tidy

INVITE = "7KQ2M-X9D4T@127.0.0.1:47474"


@pytest.fixture
def card(player):
    player.ui.screens.push(card := NameCard(player.ui, "Name", "Old", (), print, print))
    return card


def test_a_paste_is_cleaned_and_cut_as_typing_is_and_says_what_it_left_out(player, card):
    for text, name, hint in (
        ("Zoë\n", "Zoë", card.hint),
        ("\t\u202eЖ🙂", "Zoë Ж", "cannot show that letter"),
        ("w" * 9000, "Zoë Жwwwwwww", "can have 12 letters"),
    ):
        with copied_elsewhere(text):
            press_paste(player)
        assert card.name == name
        assert hint in " ".join(player.texts())


def test_a_picture_an_empty_clipboard_and_a_hung_program_paste_nothing(player, card):
    with copied_elsewhere("PNG", kind="image/png") as owner:
        press_paste(player)
        owner.send_signal(signal.SIGSTOP)
        press_paste(player)
    press_paste(player)
    assert card.name == "Old"
    assert "There is no text to paste." in player.texts()


@pytest.mark.parametrize(("layout", "key"), [(["us", "-variant", "dvorak"], "."), (["ru,us"], "v")])
def test_it_follows_the_layout_and_works_where_someone_plays_with_control(player, card, layout, key):
    player.ui.settings.rebind("tag", 1, "jump", "lcontrol")
    try:
        subprocess.run(["setxkbmap", *layout], check=True)
        player.wait(0.1)
        with copied_elsewhere("Ana"):
            press_paste(player, key)
    finally:
        subprocess.run(["setxkbmap", "us", "-variant", ""], check=True)
    assert card.name == "Ana"


def test_an_invite_is_picked_out_of_a_message_and_replaces_what_was_typed(player):
    enter_party(player).other_homes.ask_for_a_code()
    player.tap("x")
    with copied_elsewhere(f"Come and play!\nThe code is {INVITE}. See you"):
        press_paste(player)
    assert player.top.name == INVITE


def test_the_card_shows_and_copies_an_invite_for_each_adapter(player, monkeypatch):
    """Loopback addresses stand in for the home's network and for VPNs."""
    adapters = ["127.0.0.2"]
    monkeypatch.setattr(rooms, "own_addresses", lambda: adapters)
    monkeypatch.setattr(direct, "RESCAN_SECONDS", 0)
    monkeypatch.setattr(other_homes, "USUAL_PORT", 0)
    party = enter_party(player)
    party.other_homes.show_invite()
    player.rest()
    player.click("direct")
    adapters += [f"127.100.100.{number}" for number in range(100, 105)]
    player.wait(0.1)
    shown = [text for text in player.texts() if "@" in text]
    assert [text.partition("@")[2].partition(":")[0] for text in shown] == adapters[:4]
    player.click("copy 2")
    assert pasted_elsewhere(player) == shown[1]
    assert "UTF8_STRING" in pasted_elsewhere(player, "TARGETS")
    assert player.texts(player.button("copy 2")) == ["Copied"]
    assert_tidy(player, player.top.content)
    player.resize(360, 640)
    assert_tidy(player, player.top.content)
    party.other_homes.disconnect()
    party.other_homes.ask_for_a_code()
    press_paste(player)
    assert player.top.name == shown[1]
