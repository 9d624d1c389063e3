import gc

from direct.gui.DirectGuiBase import DirectGuiWidget

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.replays.still import StillScreen
from blockbuddies.storage import replays
from tests.helpers import SAMPLES


def test_a_closed_board_gives_back_its_shadow_map_at_once_and_its_scene_in_time(player):
    def textures(name):
        player.wait(0.3)
        return sum(texture.name == name for texture in player.app.window.output.gsg.get_prepared_textures())

    def visit_the_board():
        player.open("blocks")
        Navigator(player.shell).hub("blocks")
        assert textures("sun") == 0
        gc.collect()
        return textures("blank")  # each scene has some of its own

    player.resize(320, 240)
    _, second, third = (visit_the_board() for _ in range(3))
    assert third <= second


def test_a_replay_of_a_free_build_leaves_no_button_behind(player):
    widgets = len(DirectGuiWidget.guiDict)
    player.ui.screens.push(StillScreen(player.ui, replays.load(SAMPLES / "blocks-free-1.json"), 0))
    player.ui.screens.pop_to(None)
    assert len(DirectGuiWidget.guiDict) == widgets
