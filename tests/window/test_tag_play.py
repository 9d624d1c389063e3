import time
from itertools import combinations

import numpy as np
import pytest

from blockbuddies.components import Clock
from blockbuddies.components.tag import TILE, Motion
from blockbuddies.games.tag.state import it_of, present_round, shields_of
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.result import ResultCard
from blockbuddies.ui.start_card import StartCard
from tests.helpers import ARENAS, runners, setup_of
from tests.window.player import KEY_CODES
from tests.window.tidy import assert_tidy

FLAT_FIELD = {
    "name": "Flat",
    "look": "meadow",
    "map": [*["." * 28] * 13, "..1......3........4......2..", "#" * 28],
}


def bodies(player):
    return [runner.now for runner in runners(player.screen.session.match)]


def start(player, game, seats=None, **rules):
    screen = player.open(game, seats, **{"count_in_ticks": 1, **rules})
    player.tap("space")
    return screen


def test_2_player_tag_from_the_start_card_through_a_tag_and_the_decider_to_play_again(player):
    player.resize(1280, 720)
    screen = player.open("tag", round_ticks=180)
    assert_tidy(player, player.top.content)
    player.tap("space")
    view, match = screen.runner.view, screen.session.match
    assert {"Red: 0 - Blue: 0", "0:03", "Round 1"} <= set(player.texts(view.hud))
    assert {"Round 1: Checkers", "3"} <= set(player.texts(view.banner))
    pixels = player.pixels()
    assert [255, 102, 0] in pixels[100, :200].tolist()
    assert [0, 204, 255] in pixels[560, -200:].tolist()

    player.wait(2.3)
    player.hold("w", "down")
    player.wait(0.3)
    red, blue = bodies(player)
    assert red.y > 9 * TILE > 7 * TILE > blue.y
    player.release("w", "down")
    runners(match)[0].put(Motion(12 * TILE, TILE))
    runners(match)[1].put(Motion(20 * TILE, TILE))
    player.hold("d", "left")
    player.wait(0.5)
    player.release("d", "left")
    assert len(player.report["rounds"][0]["tags"]) == 1
    assert shields_of(match)

    seen = set()
    while not isinstance(player.top, ResultCard):
        seen |= {*player.texts(view.hud), *(player.texts(view.banner) if view.banner else ())}
        player.wait(0.4, fps=7.5)
    assert {"0:00", "Point to Red", "Point to Blue"} <= seen
    assert f"{['Red', 'Blue'][match.winner - 1]} wins" in player.texts()
    end = player.report
    player.tap(*(key for key in KEY_CODES if key not in ("f11", "caps")))
    assert player.report == end
    player.wait(1.1)
    assert_tidy(player, player.top.content)
    player.tap("space")
    assert player.report["scores"] == [0, 0]


def test_the_fifth_round_is_called_the_decider(player):
    screen = start(player, "tag", round_ticks=6, break_ticks=6, finale_ticks=(60, 60, 60))
    player.wait(1)
    assert "Decider" in player.texts(screen.runner.view.hud)


def test_quick_tag_takes_all_four_key_sets_at_once(player):
    start(player, "quicktag", ["human"] * 4, arenas=[FLAT_FIELD])
    player.hold("d", "w", "s", "left", "up", "down", "j", "y", "h", "k", "o", "l")
    assert [(body.vx, body.vy > 0) for body in bodies(player)] == [(92, True), (-92, True)] * 2
    player.release_everything()
    player.wait(1)
    player.hold("a", "right", "g", ";")
    assert [body.facing for body in bodies(player)] == [-1, 1, -1, 1]


@pytest.mark.parametrize(("second_seat", "p1_runs"), [("easy", True), ("human", False)])
def test_the_arrows_drive_p1_while_no_person_plays_p2(player, second_seat, p1_runs):
    start(player, "quicktag", ["human", second_seat])
    player.hold("right")
    assert (bodies(player)[0].vx > 0) == p1_runs


def test_a_held_key_is_a_steady_run_that_ends_with_the_focus(player):
    screen = start(player, "tag", arenas=[FLAT_FIELD], physics={"run_speed": 10})
    player.hold("d")
    x = bodies(player)[0].x
    for _ in range(30):
        time.sleep(0.1)  # the X server repeats keys in real time
        player.wait(0.1, seen=False)
    assert (bodies(player)[0].x - x, len(screen.session.replay().commands)) == (1800, 1)

    player.lose_the_focus()
    assert isinstance(player.top, PauseMenu)
    player.tap("enter")
    player.wait(0.5)
    assert bodies(player)[0].x - x == 1800


@pytest.mark.parametrize("game", ["tag", "quicktag"])
def test_a_timed_script_ends_the_same_at_any_frame_rate(player, game):
    player.resize(640, 360)
    keyboard, endings = player.app.window.output.get_input_device(0), []
    for fps in (30, 60, 144, 240):
        player.open(game, ["human", "hard"], count_in_ticks=1).flow.restart()
        for edge in ["+d", "+w", "-w", "+s", "-s", "-d", "+w", "-w"]:
            player.wait(1 / 6 - 1 / fps, fps, seen=False)
            (keyboard.raw_button_down if edge[0] == "+" else keyboard.raw_button_up)(edge[1])
            player.wait(1 / fps)
        endings.append((bodies(player), player.screen.session.replay().commands))
    assert endings == [endings[0]] * 4
    assert sum(command.seat == 1 for _, command in endings[0][1]) == 8


@pytest.mark.parametrize(("game", "arena"), ARENAS, ids=[arena.name for _, arena in ARENAS])
def test_at_ten_frames_a_second_a_fall_from_the_top_lands_on_the_first_platform(player, game, arena):
    match = start(player, game, ["human"] * 2, arenas=[arena]).session.match
    highest = arena.pieces()[0] if arena.look != "space" else arena.pieces()[2]
    runners(match)[0].put(
        Motion(highest.right * TILE - 200, (arena.size[1] - 2) * TILE, vy=-92, ground=""),
    )
    player.wait(1, fps=10)
    assert bodies(player)[0].y == highest.top * TILE


def test_at_ten_frames_a_second_head_on_dashes_still_tag(player):
    match = start(player, "quicktag", ["human"] * 2, arenas=[FLAT_FIELD]).session.match
    runners(match)[0].put(Motion(12 * TILE, TILE, facing=1))
    runners(match)[1].put(Motion(16 * TILE, TILE, facing=-1))
    player.tap("s", "down")
    player.wait(0.5, fps=10)
    assert len(present_round(match).tags) == 1


def test_once_the_people_are_out_they_may_skip_to_the_result(player):
    screen = player.open("quicktag", ["human", "hard", "hard"], lives=1)
    player.tap("space")
    player.tap("space")
    assert screen.session.match.the(Clock).count_in > 100
    while not screen.runner.view.skippable:
        screen.session.step()
    player.wait(0.1)
    player.click("skip", screen.runner.view.banner)
    player.wait(6)
    assert screen.session.match.over


@pytest.mark.parametrize("size", [(360, 640), (800, 600), (1280, 720)])
def test_the_hub_leads_to_each_game_and_holding_esc_leads_back(player, size):
    player.resize(*size)
    player.open()
    player.click("More games")
    for game in ("tag", "quicktag"):
        assert_tidy(player, player.top.content)
        player.click(game)
        assert_tidy(player, player.top.content)
        player.click("P2 hard")
        player.click("Start")
        screen = player.top
        assert screen.session.setup.seats[:2] == ("human", "hard")
        assert_tidy(player, screen.runner.view.hud, screen.runner.view.banner)
        player.hold("escape")
        player.wait(1.1)
        player.release("escape")
        assert isinstance(player.top, Hub)
    player.tap("enter")
    assert isinstance(player.top, StartCard)
    assert player.controllers.kinds == ("human", "hard", "normal", "normal")
    player.click("2 players")
    player.tap("space")
    assert player.top.session.setup.rules == setup_of("quicktag").rules
    assert player.top.session.setup.seats == ("human", "hard")


@pytest.mark.parametrize(("game", "seats"), [("tag", 2), ("quicktag", 4)])
def test_in_grey_every_player_and_it_look_different(player, game, seats):
    player.resize(1280, 720)
    screen = start(player, game, ["human"] * seats, arenas=[FLAT_FIELD], count_in_ticks=1)
    player.ui.settings.change(reduced_motion=True)
    match, shapes = screen.session.match, {}
    for shown in range(1, seats + 1):
        for seat, runner in enumerate(runners(match), start=1):
            runner.put(Motion(14 * TILE if seat == shown else (4 * seat - 3) * TILE // 2, TILE))
        player.wait(0.2)
        grey = player.pixels()[520:680, 600:680] @ (0.3, 0.59, 0.11)
        shapes[shown] = np.hypot(*np.gradient(grey)) > 25  # edges, so that a mere change of shade is nothing
    assert all((shapes[a] ^ shapes[b]).sum() > 150 for a, b in combinations(shapes, 2))
    above_the_head = {seat: shape[:50].sum() for seat, shape in shapes.items()}
    assert max(above_the_head, key=above_the_head.get) == it_of(match)
