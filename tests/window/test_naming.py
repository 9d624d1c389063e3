import subprocess

import pytest

from blockbuddies.core.names import clean
from blockbuddies.render.text import plain
from blockbuddies.ui.naming import NameCard
from tests.window.player import xdotool
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad

AWKWARD = [
    "\x01red\x01Al\x02",
    "<script>",
    "../x",
    "W" * 40,
    "\u202eBo\nb",
    "🙂🙂",
    "שלום",
    " ",
    "Łucja Ğ Жэ",
]
BACKSPACE, DEAD_CIRCUMFLEX = 22, 34  # X's codes; the second in the French layout


@pytest.fixture
def given(player):
    names = []
    player.ui.screens.push(
        NameCard(player.ui, "Who are you?", "Old", AWKWARD, names.append, lambda: names.append(None))
    )
    return names


def test_a_clean_name_is_one_short_visible_line():
    assert [clean(name) for name in AWKWARD[:5]] == ["redAl", "<script>", "../x", "W" * 12, "Bo b"]
    assert clean("  Zoe\u0308   ") == "Zoë"


def test_typing_follows_the_layout_and_neither_mutes_nor_starts(player, given):
    player.tap("m", "space", "space", "q", "x")
    xdotool("key", BACKSPACE)
    try:
        subprocess.run(["setxkbmap", "fr"], check=True)
        player.wait(0.1)
        player.tap("q", "2")
        xdotool("key", DEAD_CIRCUMFLEX)
        player.tap("o", "enter", "escape")
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
    assert given == ["m qaéô", None]
    assert not player.ui.settings.current.mute


def test_a_pad_or_a_mouse_spells_or_picks_a_name_but_never_an_empty_one(player, given):
    pad = VirtualPad(player)
    pad.choose("Delete")
    pad.tap("start")
    pad.choose("letter J")
    player.click("letter O")
    pad.tap("start")
    player.click("name <script>")
    assert given == ["Jo", "<script>"]


def test_any_name_fits(player, given):
    for _ in range(20):
        player.top.write("W")
    assert player.top.name == "W" * 12
    assert plain(AWKWARD[-1]) == AWKWARD[-1]
    assert_tidy(player, player.top.content)
    player.resize(360, 640)
    assert_tidy(player, player.top.content)


def test_the_keys_that_an_input_method_uses_up_neither_delete_nor_finish(player, given):
    """The stand-in sends what X11's does: every raw key, and then what it has made of them."""
    send = player.app.window.base.messenger.send
    player.wait(0)
    for key, typed in (("n", "민"), ("backspace", ""), ("enter", "준")):
        send("raw key down", [key])
        send("keystroke", [typed or "\0"])
        send("raw key up", [key])
    player.wait(0)
    assert (given, player.top.name) == ([], "민준")
    player.tap("enter")
    assert given == ["민준"]
