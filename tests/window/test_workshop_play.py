"""The workshop and the arena editor, through real input."""

from collections import Counter

import pytest

from blockbuddies.core.commands import Command
from blockbuddies.core.tick import ticks
from blockbuddies.games.blocks import builds
from blockbuddies.games.blocks.scene.glb import glb_of
from blockbuddies.games.blocks.state import blocks_of, cursor_of, walkers_of
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.editor import edits, files
from blockbuddies.games.tag.editor.screen import EditorScreen
from blockbuddies.games.tag.game import TAG
from blockbuddies.games.tag.state import present_round
from blockbuddies.session import Live
from blockbuddies.systems.blocks.read_tools import jump_to
from tests.helpers import SAMPLES, setup_of
from tests.window.socket_phone import socket_phone
from tests.window.tidy import assert_tidy
from tests.window.virtual_pad import VirtualPad


def build(player, seats=("human",), **options):
    player.open(seats=seats, **{"mode": "free", **options})
    player.tap("space")
    return player.screen.runner.view, blocks_of(player.screen.session.match)


def test_a_house_takes_eleven_clicks_and_drags(player):
    view, blocks = build(player)
    steps = [
        *("taller", "taller", [(4.5, 0, 5.5), (10.5, 0, 9.5)]),
        *("door", [(7.5, 0.5, 10)], "window", [(5.5, 1.5, 10)], [(4, 1.5, 7.5)]),
        *("red", "slope", [(4.5, 3, 5.5), (10.5, 3, 9.5)]),
    ]
    for step in steps:
        if isinstance(step, str):
            player.click(step, view.bar)
        else:
            player.drag(*map(view.scene.camera.project, step))
    assert len(steps) == 11
    assert Counter(each.piece for each in blocks.values()) == {
        "cube": 57 + 8,
        "door": 1,
        "window": 2,
        "slope": 28,
        "slab": 7,
    }
    assert (blocks[5, 1, 9].turn, blocks[4, 1, 7].turn) == (0, 3)
    player.drag(view.scene.camera.project((9.5, 0.5, 10)), button=3)
    assert (9, 0, 9) not in blocks
    player.hold("control")
    player.tap("z", "z", "y")
    assert ((9, 0, 9) in blocks, len(blocks)) == (True, 103)


def test_steps_follow_the_camera_and_repeat_and_what_hides_the_cursor_fades(player):
    view, _ = build(player)
    wall = (jump_to(1, (0, 0, 5)), Command(1, "corner"), jump_to(1, (7, 3, 5)), Command(1, "place"))
    for command in (*wall, jump_to(1, (3, 0, 3))):
        player.screen.press(command)
    player.tap("a", "d")
    assert view.scene.island.faded
    player.tap("left", "left", "left", "left")
    player.wait(1)
    assert not view.scene.island.faded
    player.hold("w")
    player.wait(3, fps=20, seen=False)
    assert cursor_of(player.screen.session.match, 1).cell == (3, 0, 15)


def test_a_pad_fills_a_line_while_a_phone_builds_a_floor_and_each_undoes_their_own(player):
    with socket_phone(player) as phone:
        player.open(mode="free")
        pad = VirtualPad(player)
        pad.tap("a")
        phone.sit(2)
        pad.tap("start")
        blocks = blocks_of(player.screen.session.match)
        pad.set("a", True)
        player.wait(0.3)
        phone.send(*(["press", 2, action] for action in ("next_piece", "next_piece", "corner", "left")))
        pad.tap("right", "right", "right")
        phone.send(["press", 2, "forward"], ["press", 2, "place"])
        pad.set("a", False)
        assert Counter((each.owner, each.piece) for each in blocks.values()) == {
            (1, "cube"): 4,
            (2, "slab"): 4,
        }
        pad.tap("b", "b")
        assert {each.owner for each in blocks.values()} == {2}
        pad.set("a", True)
        player.wait(0.3)
        pad.tap("down", "down")
        phone.send(["press", 2, "undo"], ["press", 2, "walk"])
        player.wait(0.1)
        assert (len(blocks), list(walkers_of(player.screen.session.match))) == (1, [2])
        pad.unplug()  # in the middle of a drag, which then builds nothing
        assert len(blocks) == 1


def test_a_tools_key_can_be_rebound(player):
    player.ui.settings.rebind("workshop", 1, "next_piece", "x")
    _, blocks = build(player)
    player.tap("g", "x", "r")
    assert [each.piece for each in blocks.values()] == ["slope"]


def test_a_click_on_a_ghost_fills_it(player):
    view, blocks = build(player, mode="blueprint", level=1)
    player.drag(view.scene.camera.project((7.5, 2.5, 8)))
    assert (list(blocks), player.report["fitted"]) == ([(7, 2, 7)], 1)


def test_a_build_of_the_first_release_is_not_rewritten_unless_it_is_edited(player, home):
    (home / "builds").mkdir(parents=True)
    (home / "builds" / "old.json").write_bytes(old := (SAMPLES / "build-1.json").read_bytes() + b"\n ")
    player.open(mode="free")
    for name in ("gallery", "item 0", "model", "build"):
        player.click(name)
    player.tap("d", "left", "g")
    player.wait(6)
    player.flow.leave()
    assert [path.read_bytes() for path in builds.SHELF.listed()] == [old]
    [model] = (home / "pictures").iterdir()
    assert model.read_bytes() == glb_of(builds.SHELF.load(SAMPLES / "build-1.json"))


def open_editor(player, game="tag"):
    player.open(game)
    player.click("editor")
    player.click("item 0")
    return player.top


def test_an_arena_is_painted_marked_mended_tried_saved_and_played_by_bots(player):
    editor = open_editor(player)

    def paint(*places, button=1):
        player.drag(*map(editor.canvas.point_of, places), button=button)
        player.until(lambda: editor.check.done, seen=False)
        return {place for mistake in editor.check.mistakes for place in mistake.places}

    player.click("mirror", editor.bars)
    assert paint((6, 10), (7, 10)) == {(6, 10), (7, 10), (24, 10), (25, 10)}
    player.click("try", editor.bars)
    assert (player.top, len(files.drafts("tag"))) == (editor, 1)
    assert paint((9, 13), (14, 13)) == set()
    player.click("try", editor.bars)
    assert present_round(player.shell.live.session.match).arena == "My arena"
    player.rest()
    player.tap("escape")
    assert player.top is editor
    player.click("done", editor.bars)
    mine = arenas.playable(TAG, pytest.fail)[-1]
    assert (mine.map[13], files.drafts("tag")) == (".........######..######.........", [])
    with Live(setup_of("tag", ["hard", "easy"], arenas=[mine])) as live:
        live.run()
        assert any(round_["tags"] for round_ in live.report()["rounds"])


def test_a_dragged_platform_is_level_and_a_smaller_size_loses_nothing(player):
    editor = open_editor(player)
    player.drag(*map(editor.canvas.point_of, ((26, 13), (30, 12))))
    painted = editor.history.now
    assert (painted.map[12][26:31], painted.map[13][26:31]) == (".....", "#####")
    sizes = set()
    for _ in edits.SIZES:
        player.click("size", editor.bars)
        sizes.add(editor.history.now.size)
    assert (sizes, editor.history.now) == (set(edits.SIZES), painted)


def test_a_pad_paints_and_an_unfinished_arena_is_kept_as_a_draft(player):
    editor, pad = open_editor(player, "quicktag"), VirtualPad(player)
    player.rest()
    pad.tap("lb", "lb", "lb", "a", "start")
    assert_tidy(player, player.top.content)
    player.button("done").action()
    player.rest()
    player.click("editor")
    player.click("item 1")
    player.click("edit")
    assert isinstance(player.top, EditorScreen)
    assert player.top.history.now == editor.history.now
    assert [mistake.advice for mistake in player.top.check.mistakes] == ["This portal needs a twin."]


def test_the_start_card_chooses_the_arena_the_time_and_the_lives(player):
    player.open("quicktag")
    for name in ("seconds", "count", "arena", "item 2", "start"):
        player.click(name)
    rules = player.screen.session.setup.rules
    assert ([each.name for each in rules.arenas], rules.round_ticks[0], rules.lives) == (
        ["Old Castle"],
        ticks(10),
        1,
    )


def test_a_ghosts_colour_is_named_as_a_cursor_reaches_it(player):
    view, _ = build(player, mode="blueprint", level=1)
    player.screen.press(jump_to(1, (7, 2, 6)))
    player.tap("s")
    assert "P1 needs Berry here" in player.texts(view.hud)
