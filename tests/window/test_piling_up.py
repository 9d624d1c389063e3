import gc

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget
from panda3d.core import PStatClient

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.replays.still import StillScreen
from blockbuddies.catalog import GAMES
from blockbuddies.core.game import DEFAULT_MODE, HUMAN, MAP
from blockbuddies.core.setup import Setup
from blockbuddies.render.solids import shape_model
from blockbuddies.storage import replays
from blockbuddies.storage.rules import rules_for
from tests.helpers import SAMPLES
from tools.soak import levels


def test_a_closed_board_gives_back_its_shadow_map_at_once_and_its_scene_in_time(player):
    def textures(name):
        player.wait(0.3)
        return sum(texture.name == name for texture in player.app.window.output.gsg.get_prepared_textures())

    def visit_the_board():
        player.open("blocks").flow.restart()
        assert (textures("sun"), textures("blank") > 0) == (1, True)
        Navigator(player.shell).hub("blocks")
        assert textures("sun") == 0
        gc.collect()
        return textures("blank")  # each scene has some of its own

    player.resize(320, 240)
    _, second, third = (visit_the_board() for _ in range(3))
    assert third <= second


def test_match_after_match_leaves_panda_no_more_timers(player):
    def play():
        player.ui.screens.pop_to(None)
        player.open("sumo").flow.restart()
        player.wait(0.3)
        return PStatClient.get_global_pstats().get_num_collectors()

    _, second, third = (play() for _ in range(3))
    assert third == second


def test_the_soak_empties_caches_that_were_made_before_the_window(player):
    assert shape_model in levels.bounded_caches()


def test_a_replay_of_a_free_build_leaves_no_button_behind(player):
    widgets = len(DirectGuiWidget.guiDict)
    player.ui.screens.push(StillScreen(player.ui, replays.load(SAMPLES / "blocks-free-1.json", GAMES), 0))
    player.ui.screens.pop_to(None)
    assert len(DirectGuiWidget.guiDict) == widgets


@pytest.mark.parametrize("size", [(300, 600), (600, 300)])
def test_the_adventure_leaves_no_label_behind(player, size):
    player.resize(*size)
    player.ui.screens.pop_to(None)
    widgets = len(DirectGuiWidget.guiDict)
    for level in (MAP, 1):
        rules = rules_for(GAMES["adventure"], DEFAULT_MODE, {"level": level})
        Navigator(player.shell).play(
            Setup(GAMES["adventure"], DEFAULT_MODE, (HUMAN,), 0, rules), at_once=True
        )
        player.ui.screens.pop_to(None)
    assert len(DirectGuiWidget.guiDict) == widgets
