import subprocess
import sys

import pytest
import zxingcpp

from blockbuddies.app.devices.phone_pages import FRAMES_BETWEEN_LOOKS, Pages
from blockbuddies.ui.phones import PhonesCard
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
    pages = Pages(player.ui)
    [(_, page)] = [change for _ in range(FRAMES_BETWEEN_LOOKS) for change in pages.changed([1])][:1]
    return page


def test_a_phone_is_shown_a_tapped_piece_shrunk_and_then_whole(player):
    screen = player.open("black")
    screen.play(1)
    whole = page_of(player).shapes[0].numbers[2]
    screen.touch("a finger", "press", (-368, -368))
    player.wait(1 / 60)
    assert page_of(player).shapes[0].numbers[2] == pytest.approx(0.9 * whole)
    player.wait(0.2)
    assert page_of(player).shapes[0].numbers[2] == whole


def test_a_phone_becomes_a_menu_pad_once_the_people_are_out(player):
    screen = player.open("quicktag", ["human", "hard", "hard"], lives=1)
    screen.restart()
    assert page_of(player).playing
    while not screen.view.skippable:
        screen.session.step()
    assert not page_of(player).playing
