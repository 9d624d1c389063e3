import subprocess
import sys

import pytest
import zxingcpp

from blockbuddies.app.devices.party_phones import PartyPhones
from blockbuddies.app.devices.phone_pages import FRAMES_BETWEEN_LOOKS, Pages
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.controls.menu import Move
from blockbuddies.storage.replays import Replay
from blockbuddies.ui.phones import PhonesCard
from tests.helpers import setup_of
from tests.window.program import command
from tests.window.tidy import assert_tidy


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_the_qr_code_on_screen_decodes_to_the_address(player, size):
    player.resize(*size)
    player.ui.settings.change(phone_address="127.0.0.1")
    player.open()
    assert player.app.phones.server is None
    player.click("Phones")
    assert isinstance(player.top, PhonesCard)
    assert_tidy(player, player.top.content)
    [code] = zxingcpp.read_barcodes(player.pixels().astype("uint8"))
    assert code.text == player.app.phones.url
    assert code.text.startswith("http://127.0.0.1:")
    player.click("Turn off")
    assert player.app.phones.server is None


@pytest.mark.usefixtures("display")
def test_the_phones_flag_prints_the_address():
    arguments = command("play", "tag", "--phones", "127.0.0.1")
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as game:
        line = game.stdout.readline()
        game.terminate()
    assert line.startswith("http://127.0.0.1:")


def test_nothing_slow_is_imported_until_it_is_wanted():
    script = "import sys, blockbuddies.app.launch; print({'websockets', 'segno', 'sdl2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def page_of(player):
    pages = Pages(player.shell, PartyPhones(player.shell))
    [(_, page)] = [change for _ in range(FRAMES_BETWEEN_LOOKS) for change in pages.changed([1])][:1]
    return page


def test_a_phone_is_shown_a_tapped_piece_shrunk_and_then_whole(player):
    screen = player.open("black")
    screen.flow.play(1)
    whole = page_of(player).shapes[0].numbers[2]
    screen.input.touch("a finger", "press", (-368, -368))
    player.wait(1 / 60)
    assert page_of(player).shapes[0].numbers[2] == pytest.approx(0.9 * whole)
    player.wait(0.2)
    assert page_of(player).shapes[0].numbers[2] == whole


def test_a_phone_becomes_a_menu_pad_once_the_people_are_out(player):
    screen = player.open("quicktag", ["human", "hard", "hard"], lives=1)
    screen.flow.restart()
    assert page_of(player).playing
    while not screen.runner.view.skippable:
        screen.session.step()
    assert not page_of(player).playing


@pytest.mark.parametrize("level", [26, 27, 28])
def test_a_phone_is_shown_every_finger_of_a_move(player, level):
    screen = player.open("black")
    screen.flow.play(level)
    screen.runner.view.actions["show"]()
    page, move = page_of(player), screen.runner.view.move
    assert move.others
    starts = [tuple(map(round, path[0])) for path in (move.path, *move.others)]
    assert [path[:2] for path in (page.move, *page.other_moves)] == starts


def test_a_phone_is_told_of_a_win_in_black(player):
    screen = player.open("black")
    screen.flow.play(26)
    assert not page_of(player).prompt
    for x in (-310, 0, 310):
        screen.input.touch(x, "press", (x, 230))
    for _ in range(20):
        if screen.running:
            player.wait(0.5, fps=4, seen=False)
    assert page_of(player).prompt == "Level 26 solved"


def test_a_phone_counts_its_bricks_in_gold_rush_alone(player):
    screen = player.open("blocks", mode="goldrush")
    screen.flow.restart()
    before = page_of(player).seats[0].bricks
    player.tap("r")
    assert [seat.bricks for seat in page_of(player).seats] == [before - 1, before]
    player.ui.screens.pop_to(None)
    player.open("blocks").flow.restart()
    assert page_of(player).seats[0].bricks is None


@pytest.mark.parametrize("size", [(640, 400), (360, 640)])
def test_left_seeks_back_from_the_end_of_a_replay(player, size):
    player.resize(*size)
    viewer = ViewerScreen(
        player.shell, Replay(setup_of(round_ticks=1200), [], 1200), player.app.quit, player.app.quit
    )
    player.ui.screens.push(viewer)
    viewer.seek(1200)
    player.wait(1.5, fps=4)
    assert_tidy(player, player.top.content, viewer.bar.content)
    assert "left" in page_of(player).prompt
    for position in (1020, 840):
        player.top.move(Move.LEFT)
        player.app.frame(0)
        assert viewer.on_top
        assert viewer.position == position
