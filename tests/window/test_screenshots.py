"""Pictures that are taken before a new window has had any event, against those of a window long open."""

import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice

import pytest
from panda3d.core import CardMaker

from blockbuddies import cli
from blockbuddies.app.window import Window
from blockbuddies.catalog import GAMES
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.scene.turntable import photograph
from blockbuddies.render.buffers import draw_now
from blockbuddies.render.resources import png
from tests.helpers import SAMPLES, golden_replays
from tests.window.pictures import assert_alike, in_the_viewer, pixels_of

END = 9999  # seconds
# Every mode has one of these, and every game both.
SIZES_AND_SECONDS = [("360x640", 4), ("640x360", END)]
SHOTS = [
    (game.id, mode, *shot)
    for game in GAMES.values()
    for mode, shot in islice(zip(cycle(game.modes), cycle(SIZES_AND_SECONDS)), max(2, len(game.modes)))
]


def in_a_new_process(function, *arguments):
    """It is forked from one that has opened no window, which saves importing everything each time."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    with ProcessPoolExecutor(1, context) as process:
        return process.submit(function, *arguments).result(timeout=120)


@pytest.mark.parametrize(("game", "mode", "size", "seconds"), SHOTS)
def test_a_screenshot_is_what_the_window_shows_at_that_moment(player, tmp_path, game, mode, size, seconds):
    replay, out = golden_replays(game, mode)[-1], tmp_path / "out.png"
    player.resize(*map(int, size.split("x")))
    player.ui.settings.change(graphics="best")
    shown = in_the_viewer(player, replay, ticks(seconds))
    arguments = ["replay", str(replay), "--at", str(seconds), "--size", size, "--screenshot", str(out)]
    assert in_a_new_process(cli.main, arguments) == 0
    assert_alike(pixels_of(out), shown)


def test_an_exported_picture_is_the_gallerys(window, tmp_path):
    build, out = SAMPLES / "build-3.json", tmp_path / "out.png"
    assert in_a_new_process(cli.main, ["export", str(build), str(out)]) == 0
    assert_alike(pixels_of(out), pixels_of(io.BytesIO(photograph(window.output, builds.SHELF.load(build)))))


def first_frame_with_a_square():
    window, square = Window((300, 200), sound=False), CardMaker("square")
    square.set_frame(10, 110, -120, -20)
    window.base.pixel2d.attach_new_node(square.generate()).set_color(1, 0, 1, 1)
    window.output.set_clear_color_active(True)
    window.read_events()  # which only queues them for ShowBase
    draw_now(window.output, window.output)
    return png(window.picture())


@pytest.mark.usefixtures("display")
def test_a_window_measures_in_its_own_pixels_from_the_start():
    drawn = (pixels_of(io.BytesIO(in_a_new_process(first_frame_with_a_square))) == (255, 0, 255)).all(axis=2)
    assert drawn[20:120, 10:110].sum() == drawn.sum() == 100 * 100
