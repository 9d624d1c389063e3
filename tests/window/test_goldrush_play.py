import pytest

from blockbuddies.components.blocks import Gold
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
    marks = screen.runner.view.scene.composite.marks
    assert marks.get_num_children()
    player.wait(1)
    assert player.report["over"]
    assert screen.session.match.every(Gold)
    assert not marks.get_num_children()
