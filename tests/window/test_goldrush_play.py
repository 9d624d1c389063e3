import math
from itertools import product

import pytest

from blockbuddies.components.blocks import WIDTH, Gold
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.gold import GoldMarks
from blockbuddies.games.blocks.state import cursor_of
from tests.window.tidy import assert_tidy


def test_a_player_runs_out_of_bricks_and_then_strikes_gold(player):
    screen = player.open(mode="goldrush", ticks_per_brick=120, gold_warning_ticks=60, gold_stay_ticks=600)
    player.tap("space")
    hud = screen.runner.view.hud
    assert "Gold Rush 120s" in player.texts(hud)
    player.tap(*"rarararwrwr")
    assert {"P1 5", "P1 needs more bricks"} <= set(player.texts(hud))
    assert [row.bricks for row in hud.brick_rows.values()] == [0, 5]

    player.wait(2.5)
    x, y, z = screen.session.match.every(Gold)[0].cell
    player.tap(*"w" + "d" * x + "s" * z + "e" * y + "r")
    assert {"P1 10", "P1 struck gold, worth 5!"} <= set(player.texts(hud))
    assert [x, y, z, 1, "gold"] in player.report["blocks"]


@pytest.mark.parametrize("size", [(360, 640), (960, 540)])
def test_the_hud_is_tidy(player, size):
    player.resize(*size)
    screen = player.open(mode="goldrush")
    player.tap("space")
    player.wait(1.2)
    assert_tidy(player, screen.runner.view.hud)


def test_gold_that_nobody_took_is_gone_from_the_result(player):
    screen = player.open(mode="goldrush", round_ticks=150, gold_warning_ticks=60, gold_stay_ticks=600)
    player.tap("space")
    player.wait(2)
    marks, buddies = screen.runner.view.scene.composite.marks, 2
    assert marks.get_num_children() > buddies
    player.wait(1)
    assert player.report["over"]
    assert screen.session.match.every(Gold)
    assert marks.get_num_children() == buddies


def test_a_coins_height_shows_through_a_new_players_key_hints(player):
    player.resize(1280, 720)
    screen = player.open(mode="goldrush")
    player.tap("space")
    player.wait(2)
    scene, match = screen.runner.view.scene, screen.session.match
    [gold] = (overlay for overlay in scene.overlays if isinstance(overlay, GoldMarks))
    label = next(iter(gold._heights._labels.shown.values())).area
    left, top, right, bottom = (round(side * player.ui.viewport.scale) for side in label.inset(6))
    before = player.pixels()[top:bottom, left:right]
    near = [
        cell
        for cell in product(range(WIDTH), [0], range(WIDTH))
        if 2 < math.dist(scene.camera.project(middle_of(cell)), label.center) / scene.camera.unit < 2.8
    ]
    assert len(near) > 8
    for cell in near:
        cursor_of(match, 1).cell = cell
        player.wait(0.1)
        assert abs(player.pixels()[top:bottom, left:right] - before).max() <= 2
