"""The builders' buddies, and the island behind the first card."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.replays.still import StillScreen
from blockbuddies.core.buddies import Buddy
from blockbuddies.games.blocks.scene.buddy_mark import outline_of
from blockbuddies.games.blocks.scene.chunks import FACES
from blockbuddies.games.blocks.scene.flat_block import middle_of
from blockbuddies.games.blocks.scene.tosses import FLIGHT_SECONDS
from blockbuddies.games.blocks.scene.welcome import showpiece
from blockbuddies.render.viewport import Rect
from blockbuddies.session import Live
from blockbuddies.ui.hub import Hub
from tests.helpers import setup_of
from tests.window.pictures import assert_alike, differing, in_the_viewer
from tests.window.virtual_pad import VirtualPad

ONTO_P1S_START = "j" * 9 + "i" * 9


def scene_of(player):
    return player.shell.live.runner.view.scene


def faces(player):
    return [mark.stance.pose.face for mark in scene_of(player).builders.marks.values()]


def crop(player, pixels, area):
    left, top, right, bottom = (max(0, round(edge * player.ui.viewport.scale)) for edge in area)
    return pixels[top:bottom, left:right]


def pixels_of_the_buddies(player):
    """Those that change when the buddies themselves, without their shadows, are taken away."""
    scene = scene_of(player)
    player.shell.live.runner.view.settle()
    player.wait(0)
    with_them = player.pixels()
    for mark in scene.builders.marks.values():
        mark.node.find("instances").hide()
        scene.composite.touch(mark.area)
    player.wait(0)
    return np.abs(with_them - player.pixels()).max(axis=2) > 8, with_them


def pixels_of_the_cells(player):
    image, camera = Image.new("1", player.ui.viewport.pixels), scene_of(player).camera
    for face in FACES.values():
        seen = [camera.project((16 * x, 8 * y, 16 * z)) for x, y, z in face]
        ImageDraw.Draw(image).polygon(
            [tuple(part * player.ui.viewport.scale for part in at) for at in seen], 1
        )
    return np.asarray(image)


@pytest.mark.parametrize(
    ("size", "mode", "count"),
    [
        ((912, 513), "classic", 2),
        ((912, 513), "goldrush", 4),
        ((420, 746), "classic", 4),
        ((800, 600), "blueprint", 3),
        ((1400, 400), "classic", 3),
    ],
)
def test_each_builder_has_their_own_buddy_which_hides_no_cell_and_no_readout(player, size, mode, count):
    buddies = [Buddy("Ana", "red", "wizard"), Buddy("Bo", "purple", "bunny")]
    buddies += [Buddy("Cy", "yellow", "top hat"), Buddy("Di", "pink", "chef")]
    player.ui.settings.change(graphics="low")
    player.resize(*size)
    setup = replace(setup_of(seats=["human"] * count, mode=mode), buddies=tuple(buddies[:count]))
    Navigator(player.shell).play(setup)
    player.tap("space")
    player.wait(1, seen=False)  # Blueprint's camera closes in first
    view, (drawn, picture) = player.shell.live.runner.view, pixels_of_the_buddies(player)
    assert not (drawn & pixels_of_the_cells(player)).any()
    assert crop(player, drawn, view.hud.board_area).sum() == drawn.sum()
    for side, mark in zip(setup.sides, view.scene.builders.marks.values(), strict=True):
        body = mark.stand.covers(outline_of(side))
        own = crop(player, picture, body)[crop(player, drawn, body)]
        assert (np.abs(own - np.array(side.color[:3]) * 255).max(axis=1) < 60).mean() > 0.1
        assert mark.stand.unit > view.scene.camera.unit


def test_a_block_is_tossed_in_an_arc_to_the_cursor_and_counts_at_once(player):
    player.open()
    player.tap("space", "4", "d", "d", "d", "d", "r")
    scene = scene_of(player)
    assert player.report["blocks"] == [[7, 0, 3, 1, "berry"]]
    [toss] = scene.builders.tosses.flying
    assert toss.at(0) == scene.builders.marks[1].hand(1)
    assert toss.at(1) == pytest.approx(scene.camera.project(middle_of((7, 0, 3))))
    player.wait(0.1, fps=60)
    x, y = toss.at(toss.age / FLIGHT_SECONDS)
    assert y < min(toss.start[1], toss.end[1]) + 0.25 * abs(toss.start[1] - toss.end[1])
    spot, in_flight = Rect(x - 6, y - 6, x + 6, y + 6), player.pixels()
    player.wait(0.2)
    red, green, _ = crop(player, in_flight, spot).mean(axis=(0, 1))
    assert red > green + 50
    red, green, _ = crop(player, player.pixels(), spot).mean(axis=(0, 1))
    assert red < green


def test_buddies_watch_their_cursors_gloat_and_wince_and_then_cheer_and_sulk(player):
    player.open(round_ticks=180)
    player.tap("space", "r")
    marks = scene_of(player).builders.marks
    player.wait(0.5)
    near = marks[2].heading
    player.tap(*ONTO_P1S_START)
    player.wait(0.2)
    assert marks[2].heading < near < 0 < marks[1].heading
    player.tap("p")
    player.wait(0.1)
    assert faces(player) == ["gasp", "laugh"]
    player.wait(1)
    assert set(faces(player)) <= {"smile", "blink"}
    player.wait(2)
    assert "P2 wins" in player.texts()
    assert faces(player) == ["sad", "laugh"]
    lifts = {player.wait(0.1, seen=False) or scene_of(player).builders.marks[2].stance.lift for _ in range(4)}
    assert len(lifts) > 1


def test_with_reduced_motion_only_their_poses_change(player):
    player.ui.settings.change(reduced_motion=True)
    player.open(round_ticks=30)
    player.tap("space", "r")
    player.wait(0.1)
    builders = scene_of(player).builders
    assert (faces(player)[0], builders.marks[1].stance.lift, len(builders.tosses.flying)) == ("laugh", 0, 0)
    player.wait(0.6)
    marks = scene_of(player).builders.marks.values()
    held = [mark.stance for mark in marks]
    player.wait(0.3)
    assert faces(player) == ["laugh", "sad"]
    assert [mark.stance for mark in marks] == held


def test_in_blueprint_they_step_away_while_the_camera_turns_and_come_back_clear_of_the_board(player):
    player.open(mode="blueprint")
    player.tap("space")
    view = player.shell.live.runner.view
    player.click("look_left", view.bar)
    player.wait(0.05)
    assert faces(player) == []
    player.wait(1, seen=False)
    assert len(faces(player)) == 2
    assert not (pixels_of_the_buddies(player)[0] & pixels_of_the_cells(player)).any()


def test_buddies_that_have_acted_look_as_they_do_after_a_seek_in_the_replay(player, home):
    screen = player.open()
    player.tap("space", "3", "r", "e", "r", *ONTO_P1S_START, "p")
    player.wait(1, fps=30, seen=False)
    screen.runner.view.settle()
    player.wait(0)
    played, tick = player.pixels(), player.report["ticks"]
    areas = [mark.area for mark in scene_of(player).builders.marks.values()]
    player.ui.screens.pop_to(None)
    watched = in_the_viewer(player, next((home / "replays").iterdir()), tick)
    assert len(areas) == 2
    for area in areas:
        assert_alike(crop(player, played, area), crop(player, watched, area))


def test_a_still_of_a_blueprint_has_its_buddies_although_the_camera_is_about_to_close_in(player):
    with Live(setup_of(mode="blueprint")) as session:
        player.ui.screens.push(still := StillScreen(player.ui, session.replay(), 0))
    player.wait(0.3)
    assert list(still.runner.view.scene.builders.marks) == [1, 2]


def test_the_first_card_shows_before_the_island_which_then_comes_alive_and_leaves_nothing_behind(player):
    player.ui.settings.change(graphics="low")
    view = player.open().runner.view
    assert "scene" not in vars(view)
    player.wait(1, fps=20, seen=False)
    player.wait(0.05)
    before, card = player.pixels(), player.top.content.bounds(player.ui.stage.root)
    red, green, blue = before[:, -250:].mean(axis=(0, 1))
    assert green > max(red, blue) > 100
    marks = view.scene.builders.marks.values()
    assert [mark.stand.feet[0] - mark.stand.unit > card.right for mark in marks] == [True] * 4
    standing = len(view.scene.island.showpiece)
    player.wait(2)
    assert standing < len(view.scene.island.showpiece) < len(showpiece())
    assert all(
        differing(*(crop(player, each, mark.area) for each in (before, player.pixels()))) for mark in marks
    )

    def first_frame_of_play():
        player.shell.live.flow.restart()
        player.shell.live.runner.view.settle()
        player.wait(0)
        return player.pixels()

    after_the_island = first_frame_of_play()
    player.ui.screens.pop_to(None)
    player.open()
    assert_alike(after_the_island, first_frame_of_play())


def test_a_first_card_that_is_left_open_is_seldom_drawn(player):
    player.open()
    player.wait(30, fps=3, seen=False)
    scene_of(player).island.settled()
    player.wait(1, fps=20, seen=False)
    assert sum(player.app.frame(1 / 60) or player.app.window.output.is_active() for _ in range(60)) < 6


def test_with_reduced_motion_the_first_card_is_a_still_picture(player):
    player.ui.settings.change(reduced_motion=True)
    player.open()
    player.wait(0.2)
    assert scene_of(player).island.showpiece == showpiece()
    scene_of(player).island.settled()
    player.wait(0.1)
    assert sum(player.app.frame(1 / 60) or player.app.window.output.is_active() for _ in range(60)) == 2


def test_a_pad_turns_the_card_over_for_a_mode_and_its_seats_and_back_turns_it_again(player):
    player.open()
    assert {"party", "phones", "more_games"} < set(player.top.buttons)
    pad = VirtualPad(player)
    pad.tap("a")
    for name in ("options", "mode goldrush", "3 players", "P3 hard"):
        player.rest()
        pad.choose(name)
    pad.tap("b")
    assert "Gold Rush, 3 players" in player.texts()
    assert player.controllers.kinds == ("human", "human", "hard")
    pad.tap("b")
    assert isinstance(player.top, Hub)
