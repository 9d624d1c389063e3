import colorsys
from itertools import product
from random import Random

import numpy as np
import pytest
from simplepbr.shaders import shaders

from blockbuddies.components.blocks import COLORS
from blockbuddies.core.commands import Command
from blockbuddies.games.blocks.entities import TREES
from blockbuddies.games.blocks.scene.cursors import TAG_TOP
from blockbuddies.games.blocks.scene.framing import board_camera, board_extent
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.scene.park import DAYLIGHT
from blockbuddies.games.blocks.ui.bench import node_per_block
from blockbuddies.render import pbr
from blockbuddies.render.viewport import Rect
from blockbuddies.systems.blocks.input import STEPS
from tests.helpers import P1, P2, sample_size


def act(player, seat, *actions):
    for action in actions:
        player.screen.press(Command(seat, action))


def patch(player, point, radius):
    """The pixels round a point of the board."""
    x, y = (
        round(part * player.ui.viewport.scale)
        for part in player.screen.runner.view.scene.camera.project(point)
    )
    return player.pixels()[y - radius : y + radius + 1, x - radius : x + radius + 1]


def edit_at_random(player, random, frames):
    for _ in range(frames):
        for seat in random.choice(([P1], [P2], [P1, P2])):
            act(player, seat, *[random.choice(list(STEPS))] * random.choice((1, 1, 2, 5)))
            act(player, seat, random.choice(COLORS), random.choice(("place", "place", "remove")))
        player.wait(1 / 60, seen=False)


def share_like_a_full_redraw(player):
    player.wait(1, fps=30)  # for the effects to fade
    player.app.frame(0)
    mended = player.pixels()
    player.screen.runner.view.scene.show(player.screen.session.match, player.screen.runner.sides)
    player.screen.runner.view.scene.island.stale = True  # every pixel, not only those round the blocks
    player.app.frame(0)
    # One step in 255 is the rounding of another lens.
    return (np.abs(player.pixels() - mended).max(axis=2) <= 1).mean()


def test_the_mended_picture_matches_a_full_redraw_after_edits_a_resize_and_a_restart(player):
    screen, random = player.open(), Random(0)
    at_first, later = sample_size(50, thorough=200), sample_size(15, thorough=60)
    player.tap("space")
    edit_at_random(player, random, at_first)
    assert len(player.report["blocks"]) > at_first / 2
    assert share_like_a_full_redraw(player) >= 0.999
    player.resize(1011, 777)
    edit_at_random(player, random, later)
    assert share_like_a_full_redraw(player) >= 0.999
    screen.flow.restart()
    edit_at_random(player, random, later)
    assert share_like_a_full_redraw(player) >= 0.999


def test_a_press_shows_in_the_very_next_frame(player):
    player.resize(1280, 720)
    player.open()
    player.tap("space")
    before = patch(player, (3.5, 0.5, 3.5), 8)
    player.tap("4", "r")
    redder = (patch(player, (3.5, 0.5, 3.5), 8) - before)[..., 0] > 40
    assert redder.mean() > 0.08  # Berry, between the wires


def test_blocks_are_vivid_on_screen_and_cast_shadows(player):
    player.resize(1280, 720)
    player.open()
    player.tap("space")
    lit_floor = patch(player, (2.8, 0, 2.8), 0).sum()
    for color in COLORS:
        act(player, P1, color, "place", "right", "right", "right")
    player.wait(1)
    for number, color in enumerate(COLORS):
        hue, saturation, value = colorsys.rgb_to_hsv(
            *patch(player, (3.5 + 3 * number, 0.4, 4), 0)[0, 0] / 255
        )
        assert hue == pytest.approx(colorsys.rgb_to_hsv(*BLOCK_COLORS[color][:3])[0], abs=0.03)
        assert saturation > 0.6
        assert value > 0.85
    assert patch(player, (2.8, 0, 3.3), 0).sum() < 0.9 * lit_floor


def test_the_benchmarks_baseline_really_draws_the_same_board(player):
    screen = player.open()
    player.tap("space")
    act(player, P1, "berry", "place", *["right"] * 8)
    player.wait(1)

    def hues():
        return [
            colorsys.rgb_to_hsv(*patch(player, at, 0)[0, 0] / 255)[0]
            for at in ((3.5, 0.4, 4), (8.5, 0, 12.5))
        ]

    in_the_game = hues()
    with node_per_block(player.app.window, screen.session.match, screen.runner.view.scene.camera) as redraw:
        redraw()
        redraw()
        assert hues() == pytest.approx(in_the_game, abs=0.15)  # its tone map and fog pale the colours


def test_owners_can_be_told_apart_in_grey_when_both_build_in_mint(player):
    player.resize(1280, 720)
    player.open()
    player.tap("space", "2", "r", "w", "w", "w", "8", "p", "k", "k", "k")
    player.wait(1)
    studs = [patch(player, (at, 1.13, at), 1).mean(axis=(0, 1)) @ (0.3, 0.59, 0.11) for at in (3.5, 12.5)]
    assert studs[1] - studs[0] > 30


def test_p1_starts_on_the_left_forward_leads_away_and_everything_fits():
    for area in (Rect(100, 90, 1180, 720), Rect(0, 160, 420, 550)):
        camera = board_camera()
        camera.frame(board_extent(), area)
        seen = Rect.around(map(camera.project, board_extent()))
        assert max(seen.width / area.width, seen.height / area.height) == pytest.approx(1)
        assert seen.center == pytest.approx(area.center, abs=0.01)
        assert camera.project((3, 0, 3))[0] < area.center[0] < camera.project((12, 0, 12))[0]
        (x, y), (ahead_x, ahead_y) = camera.project((8, 0, 8)), camera.project((8, 0, 7))
        assert y - ahead_y > abs(x - ahead_x)


def test_no_tree_stands_between_the_camera_and_a_cell():
    x, minus_z, y = board_camera().position
    eye = np.array((x, y, -minus_z))
    for tree, dx, dz, share in product(TREES, (-1, 1), (-1, 1), (0, 0.3, 0.6, 1)):
        spread = 0.35 * tree.height * (1 - share)
        point = np.array((tree.x + dx * spread, tree.height * share, tree.z + dz * spread))
        behind = eye + np.linspace(1, 2, 400)[:, None] * (point - eye)
        assert not ((behind >= 0) & (behind <= (16, 8, 16))).all(axis=1).any(), tree


def test_a_high_blocks_shadow_arrives_even_while_edits_never_stop(player):
    player.resize(1280, 720)
    screen = player.open()
    player.tap("space")
    act(player, P1, *["right"] * 4, *["back"] * 4, *["raise"] * 5, *["right", "left"] * 4)
    player.wait(1)
    player.screen.runner.view.settle()
    picture, camera = screen.runner.view.scene.island.picture, screen.runner.view.scene.camera
    sun_x, sun_y, sun_z = DAYLIGHT.towards_sun
    shaded = camera.project((7.5 - 5.5 * sun_x / sun_y, 0, 7.5 - 5.5 * sun_z / sun_y))
    spot = [round(part * player.ui.viewport.scale) for part in shaded]
    lit = picture.image().get_bright(*spot)
    act(player, P1, "place")
    for edit in range(24):
        act(player, P2, ("place", "remove")[edit % 2])
        for _ in range(5):
            player.app.frame(1 / 60)
    assert picture.image().get_bright(*spot) < 0.9 * lit


@pytest.mark.parametrize(("spare_seconds", "sharp"), [(0, False), (0.012, True)])
def test_time_to_spare_between_frames_goes_to_sharpening_an_edit(player, monkeypatch, spare_seconds, sharp):
    screen = player.open()
    player.tap("space")
    screen.runner.view.settle()
    monkeypatch.setattr(player.ui, "spare_seconds", spare_seconds)
    act(player, P1, "raise", "raise", "place")
    for _ in range(7):
        player.app.frame(1 / 60)
    assert screen.runner.view.scene.island.picture.settled == sharp


def test_every_term_that_is_cut_from_simplepbrs_shader_is_in_it():
    assert [term for term in pbr._CONSTANT_TERMS if term not in shaders["simplepbr.frag"]] == []


def test_a_name_tag_in_the_highest_far_corner_leaves_the_clock_clear(player):
    player.resize(1280, 720)
    view = player.open().runner.view
    player.tap("space")
    act(player, P2, *["forward", "right", "raise"] * 16)
    player.wait(0.5)
    tops = [-tag.get_z() - TAG_TOP for tag in view.scene.cursors.find_all_matches("**/name tag")]
    assert (len(tops), min(tops)) == (2, pytest.approx(view.hud.board_area.top, abs=0.01))


def test_a_pause_shows_the_score_as_it_stands(player):
    screen = player.open(seats=["human", "hard"])
    player.tap("space")
    hud, scores = screen.runner.view.hud, player.report["scores"]
    hud.rest = 60  # as if the bot had scored between two of its looks
    player.wait(2)
    screen.pause()
    player.wait(0.2)
    assert player.report["scores"] != scores
    assert f"P2 {player.report['scores'][1]}" in player.texts(hud)
