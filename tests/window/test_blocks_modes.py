import shutil

import numpy as np
import pytest
from PIL import Image

from blockbuddies.app.navigator import Navigator
from blockbuddies.catalog import GAMES
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.progress import BuiltModels
from blockbuddies.games.blocks.ui.gallery import BuildCard, Gallery
from blockbuddies.ui.hub import Hub
from tests.helpers import SAMPLES, cubes
from tests.window.player import xdotool
from tests.window.tidy import assert_tidy


def choose(player, *names):
    """A choice may replace the game's screen."""
    for name in names:
        player.click(name)
    player.screen = player.ui.screens[0]


def test_the_first_blueprint_is_built_with_real_keys_and_its_stars_are_saved(player):
    player.resize(960, 600)
    player.open()
    choose(player, "options", "Blueprint", "1 player")
    player.tap("space")
    # To the point of the heart, then to and fro up its rows.
    player.tap(*"4rddddssss", "r", *"eardrdr", *"edrararar", "a", "r", *"erdrdrdrdr", *"earaar")
    assert (player.report["fitted"], player.report["strays"], player.report["over"]) == (16, 1, False)
    assert "Nearly! Remove the blocks with a cross." in player.texts(player.screen.runner.view.hud)
    player.tap(*"qqqqwwwwaaaf")
    player.wait(1.1)
    assert "Perfect!" in player.texts()
    assert_tidy(player, player.top.content)
    progress = BuiltModels(GAMES)
    progress.load()
    assert progress.entries["Heart"].stars == 3
    player.tap("space")
    assert (player.report["model"], player.report["fitted"]) == ("Flower", 0)
    assert player.open(mode="blueprint").session.setup.rules.model.name == "Flower"


def test_a_ghost_block_comes_back_when_its_block_is_removed(player):
    player.resize(960, 600)
    player.open(mode="blueprint", level=0, model=cubes("Two", {(3, 0, 3): "berry", (3, 1, 3): "sun"}))
    player.tap("space")
    player.wait(2)  # for the camera to come close

    def board():
        image = player.screen.runner.view.scene.island.settled().image()
        return np.array(image.get_xel(*spot)) * 255

    spot = [
        round(part * player.ui.viewport.scale)
        for part in player.screen.runner.view.scene.camera.project((3.5, 0.5, 4))
    ]
    ghost = board()
    assert ghost[0] > ghost[1] + 40  # pink, on a green floor
    player.tap("r")
    assert board()[1] > board()[2] + 40  # sun, the first of the model's colours
    player.tap("f")
    assert np.abs(board() - ghost).max() <= 2


def test_a_free_build_is_saved_renamed_exported_built_on_played_and_deleted(player, home):
    player.resize(960, 600)
    player.open(mode="free")
    player.tap("space", "4", "r", "e", "r", "p")
    player.wait(5.1, seen=False)
    player.shell.saves.wait()
    [path] = builds.SHELF.listed()
    assert len(builds.SHELF.load(path).blocks) == 3
    player.click("Done", player.screen.runner.view.hud)
    assert isinstance(player.top, BuildCard)
    player.wait(1)

    choose(player, "Rename")
    xdotool("key", *["BackSpace"] * 7, "type", "../Mia")
    player.wait(0.1)
    player.tap("enter")
    assert builds.SHELF.load(path).name == "../Mia"
    choose(player, "Export a picture")
    [exported] = home.glob("pictures/Mia_*.png")
    with Image.open(exported) as picture:
        red, green, blue = np.asarray(picture).transpose(2, 0, 1)
    assert red.shape == (1080, 1920)
    assert ((red > 220) & (green < 120) & (blue > 130)).sum() > 3000

    choose(player, "Keep building")
    player.tap("f")
    player.tap("escape", "down", "down", "down", "enter")
    assert (builds.SHELF.listed(), len(builds.SHELF.load(path).blocks)) == ([path], 2)
    choose(player, "Play as a blueprint")
    assert (player.report["model"], player.report["size"]) == ("../Mia", 2)
    choose(player, "options", "Free build", "Gallery", "item 0", "Delete", "Keep", "Delete", "Delete")
    assert builds.SHELF.listed() == []


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_the_gallery_names_a_damaged_build_and_opens_the_rest(player, home, size):
    (home / "builds").mkdir(parents=True)
    for number in range(11):
        shutil.copy(SAMPLES / "build-1.json", home / "builds" / f"{number}.json")
    (home / "builds" / "torn.json").write_text('{"format": 1, "na')
    player.resize(*size)
    Navigator(player.shell).hub("blocks free")
    assert_tidy(player, player.top.content)
    player.tap("enter")
    assert {"Cannot be opened", "torn.json", "Zoë's tower", "1 of 2"} <= set(player.texts())
    assert_tidy(player, player.top.content)
    player.tap("right", "enter")
    assert isinstance(player.top, BuildCard)
    assert_tidy(player, player.top.content)
    player.tap("escape", "left", "enter")
    assert "torn.json: Input data was truncated." in player.texts()
    player.tap("escape")
    assert isinstance(player.top, Gallery)
    assert (home / "builds" / "torn.json").exists()
    player.tap("enter", "right", "enter", "escape")
    assert isinstance(player.top, Hub)
    assert not (home / "builds" / "torn.json").exists()


@pytest.mark.parametrize("mode", ["blueprint", "free"])
def test_the_start_card_and_hud_are_tidy_wide_and_narrow(player, mode):
    screen = player.open(mode=mode, seats=["human"])
    for size in ((1280, 720), (360, 640)):
        player.resize(*size)
        assert_tidy(player, player.top.content, screen.runner.view.panel)
    screen.flow.restart()
    player.wait(0.1)
    assert_tidy(player, screen.runner.view.hud, screen.runner.view.panel)


def test_a_bot_never_builds_on_a_saved_build(player, home):
    (home / "builds").mkdir(parents=True)
    shutil.copy(SAMPLES / "build-1.json", home / "builds")
    player.open(mode="free", seats=["human", "hard"])
    choose(player, "Gallery", "item 0", "Keep building")
    player.wait(3)
    assert (player.report["seats"], len(player.report["blocks"])) == (["human", "human"], 2)
