"""Phones at a party send codes and ask for them, and the computer is asked first."""

from random import Random

import pytest

from blockbuddies.app.devices import phone_codes
from blockbuddies.catalog import GAMES
from blockbuddies.components.blocks import PAINTS
from blockbuddies.controls.phone.protocol import pieces_of
from blockbuddies.core.creations import Creation
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.builds import Build
from blockbuddies.games.tag.editor import edits
from blockbuddies.party.actions import GoBack
from blockbuddies.storage.codes import code_of
from blockbuddies.ui.confirm import Confirm
from blockbuddies.ui.sharing import CreationPicker
from tests.cups import make_brief
from tests.window.parties import choose, enter_party, showing, to_match
from tests.window.socket_phone import socket_phones
from tests.window.tidy import assert_tidy

KINDS = GAMES.creation_kinds
COLORS = Random(1).choices(PAINTS, k=2048)
NOISE = Build(
    name="Noise", blocks=tuple((n % 16, n // 256, n // 16 % 16, 1, c) for n, c in enumerate(COLORS))
)
PIECES = pieces_of(code_of(Creation(KINDS["build"], NOISE)))
DEN = edits.blank("Den", "candy", (20, 11), 2)
DEN_PIECES = pieces_of(code_of(Creation(KINDS["arena"], DEN)))


@pytest.fixture
def party(player):
    player.resize(400, 250)
    return enter_party(player)


@pytest.fixture
def join(player, party):
    with socket_phones(player) as join:
        yield join


def send(phone, pieces):
    for piece in pieces:
        phone.send(["code", *piece])


def hears(phone, state, words=""):
    def answered(page):
        answer = page["party"] and page["party"]["code"]
        return answer and answer["state"] == state and words in answer["note"]

    phone.await_page(answered)


def pass_time(player, seconds):
    player.ui.screens.presses.advance(seconds)
    player.wait(1 / 30, fps=60, seen=False)


def test_two_phones_send_at_once_and_only_the_computer_can_keep_each(player, join):
    first, second = join("a"), join("b")
    assert len(PIECES) > 2
    send(first, PIECES[:1])
    send(second, PIECES[:2])
    send(first, PIECES[1:])
    send(second, PIECES[2:])
    assert showing(player, "Build: Noise")
    assert_tidy(player, player.top.content)
    pass_time(player, 2)
    first.choose("accept")
    assert (isinstance(player.top, Confirm), builds.SHELF.listed()) == (True, [])
    choose(player, "confirm")
    hears(first, "done", "Noise")
    hears(second, "waiting")
    pass_time(player, 1)
    choose(player, "confirm")
    hears(second, "done", "Noise")
    assert [builds.SHELF.load(path) for path in builds.SHELF.listed()] == [NOISE]


def test_a_phone_that_drops_out_halfway_leaves_nothing_and_can_begin_again(player, join):
    first, second = join("a"), join("b")
    send(first, PIECES[:2])
    first.sleep()
    first = join("a")
    send(first, PIECES[2:])
    hears(first, "refused", "cut short")
    send(second, DEN_PIECES)
    assert showing(player, "Den")
    send(first, PIECES)
    second.sleep()
    pass_time(player, 1)
    assert player.top is player.shell.live
    pass_time(player, phone_codes.PAUSE_AFTER_NO)
    choose(player, "confirm")
    assert (len(builds.SHELF.listed()), KINDS["arena"].listed()) == (1, [])


def test_a_phone_is_given_only_what_the_computer_chooses(player, join):
    phone = join("a")
    phone.choose("take_code")
    hears(phone, "refused", "Nothing")
    KINDS["build"].keep(NOISE)
    phone.choose("take_code")
    pass_time(player, 1)
    assert_tidy(player, player.top.content)
    pass_time(player, 2)
    player.top.focus = "item 0"
    phone.choose("accept")
    assert isinstance(player.top, CreationPicker)
    choose(player, "item 0")
    assert phone.pieces() == PIECES


def test_a_path_is_no_code_and_a_changed_code_is_refused_unasked(player, join):
    phone, (number, total, text) = join("a"), DEN_PIECES[0]
    for sent, words in ((str(KINDS["arena"].keep(DEN)), "no code"), (text.replace("A", "B", 1), "changed")):
        send(phone, [(number, total, sent)])
        pass_time(player, 1)
        hears(phone, "refused", words)
        assert player.top is player.shell.live


def test_nothing_is_asked_during_a_match(player, party, join, monkeypatch):
    make_brief(monkeypatch.setitem, round_ticks=600)
    phone = join("a")
    to_match(player)
    send(phone, DEN_PIECES)
    pass_time(player, 1)
    hears(phone, "waiting")
    assert player.top is player.shell.live
    party.act(GoBack())
    pass_time(player, 1)
    assert showing(player, "Arena: Den")


def test_a_flood_of_requests_brings_few_questions_which_any_phone_can_close(player, join):
    flooding, other, asked = [join("a"), join("b")], join("c"), 0
    for _ in range(10):
        for phone in flooding:
            phone.send(*[["code", *DEN_PIECES[0]]] * 3, ["choose", "take_code"])
        pass_time(player, 5)
        if isinstance(player.top, Confirm):
            asked += 1
            pass_time(player, 1)
            other.choose("back")
        assert player.top is player.shell.live
    assert (asked, KINDS["arena"].listed()) == (2, [])
