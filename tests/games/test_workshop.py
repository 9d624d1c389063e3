"""The tools of Free build and Blueprint, as commands."""

import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.components.blocks import PAINTS, BlueprintProgress
from blockbuddies.core.commands import Command
from blockbuddies.core.pieces import PIECES
from blockbuddies.games.blocks import builds, state
from blockbuddies.games.blocks.models import blueprints
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from blockbuddies.systems.blocks.apply_strokes import UNDO_DEPTH
from blockbuddies.systems.blocks.read_tools import TOOL_ACTIONS, VERBS, jump_to
from tests.helpers import SAMPLES, setup_of

cells = st.tuples(st.integers(0, 15), st.integers(0, 7), st.integers(0, 15))
choices = st.lists(st.sampled_from([*PAINTS, *PIECES, "turn", "mirror"]), max_size=3)
strokes = st.lists(st.tuples(st.integers(1, 2), choices, cells, cells, st.sampled_from(VERBS)), max_size=8)


@pytest.fixture
def free():
    with Live(setup_of(mode="free")) as live:
        yield live


def do(live, *steps, seat=1):
    """A cell jumps there, and a pair of them is the box for the verb that follows."""
    for step in steps:
        if isinstance(step, str):
            live.step([Command(seat, step)])
        elif len(step) == 2:
            live.step([jump_to(seat, step[0]), Command(seat, "corner"), jump_to(seat, step[1])])
        else:
            live.step([jump_to(seat, step)])
    return state.blocks_of(live.match)


@pytest.mark.parametrize(
    ("end", "count"), [((6, 0, 2), 5), ((6, 2, 2), 15), ((6, 0, 5), 20), ((6, 1, 5), 28)], ids=str
)
def test_a_box_is_a_line_a_wall_a_floor_or_a_room(free, end, count):
    assert len(do(free, ((2, 0, 2), end), "place")) == count


def test_slopes_over_a_room_make_a_roof_with_gables_in_the_walls_colour(free):
    blocks = do(
        free, "sand", ((2, 0, 2), (7, 1, 6)), "place", "red", "slope", ((2, 2, 2), (7, 2, 6)), "place"
    )
    assert [(blocks[4, y, z].piece, blocks[4, y, z].turn) for y, z in ((2, 2), (3, 3), (4, 4), (3, 5))] == [
        ("slope", 2),
        ("slope", 2),
        ("slab", 0),
        ("slope", 0),
    ]
    assert (blocks[2, 3, 4].color, (4, 2, 4) in blocks) == ("sand", False)


def test_paint_keeps_a_piece_and_adds_none(free):
    blocks = do(free, "door", "place", "plum", ((0, 0, 0), (5, 5, 5)), "paint")
    assert [(each.piece, each.color) for each in blocks.values()] == [("door", "plum")]


def test_the_mirror_builds_the_other_side_facing_the_other_way(free):
    blocks = do(free, "mirror", "slope", "turn", "place")
    assert {cell: block.turn for cell, block in blocks.items()} == {(3, 0, 3): 1, (12, 0, 3): 3}


def test_undo_takes_back_only_ones_own_edits_and_spares_what_another_has_built_over(free):
    do(free, ((0, 0, 0), (2, 0, 0)), "place")
    do(free, (1, 0, 0), "place", (9, 0, 9), "place", seat=2)
    assert set(do(free, "undo")) == {(1, 0, 0), (9, 0, 9)}
    assert len(do(free, "redo")) == 4
    assert state.scores(free.match) == [2, 2]


def test_undo_is_over_200_deep(free):
    for number in range(UNDO_DEPTH):
        do(free, (number % 16, 0, number // 16), "place")
    assert UNDO_DEPTH >= 200
    assert do(free, *["undo"] * UNDO_DEPTH) == {}


@given(before=strokes, edits=strokes)
def test_any_edits_and_as_many_undos_leave_the_board_as_it_was_and_redos_bring_them_back(before, edits):
    with Live(setup_of(mode="free")) as live:
        boards, made = [], []
        for part in (before, edits):
            made = []
            for seat, chosen, start, end, verb in part:
                was = state.rows(live.match)
                do(live, *chosen, (start, end), verb, seat=seat)
                made += [seat] * (state.rows(live.match) != was)
            boards.append(state.rows(live.match))
        for verb, seats, board in (("undo", made[::-1], boards[0]), ("redo", made, boards[1])):
            live.step([Command(seat, verb) for seat in seats])
            assert state.rows(live.match) == board
            assert sum(state.scores(live.match)) == len(board)


@given(edits=strokes)
def test_any_build_survives_saving_and_opening_and_its_replay_builds_it_again(edits):
    with Live(setup_of(mode="free")) as live:
        for seat, chosen, start, end, verb in [*edits, (1, [], (0, 0, 0), (0, 0, 0), "place")]:
            do(live, *chosen, (start, end), verb, seat=seat)
        builds.SHELF.save(
            path := builds.SHELF.new_path(), builds.Build(name="Any", blocks=state.rows(live.match))
        )
        assert builds.SHELF.load(path).by_cell == state.blocks_of(live.match)
        with Playback(replays.load(replays.save(live.replay(), GAMES), GAMES)) as playback:
            playback.run()
            assert playback.report() == live.report()


def test_a_buddy_drops_in_goes_through_a_door_and_climbs_one_block_but_not_two(free):
    do(free, ((4, 0, 0), (4, 1, 6)), "place", "door", (4, 0, 3), "place", "cube", (6, 0, 3), "place")
    do(free, (3, 5, 2), "walk")
    free.run(until_tick=60)

    def after(*steps):
        do(free, *steps)
        return state.walkers_of(free.match)[1].cell

    assert [after("right"), after("back", "right", "right"), after("right")] == [
        (3, 0, 2),
        (5, 0, 3),
        (6, 1, 3),
    ]
    assert len(do(free, "place", "remove")) == 15


@pytest.mark.parametrize("mode", ["classic", "goldrush"])
def test_the_contests_have_none_of_the_tools(mode):
    with Live(setup_of(mode=mode)) as live:
        tools = sorted(TOOL_ACTIONS - {"place", "remove", "sky", "mint", "sun", "berry"})
        do(live, (9, 3, 9), *tools, "place")
        assert live.report()["blocks"] == [[3, 0, 3, 1, "sky"]]


def test_in_a_blueprint_a_block_takes_its_ghosts_shape_and_a_box_makes_no_strays():
    with Live(setup_of(mode="blueprint", level=22)) as live:
        model = live.setup.rules.model
        for color in model.paints:
            do(live, color, ((0, 0, 0), (15, 7, 15)), "place")
        assert live.match.the(BlueprintProgress).stars == 3
        assert state.blocks_of(live.match) == model.blocks


def test_eight_blueprints_are_solid_and_use_the_new_pieces():
    shaped = [model for model in blueprints() if len({row.piece for row in model.cells}) > 2]
    assert len([model for model in shaped if len({row.z for row in model.cells}) > 1]) >= 8


def test_a_build_has_the_oldest_format_that_holds_it_and_format_3_opens_whole():
    build = builds.SHELF.load(SAMPLES / "build-3.json")
    assert (build.format, {row.piece for row in build.blocks}) == (3, set(PIECES))
    builds.SHELF.save(path := builds.SHELF.new_path(), builds.SHELF.load(SAMPLES / "build-1.json"))
    assert json.loads(path.read_text()) == json.loads((SAMPLES / "build-1.json").read_text())


def test_export_writes_a_model_that_assimp_opens_with_no_display(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    build = builds.Build(
        name="Step", blocks=((3, 0, 3, 1, "red", "slope", 1), (2, 0, 3, 1, "sky", "slope", 3))
    )
    builds.SHELF.save(tmp_path / "step.json", build)
    assert main(["export", str(tmp_path / "step.json"), str(tmp_path / "step.GLB")]) == 0
    info = subprocess.run(
        ["assimp", "info", tmp_path / "step.GLB"], capture_output=True, text=True, check=True
    )
    facts = " ".join(info.stdout.split())
    assert "Faces: 16 " in facts
    assert "Minimum point (-1.000000 0.000000 -0.500000) Maximum point (1.000000 1.000000 0.500000)" in facts


@pytest.mark.parametrize(
    ("row", "out", "cause"),
    [
        ([0, 0, 0, 1, "sky"], "out.obj", "must end in .glb"),
        ([0, 0, 0, 1, "sky", "pyramid", 0], "out.glb", "the piece 'pyramid'"),
        ([0, 0, 0, 1, "mauve"], "out.glb", "the color 'mauve'"),
    ],
)
def test_export_names_the_cause_and_writes_nothing(tmp_path, capsys, row, out, cause):
    (tmp_path / "in.json").write_text(json.dumps({"format": 3, "name": "A", "blocks": [row]}))
    assert main(["export", str(tmp_path / "in.json"), str(tmp_path / out)]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / out).exists()
