import math
from itertools import groupby, pairwise

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.components.black import Puzzle
from blockbuddies.games.black.bots.follower import next_move, perform
from blockbuddies.games.black.geometry import between
from blockbuddies.games.black.levels import LEVELS, dominoes, sunset
from blockbuddies.games.black.progress import Progress
from blockbuddies.games.black.ui.cards import Opening, Picker, Win
from blockbuddies.games.black.ui.ending import Ending
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.keycaps import KeyCap
from tests.window.player import xdotool
from tests.window.tidy import assert_tidy

QUICK_HAND = 120  # units a tick; each step of a drag costs a process and a frame


def start(player, level):
    screen = player.open("black")
    screen.flow.play(level)
    player.wait(0.8)
    return screen


def pixel_of(player, at):
    seen = player.ui.stage.root.get_relative_point(player.screen.runner.view.scene.root, (at[0], 0, -at[1]))
    return round(seen.x * player.ui.viewport.scale), round(-seen.z * player.ui.viewport.scale)


def use_mouse(player, action, at):
    x, y = pixel_of(player, at)
    click = {"press": ["mousedown", 1], "release": ["mouseup", 1]}.get(action, [])
    xdotool("mousemove", "--window", player.window_id, x, y, *click)
    watcher = player.app.window.base.mouseWatcherNode
    if click:
        player.until(lambda: watcher.is_button_down("mouse1") == (action == "press"), seen=False)
    player.wait(1 / 60, seen=action == "release")


def click_at(player, at):
    use_mouse(player, "press", at)
    use_mouse(player, "release", at)


def follow_by_mouse(player, gesture):
    for commands, run in groupby(perform(gesture)):
        count = len(list(run))
        if player.screen.session.finished and not any(command.action == "release" for command in commands):
            continue
        if commands:
            use_mouse(player, commands[0].action, commands[0].at)
        else:
            for ticks_left in range(count, 0, -6):
                if not player.screen.session.finished:
                    player.wait(min(ticks_left, 6) / 60, seen=False)


def saved():
    progress = Progress(GAMES)
    progress.load()
    return progress.best


def test_every_level_is_solved_by_mouse_in_a_narrow_window_and_ends_pure_black(player, monkeypatch):
    monkeypatch.setattr("blockbuddies.games.black.bots.follower.HAND_SPEED", QUICK_HAND)
    player.resize(420, 800)
    screen = player.open("black")
    player.click("Level 1")
    for level in range(1, len(LEVELS) + 1):
        player.wait(0.8)
        assert screen.flow.level == level
        assert (player.pixels().min(axis=2) > 215).sum() > 500, level
        screen.runner.view.actions["hint"]()
        screen.runner.view.actions["hint"]()
        player.wait(1 / 60)
        assert_tidy(player, screen.runner.view.hud)
        while screen.session.match.the(Puzzle).stage < len(LEVELS[level - 1]) - 1:
            for commands in perform(next_move(screen.session.match)):  # the mouse is kept for the last stage
                screen.session.match.step(commands)
        player.wait(0.1)
        for _ in range(40):
            if not screen.session.finished:
                follow_by_mouse(player, next_move(screen.session.match))
        assert isinstance(player.top, Win if level < len(LEVELS) else Ending), level
        for seconds in (1, 0.7):
            player.wait(seconds, fps=3)
            assert not player.pixels().any(), level
        player.wait(2 if level < len(LEVELS) else 8, fps=2)
        assert player.pixels()[200:600].max() == 255
        assert_tidy(player, player.top.content)
        player.click(f"Level {level + 1}" if level < len(LEVELS) else "The end")
    assert type(player.top) is Opening
    assert [each.key for each in player.top.content.walk() if isinstance(each, KeyCap)][-2:] == [
        "arrow_right",
        "space",
    ]
    assert (len(saved()), saved()[1], saved()[3], saved()[12]) == (25, 15, None, None)


def steer_to(player, goal):
    keyboard, held = player.app.window.output.get_input_device(0), set()
    for _ in range(600):
        x, y = player.screen.runner.view.steered or (0, 0)
        near = math.dist((x, y), goal) < 22 or player.screen.session.match.the(Puzzle).dark
        gaps = {
            "arrow_left": x - goal[0],
            "arrow_right": goal[0] - x,
            "arrow_up": y - goal[1],
            "arrow_down": goal[1] - y,
        }
        wanted = set() if near else {key for key, gap in gaps.items() if gap > 14}
        for key in held ^ wanted:
            (keyboard.raw_button_down if key in wanted else keyboard.raw_button_up)(key)
        held = wanted
        player.wait(1 / 30, seen=near)
        if near:
            return
    pytest.fail(f"the pointer never reached {goal}")


@pytest.mark.parametrize("level", [2, 3, 4, 5, 8, 9, 12, 13, 16, 19])
def test_taps_holds_drags_and_sweeps_can_all_be_made_by_keyboard_alone(player, level):
    player.resize(360, 640)
    screen = start(player, level)
    for _ in range(40):
        if screen.session.match.the(Puzzle).dark or screen.session.match.the(Puzzle).stage:
            break
        gesture = next_move(screen.session.match)
        if level == 12:  # go round the sheep, as a person would, and not through it
            (x, y), (ahead_x, ahead_y) = gesture.path
            for side in ((-ahead_y, ahead_x), (x - ahead_y, y + ahead_x)):
                steer_to(player, [min(max(part, -490), 490) for part in side])
            gesture = next_move(screen.session.match)
        steer_to(player, gesture.path[0])
        if gesture.kind != "sweep":
            player.hold("space")
        for leg in pairwise(gesture.path):
            for share in (0.25, 0.5, 0.75, 1) if level == 12 else (1,):
                steer_to(player, between(*leg, share))
        player.wait(gesture.linger / 60)
        player.release_everything()
    player.wait(1, fps=10, seen=False)
    assert screen.session.match.the(Puzzle).stage == 1


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (1900, 500)])
def test_level_1_shows_25_white_tiles_and_its_corners_are_hit_after_a_resize(player, size):
    screen, grid = start(player, 1), dominoes.GRID
    player.resize(*size)
    player.wait(0.1)
    pixels = player.pixels()
    assert (pixels.max(axis=2) == pixels.min(axis=2)).all()  # nothing is tinted

    def shade(cell, dx, dy):
        x, y = pixel_of(player, grid.at((cell[0] + dx, cell[1] + dy)))
        return pixels[y, x, 0]

    assert all(shade(cell, 0, -0.39) > 240 and shade(cell, 0.5, 0) < 60 for cell in grid.cells)
    corners = [(0, 0), (4, 0), (0, 4), (4, 4)]
    for corner in corners:
        click_at(player, grid.at(corner))
    assert not screen.session.match.the(Puzzle).state & set(corners)
    player.wait(0.5)
    pixels = player.pixels()
    hovered, other = (
        sum(int(shade(cell, 0.47 - n / 300, 0)) for n in range(18)) for cell in ((4, 4), (0, 0))
    )
    assert hovered > other > 0  # black tiles keep an outline, which is bolder under the pointer
    player.click("undo", screen.runner.view.hud)
    assert player.report["moves"] == 3
    player.tap("r")
    assert player.report["moves"] == 0


def test_hints_come_as_a_nudge_then_the_rule_then_a_move_which_forfeits_the_best_count(player):
    player.resize(1280, 720)
    screen = start(player, 2)
    level = LEVELS[1][0]
    player.tap("g")
    assert screen.runner.view.move is None
    player.tap("h")
    assert level.nudge in player.texts(screen.runner.view.hud)
    assert "show" not in screen.runner.view.buttons
    player.click("hint", screen.runner.view.hud)
    assert level.rule in player.texts(screen.runner.view.hud)
    before = player.pixels()
    player.click("show", screen.runner.view.hud)
    assert (player.pixels() != before)[300:420, 580:700].any()
    follow_by_mouse(player, screen.runner.view.move)
    player.wait(1)
    assert "show" not in screen.runner.view.buttons  # each stage has hints of its own
    follow_by_mouse(player, next_move(screen.session.match))
    assert saved() == {2: None}


def test_level_1_offers_level_2_from_the_start(player):
    screen = start(player, 1)
    player.click("skip", screen.runner.view.hud)
    assert (screen.flow.level, saved()) == (2, {})


def test_the_picker_keeps_three_unsolved_levels_open_and_damaged_progress_is_reported(player, home):
    home.mkdir()
    (home / "progress.json").write_text("{")
    screen = player.open("black")
    assert "progress.damaged" in player.app.chrome.notice
    screen.flow.progress.record(2, 1)
    player.click("Levels")
    assert isinstance(player.top, Picker)
    assert list(player.top.buttons) == ["1", "2", "3", "4", "26", "27", "28", "back"]
    player.tap("right", "enter")
    assert screen.flow.level == 4
    player.hold("escape")
    player.wait(1.1)
    assert isinstance(player.top, Hub)


@pytest.mark.parametrize("level", [1, 4, 5, 6, 17, 20])
def test_the_mended_page_matches_a_full_redraw(player, level):
    screen = start(player, level)
    for commands in list(perform(next_move(screen.session.match)))[:12]:
        for command in commands:
            screen.press(command)
        player.wait(1 / 60)
    player.wait(4, fps=12)
    mended = player.pixels()
    screen.layout()
    player.wait(1 / 60)
    assert (abs(player.pixels() - mended) <= 2).mean() > 0.9999


@pytest.mark.parametrize("size", [(912, 513), (360, 640)])
def test_buttons_never_move_as_more_are_offered(player, size):
    def places():
        player.wait(1 / 60)
        assert_tidy(player, screen.runner.view.hud)
        buttons = (player.button(name, screen.runner.view.hud) for name in screen.runner.view.buttons)
        return {(button.id, button.bounds(player.ui.stage.root)) for button in buttons}

    player.resize(*size)
    screen = start(player, 1)
    at_first = places()
    player.tap("h", "h")
    with_all = places()
    assert at_first < with_all
    screen.flow.play(next(number for number, level in enumerate(LEVELS, 1) if not level[0].undoable))
    assert places() < with_all


def test_the_window_opens_white_round_the_puzzle_and_darkens_with_it(player):
    player.resize(1280, 720)
    screen = start(player, 7)
    lights = []
    for stage in range(3):
        while screen.session.match.the(Puzzle).stage < stage:
            for commands in perform(next_move(screen.session.match)):
                screen.session.match.step(commands)
        player.wait(1, fps=4)
        lights.append(player.pixels()[500:, :220].mean())
    assert lights[0] > 200 > lights[1] > lights[2] > 0


def test_the_arrow_that_gives_a_level_away_waits_for_a_hint(player):
    player.resize(1280, 720)
    start(player, 4)
    x, y = pixel_of(player, (0, sunset.NOON + 4))
    assert player.pixels()[y - 9 : y + 9, x - 9 : x + 9].min() > 200
    player.tap("h")
    player.wait(0.5)
    assert player.pixels()[y - 9 : y + 9, x - 9 : x + 9].min() < 150


def test_a_pointer_that_crosses_the_unseen_buttons_of_a_win_leaves_the_focus_alone(player):
    player.resize(1280, 720)
    screen = start(player, 2)
    while not screen.session.finished:
        follow_by_mouse(player, next_move(screen.session.match))
    x, y = player.top.buttons["again"].bounds(player.ui.stage.root).scaled(player.ui.viewport.scale).center
    xdotool("mousemove", "--window", player.window_id, round(x), round(y))
    player.wait(3.6, fps=5)
    player.tap("enter")
    assert screen.flow.level == 3
