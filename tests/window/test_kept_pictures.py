"""What is kept as a picture looks the same however it reaches the window, and is never out of date."""

import numpy as np
import pytest

from blockbuddies.bench.measure import BenchScreen
from blockbuddies.games.blocks.ui.bench import FILLED, busy_board
from blockbuddies.render import llvmpipe
from blockbuddies.session import Playback


def frozen(player, game):
    """A match of bots that is laid out afresh and never moves on."""
    player.ui.screens.pop_to(None)
    screen = player.open(game, seats=("hard",) * (1 if game == "black" else 2))
    screen.flow.restart()
    screen.session.run(until_tick=300)
    screen.runner.view.draw(0, 0)
    return screen.runner.view


@pytest.mark.parametrize("game", ["blocks", "tag", "sumo"])
def test_the_blit_for_software_shows_what_the_card_for_a_gpu_does(player, monkeypatch, game):
    pictures = []
    for software in (True, False):
        monkeypatch.setattr(llvmpipe, "is_reachable", lambda _, answer=software: answer)
        frozen(player, game).settle()
        assert player.ui.stage.root.find("**/blit").is_empty() != software
        player.app.window.output.active = True
        player.app.window.base.graphics_engine.render_frame()
        pictures.append(player.pixels())
    assert pictures[0].std() > 20
    assert (np.abs(pictures[0] - pictures[1]).max(axis=2) <= 1).mean() > 0.999


@pytest.mark.parametrize(
    ("game", "mode"), [("blocks", "goldrush"), ("quicktag", "classic"), ("paint", "classic")]
)
def test_a_hud_that_is_redrawn_in_parts_matches_one_that_is_drawn_whole(player, game, mode):
    screen = player.open(game, seats=("hard",) * 4, mode=mode)
    screen.flow.restart()
    player.wait(9, seen=False)
    player.app.frame(0)
    layer, engine = screen.runner.view.hud._layer, player.app.window.base.graphics_engine
    in_parts = player.pixels()
    layer._drawn.clear()
    layer.refresh()
    if layer._composite:
        layer._composite.refresh()
    engine.render_frame()
    assert (player.pixels() == in_parts).all()


@pytest.mark.parametrize("size", [(1280, 720), (431, 777)])
@pytest.mark.parametrize("mode", ["goldrush", "blueprint"])
def test_a_composite_that_is_drawn_in_parts_never_differs_from_one_drawn_whole(player, mode, size):
    player.resize(*size)
    player.ui.screens.push(screen := BenchScreen(player.ui, session := Playback(busy_board(30, mode))))
    session.run(until_tick=FILLED)
    composite, marks = screen.runner.view.scene.composite, set()
    for _ in range(12):
        player.wait(0.6, seen=False)
        player.app.frame(1 / 60)
        in_parts = player.pixels()
        composite.touch(player.ui.viewport.area)
        composite.refresh()
        player.app.window.base.graphics_engine.render_frame()
        assert np.abs(player.pixels() - in_parts).max() <= 2  # Mesa's two ways of blending round differently
        marks.update(composite.marks.get_children())
    assert len(marks) > 6


def test_a_part_does_not_wipe_out_a_button_in_its_corner(player):
    player.resize(420, 746)
    screen = player.open("blocks")
    screen.flow.restart()
    player.wait(1.2)
    left, top, right, bottom = map(
        round, player.button("pause", screen.runner.view.hud).bounds(player.ui.stage.root)
    )
    assert np.median(player.pixels()[top:bottom, left:right, 2]) < 150  # the sea is far bluer
