import subprocess
import sys

import pytest
import zxingcpp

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
