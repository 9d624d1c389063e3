"""The course editor and the gallery's sharing, through real input."""

import pytest

from blockbuddies.components import Seat
from blockbuddies.components.island import Position
from blockbuddies.games.adventure.level import FINISHED, STARS
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.course.courses import SHELF
from blockbuddies.games.blocks.course.plot import OFFERS, PLOT
from blockbuddies.games.blocks.scene.preview import Preview
from blockbuddies.games.blocks.state import blocks_of, toolkit_of
from blockbuddies.storage.level_stars import LevelStars
from blockbuddies.ui.result import ResultCard
from tests.helpers import SAMPLES
from tests.window.socket_phone import socket_phone
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


def edit(player, mode="course"):
    player.open(seats=("human",), mode=mode)
    player.tap("space")
    return player.screen.runner.view, blocks_of(player.screen.session.match)


def choose(player, *names):
    for name in names:
        player.rest()
        player.click(name)


def run_to_the_flag(player, after=0):
    """Returns the ticks that it took."""
    run = player.top
    player.wait(0.3, seen=False)
    assert run.session.match.ticks == 0
    if after:
        player.tap("v")
        player.wait(after, seen=False)
    player.hold("d")
    for _ in range(20):
        player.wait(0.5 * (player.top is run), seen=False)
    player.release("d")
    player.until(lambda: isinstance(player.top, ResultCard))
    player.wait(2, fps=2)
    return run.session.match.ticks


def test_a_course_is_built_run_shared_imported_elsewhere_and_its_ghost_is_beaten(
    player, tmp_path, monkeypatch
):
    view, _ = edit(player)
    project = view.scene.camera.project
    player.drag(project((8.5, 0, 5.5)), project((15.5, 0, 7.5)))
    player.click("toy coin", view.bar)
    player.drag(project((9.5, 1, 6.5)), project((12.5, 1, 6.5)))
    player.click("run", view.hud)
    player.wait(0.05)
    first = run_to_the_flag(player, after=1)
    assert player.top.prompt == "Your course is finished!"
    player.click("done")
    assert player.screen is player.shell.live
    choose(player, "share")
    [made] = map(SHELF.load, SHELF.listed())
    assert (made.best.ticks, sum(toy.mark == "coin" for toy in made.toys)) == (first, 4)

    code = player.ui.clipboard.text()
    player.ui.screens.pop_to(None)
    monkeypatch.setenv("BLOCKBUDDIES_HOME", str(tmp_path / "friend"))
    player.ui.clipboard.copy(f"Try mine!\n> {code[:60]}\n> {code[60:]} It is hard.")
    player.open(seats=("human",), mode="course")
    choose(player, "gallery", "import", "paste", "run")
    assert list(map(SHELF.load, SHELF.listed())) == [made]
    ghost = player.top.runner.view.rival
    second = run_to_the_flag(player)
    assert (player.top.prompt, second < first, len(ghost.steps) > second // 2) == ("A new best!", True, True)
    player.click("leave")
    assert SHELF.load(SHELF.listed()[0]).best.ticks == second
    assert f"Time to beat: {second / 60:.1f} s" in player.texts()


def test_one_press_runs_from_the_cursor_and_one_returns_to_all_that_was_there(player):
    with socket_phone(player) as phone:
        player.open(mode="course")
        pad = VirtualPad(player)
        pad.tap("a")
        phone.sit(2)
        pad.tap("start")
        blocks = blocks_of(player.screen.session.match)
        phone.send(["press", 2, "toy spring"], ["press", 2, "place"])
        pad.tap("right", "a")
        assert (PLOT.height(blocks, 8, 6), blocks[12, PLOT.layers, 9].piece) == (1, "toy spring")
        pad.tap("start")
        player.wait(0.05)
        match = player.top.session.match
        [(seat, at)] = match.query(Seat, Position)
        assert (seat.number, at.cell) == (1, player.top.session.setup.rules.course.cell(9, 4))
        phone.await_page(lambda page: page["game"] == "adventure")
        phone.send(["press", 2, "+jump"], ["press", 2, "-jump"])
        player.rest()
        assert len(match.query(Seat, Position)) == 2
        pad.tap("start")
        player.rest()
        pad.tap("b")
        assert (player.top, PLOT.height(blocks, 8, 6), PLOT.height(blocks, 12, 9)) == (player.screen, 0, 1)
        pad.unplug()


def test_a_window_that_closes_during_a_run_has_kept_the_course(player):
    edit(player)
    player.tap("d", "r", "b")
    player.wait(0.05)
    assert player.top is not player.screen
    player.ui.screens.pop_to(None)
    assert (8, 0, 6) in SHELF.load(*SHELF.listed()).by_cell


def test_a_course_with_no_flag_says_so_and_one_that_is_not_changed_is_not_saved(player):
    view, _ = edit(player)
    player.wait(6, fps=2)
    assert SHELF.listed(player.shell.saves) == []
    player.drag(view.scene.camera.project((19.5, 1.5, 6.5)), button=3)
    player.tap("space")
    player.wait(0.05)
    assert (player.top, player.app.chrome.notice) == (player.screen, "It needs a finishing flag.")


def test_a_course_is_renamed_signed_deleted_and_brought_back(player):
    path = SHELF.add(SHELF.load(SAMPLES / "course-1.json"))
    player.open(mode="course")
    choose(player, "gallery", "item 1", "rename", "name Sky High", "maker")
    player.tap("j", "o", "enter")
    choose(player, "setting")
    kept = SHELF.load(path)
    assert (kept.name, kept.maker.lower(), kept.setting, bool(kept.best)) == (
        "Sky High",
        "jo",
        "sunset",
        True,
    )
    choose(player, "delete", "confirm")
    assert SHELF.listed() == []
    choose(player, "undelete")
    assert list(map(SHELF.load, SHELF.listed())) == [kept]


@pytest.mark.parametrize("size", [(400, 800), (1280, 720)])
def test_stars_open_toys_and_a_finished_level_can_be_changed(player, size):
    player.resize(*size)
    view, _ = edit(player)
    few = len(view.toys)
    LevelStars(player.ui.games).add("0" * 16, dict.fromkeys(range(1, 9), STARS) | {9: (FINISHED,)})
    player.open(seats=("human",), mode="course")
    choose(player, "gallery")
    assert_tidy(player, player.top.content)
    choose(player, "item 4")
    view = player.screen.runner.view
    assert (few < len(view.toys) == len(OFFERS), player.screen.session.setup.rules.name) == (
        True,
        "First Steps",
    )
    player.tap("tab")
    assert_tidy(player, player.top.content)
    choose(player, "toy geyser")
    player.tap("r")
    player.flow.leave()
    assert_tidy(player, player.top.content)
    assert "geyser" in {toy.mark for toy in SHELF.load(*SHELF.listed()).toys}


def test_the_workshops_button_opens_the_workshop_with_a_tab_for_each_shelf(player):
    player.open()
    for button, shelf in (("Workshop", "Gallery"), ("Courses", "Courses"), ("Gallery", "Gallery")):
        choose(player, button)
        assert (player.top.title, player.texts()[:3]) == (shelf, ["Workshop", "Gallery", "Courses"])
        assert_tidy(player, player.top.content)
    choose(player, "Back")
    assert any(text.startswith("Classic") for text in player.texts())


def test_a_build_is_played_on_from_the_gallery(player):
    builds.SHELF.add(castle := builds.SHELF.load(SAMPLES.parents[1] / "examples/builds/castle.json"))
    player.open(mode="course")
    choose(player, "gallery", "other", "item 0", "play")
    player.until(lambda: not player.top.searching)
    choose(player, "item 0")
    assert castle.name in player.shell.live.session.setup.rules.arena.name
    player.shell.live.flow.quit()
    assert player.top.title == "Gallery"


def test_a_door_fits_a_side_wall_and_the_cursor_shows_it_first(player):
    view, blocks = edit(player, "free")
    player.tap("r", "s", "r", "s", "r", "w")
    player.click("door", view.bar)
    [preview] = (each for each in view.scene.overlays if isinstance(each, Preview))
    assert (preview.strokes[1].piece, preview.strokes[1].turn) == ("door", 1)
    player.tap("r")
    assert (blocks[3, 0, 4].piece, blocks[3, 0, 4].turn) == ("door", 1)


def test_a_phones_place_builds_whatever_was_clicked_and_undo_only_calls_off_its_fill(player):
    with socket_phone(player) as phone:
        player.open(seats=("human",), mode="free")
        phone.sit(1)
        player.tap("space")
        view, match = player.screen.runner.view, player.screen.session.match
        player.click("use_remove", view.bar)
        for action in ("place", "corner", "right", "undo"):
            phone.send(["press", 1, action])
            player.wait(0.05)
        assert (len(blocks_of(match)), toolkit_of(match, 1).corner) == (1, None)


def test_a_drag_with_place_held_is_undone_in_one_step(player):
    _, blocks = edit(player, "free")
    player.tap("r", "s")
    player.hold("r")
    player.wait(0.3)
    player.tap("d", "d")
    player.release("r")
    assert len(blocks) == 4
    player.hold("control")
    player.tap("z")
    assert list(blocks) == [(3, 0, 3)]
