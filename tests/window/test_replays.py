import json

import pytest

from blockbuddies.app.navigator import Navigator
from blockbuddies.app.replays.highlight import HighlightScreen
from blockbuddies.app.replays.viewer import ViewerScreen
from blockbuddies.catalog import GAMES
from blockbuddies.components.tag import TILE
from blockbuddies.controls.menu import Move
from blockbuddies.core.commands import Command
from blockbuddies.storage import recent, replays
from blockbuddies.ui.hub import Hub
from blockbuddies.ui.pause import PauseMenu
from blockbuddies.ui.replays.list import ReplayList
from blockbuddies.ui.replays.playback_bar import PLAY
from blockbuddies.ui.replays.seek_bar import END, SEEK
from blockbuddies.ui.replays.slow_motion import SKIP
from blockbuddies.ui.result import ResultCard
from tests.helpers import runners, setup_of
from tests.window.player import xdotool
from tests.window.tidy import assert_tidy

SMALL, TALL = (640, 400), (360, 640)
FIELD = {"name": "Flat", "look": "meadow", "map": [*["." * 28] * 13, "." * 11 + "1...2" + "." * 12, "#" * 28]}


def building(seconds=40):
    commands = [(60 * n, Command(1, action)) for n in range(10) for action in ("place", "right")]
    return replays.Replay(setup_of(round_ticks=60 * seconds), commands, 60 * seconds)


def open_list(player, size=SMALL):
    player.resize(*size)
    Navigator(player.shell).hub("replays")
    player.tap("enter")


def watch(player, replay, size=SMALL):
    replays.save(replay, GAMES)
    open_list(player, size)
    player.tap("enter")
    player.screen = player.top
    return player.top


def test_with_no_replays_the_list_says_so_and_leads_back(player):
    open_list(player)
    assert "No replays yet" in player.texts()
    assert_tidy(player, player.top.content)
    player.tap("enter")
    assert isinstance(player.top, Hub)


@pytest.mark.parametrize("size", [SMALL, TALL])
def test_the_list_reads_one_page_names_a_bad_file_keeps_and_comes_back_to_its_place(
    player, monkeypatch, size
):
    summary = replays.Summary(("W" * 500, "\1\n"), "W" * 500)
    paths = [replays.save(replays.Replay(setup_of(), [], 60, summary), GAMES) for _ in range(7)]
    paths[-1].write_text(json.dumps({"format": 3}))
    read, load_header = [], replays.load_header
    monkeypatch.setattr(
        replays, "load_header", lambda path, games: read.append(path) or load_header(path, games)
    )
    open_list(player, size)
    assert read == paths[:1:-1]
    assert any("newer release" in text for text in player.texts())
    assert_tidy(player, player.top.content)
    player.click("next")
    player.click("keep 6")
    assert [entry.kept for entry in recent.entries(GAMES)] == [False] * 6 + [True]
    player.tap("left", "enter")
    assert_tidy(player, player.top.bar.content, player.top.runner.view.hud)
    player.click("Close", player.top.bar.content)
    assert (player.top.focus, player.ui.viewport.area.bottom - player.ui.free_area.bottom) == ("item 6", 0)
    player.tap("right", "enter")
    assert not any(entry.kept for entry in recent.entries(GAMES))
    player.click("next")
    player.click("item 0")
    assert paths[-1].name in player.app.chrome.notice
    assert paths[-1].exists()


def test_the_mouse_pauses_drags_and_jumps_in_silence_and_the_bar_is_clear_of_the_board(player, monkeypatch):
    viewer = watch(player, building())
    match, heard = viewer.session.match, []
    assert viewer.runner.view.hud.board_area.bottom <= viewer.bar.strip.top
    monkeypatch.setattr(player.ui.speaker, "play", lambda cue: heard.append(cue.sound))
    player.click(PLAY, viewer.bar.content)

    def mouse(share, *then, below=0):
        track = viewer.bar.buttons[SEEK].bounds(player.ui.stage.root)
        at = (track.left + END + share * (track.width - 2 * END), track.center[1] + below)
        pixels = (round(part * player.ui.viewport.scale) for part in at)
        xdotool("mousemove", "--window", player.window_id, *pixels, *then)
        player.until(lambda: abs(match.ticks - 2400 * share) < 10)

    mouse(0.5, "click", 1)
    assert player.report["scores"] == [10, 0]
    mouse(0.11, "mousedown", 1)
    assert player.report["scores"] == [5, 0]
    mouse(0.4, below=46)
    xdotool("mouseup", 1)  # over a button
    player.until(lambda: not viewer.bar.dragging)
    player.click("rewind", viewer.bar.content)
    player.wait(0.3)
    assert abs(match.ticks - 360) < 10
    assert set(heard) == {"menu_accept"}
    player.click("pause", viewer.runner.view.hud)
    assert isinstance(player.top, PauseMenu)


@pytest.mark.parametrize(("size", "to_double"), [(SMALL, 5), (TALL, 2)])
def test_menu_moves_alone_pause_seek_change_the_speed_and_leave(player, size, to_double):
    viewer = watch(player, building(), size)

    def ticks_after(*moves):
        before = viewer.session.match.ticks
        for move in moves:
            player.top.move(move)
            player.app.frame(0)
        player.wait(0.2)
        return viewer.session.match.ticks - before

    assert ticks_after(Move.START) == 0
    assert ticks_after(Move.RIGHT, Move.RIGHT, Move.LEFT) == 180
    assert ticks_after(Move.ACCEPT) == 12
    assert ticks_after(Move.DOWN, *[Move.LEFT] * 9, *[Move.RIGHT] * (to_double + 1), Move.ACCEPT) == 24
    ticks_after(Move.BACK, Move.DOWN, Move.DOWN, Move.DOWN, Move.ACCEPT)
    assert isinstance(player.top, ReplayList)


def test_the_status_names_the_winner_after_a_seek_to_the_end(player):
    viewer = watch(player, building())
    player.click(PLAY, viewer.bar.content)
    viewer.seek(viewer.length)
    player.wait(0.1)
    assert "P1 wins" in player.texts(viewer.runner.view.hud)


def test_a_time_lapse_takes_ten_seconds_and_the_bar_leads_back_from_the_result(player):
    viewer = watch(player, building(120))
    player.click("Time-lapse", viewer.bar.content)
    began = viewer.position
    player.wait(0.5)
    assert viewer.position - began == 7200 * 0.5 / 10
    viewer.seek(7100)
    player.wait(0.3)
    assert "P1 wins" in player.texts()
    assert_tidy(player, player.top.content, viewer.bar.content)
    player.rest()
    player.click("rewind", viewer.bar.content)
    assert viewer.on_top
    assert not player.report["over"]


@pytest.mark.parametrize(
    "keys",
    [{"game": "blocks", "ticks": 0}, {"game": "black"}, {"game": "tag", "rules": {"round_ticks": 9}}],
    ids=["no length", "black", "no ticks"],
)
def test_a_replay_with_no_commands_can_be_sought_to_its_end_and_watched_again(player, tmp_path, keys):
    player.resize(*SMALL)
    (tmp_path / "bare.json").write_text(json.dumps({"format": 1, "seed": 0, "commands": [], **keys}))
    viewer = ViewerScreen(
        player.shell, replays.load(tmp_path / "bare.json", GAMES), player.app.quit, player.app.quit
    )
    player.ui.screens.push(viewer)
    viewer.seek(10**9)
    player.wait(1.3)
    assert isinstance(player.top, ResultCard)
    assert viewer.position == viewer.length
    player.tap("space")
    assert viewer.position == 0


def play_to_the_slow_motion(player, size=SMALL):
    player.resize(*size)
    rules = {"count_in_ticks": 1, "round_ticks": 150, "points_to_win": 1, "finale_ticks": (1, 2, 3)}
    screen = player.open("tag", arenas=[FIELD], **rules)
    screen.flow.restart()
    screen.session.run(until_tick=70)
    screen.session.step([Command(1, "+right")])
    screen.session.run()
    player.wait(0.1)
    assert isinstance(player.top, HighlightScreen)
    return screen


def test_the_deciding_tag_plays_smoothly_and_through_mashing_after_the_replay_is_saved(player):
    screen = play_to_the_slow_motion(player)
    slow, end, [saved] = player.top, player.report, recent.entries(GAMES)
    assert saved.header.summary == replays.Summary(("Red", "Blue"), screen.runner.view.outcome().headline)
    assert_tidy(player, slow.bar.content, slow.runner.view.hud)
    while runners(slow.runner.session.match)[0].now.vx == 0:
        player.tap("space", "enter")
        player.wait(0.25, fps=4)
    places = []
    for _ in range(6):
        player.wait(1 / 60)
        places.append(slow.runner.view.scene.actors[1].at[0] * TILE)
    assert places == sorted(set(places))
    assert places[-1] - places[0] == pytest.approx(5 * 40 / 3, abs=1)

    player.rest()
    player.tap("escape")
    player.wait(6, fps=1)
    assert isinstance(player.top, PauseMenu)
    player.tap("enter")
    player.wait(3.5, fps=8)
    assert isinstance(player.top, ResultCard)
    assert (player.report, recent.entries(GAMES), screen.stage.root.is_hidden()) == (end, [saved], False)


@pytest.mark.parametrize("how", ["space", "accept", "mouse"])
def test_the_slow_motion_can_be_skipped(player, how):
    play_to_the_slow_motion(player, TALL)
    assert_tidy(player, player.top.bar.content, player.top.runner.view.hud)
    player.wait(1, fps=4)
    if how == "mouse":
        player.click(SKIP, player.top.bar.content)
    elif how == "space":
        player.tap("space")
    else:
        player.top.move(Move.ACCEPT)
    assert isinstance(player.top, ResultCard)
    assert not player.top.listening


def test_a_level_that_was_left_unfinished_ends_with_a_card_that_has_no_scores(player):
    watch(player, replays.Replay(setup_of("adventure"), [], 5))
    player.wait(3, fps=5)
    assert "The end" in player.texts()
