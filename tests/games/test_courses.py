"""Courses with no window: the editor's rules, the way to a level and back, and their files and codes."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.components import Seat
from blockbuddies.components.blocks import TOY
from blockbuddies.components.island import Home, Position
from blockbuddies.core.commands import Command
from blockbuddies.core.creations import Creation
from blockbuddies.core.errors import UserError
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.setup import Setup
from blockbuddies.core.steps import finished
from blockbuddies.games.adventure import level
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.blocks.course import rows, shared
from blockbuddies.games.blocks.course.courses import SHELF, Course
from blockbuddies.games.blocks.course.levels import Layout, course_from, renewed, replay_of
from blockbuddies.games.blocks.course.plot import MARKS, OFFERS, PLOT
from blockbuddies.games.blocks.state import blocks_of
from blockbuddies.home.own_arenas import finding_keepsake, finding_own_arenas
from blockbuddies.session import Live, Playback
from blockbuddies.storage import codes, replays
from blockbuddies.storage.codes import code_of
from blockbuddies.systems.blocks.read_tools import jump_to
from blockbuddies.toybox.parts import Gate
from tests.helpers import SAMPLES, sample_size, setup_of

COURSES = shared.Courses()
MOVES = [
    sign + action for sign in "++-" for action in ("right", "right", "left", "back", "forward", "jump", "use")
]


@pytest.fixture
def editor():
    with setup_of(mode="course", seats=("human",) * 2).start() as match:
        yield match


def do(match, *steps, seat=1):
    """A step is an action, or a cell to go to."""
    match.step([Command(seat, each) if isinstance(each, str) else jump_to(seat, each) for each in steps])


def course_in(match):
    pieces, toys = rows.rows_from(blocks_of(match))
    return Course(name="Mine", pieces=pieces, toys=toys)


def toys_in(match):
    return {toy[:3] for toy in course_in(match).toys}


def running(course, seats=1, near=None):
    return Live(
        Setup(ADVENTURE, "classic", ("human",) * seats, 0, Layout(course).rules(range(1, seats + 1), near))
    )


def scribbled(seed, presses=120):
    """By two builders who press anything."""
    random, actions = (
        Random(seed),
        [*PLOT.toys, *PIECES, *PLOT.paints, "turn", "mirror", "undo", "redo", "drag"],
    )
    with setup_of(mode="course", seats=("human",) * 2).start() as match:
        for _ in range(presses):
            x, y, z = random.randrange(40), random.choice((0, 1, 1, 1, 2, 15)), random.randrange(12)
            box = ["corner", (x + random.randrange(4), y, random.randrange(12))] * (random.random() < 0.2)
            verb = random.choice(("place", "place", "place", "remove", "paint"))
            do(match, random.choice(actions), (x, y, z), *box, verb, seat=random.randint(1, 2))
        return course_in(match)


def test_a_cursor_on_the_ground_fills_the_water_first_and_erases_what_it_rests_on(editor):
    blocks = blocks_of(editor)
    do(editor, (9, 1, 6), "place")
    assert ((9, 0, 6) in blocks, (9, 1, 6) in blocks) == (True, False)
    do(editor, "place")
    assert (9, 1, 6) in blocks
    do(editor, "remove", "remove")
    assert not PLOT.height(blocks, 9, 6)


def test_a_toy_brings_its_ground_is_erased_before_it_and_is_undone_as_one_stroke(editor):
    before = course_in(editor)
    do(editor, "toy crab", (10, 1, 2), "place")
    assert (toys_in(editor) >= {(10, 2, "crab")}, PLOT.height(blocks_of(editor), 10, 2)) == (True, 1)
    do(editor, "remove")
    assert (course_in(editor).toys, PLOT.height(blocks_of(editor), 10, 2)) == (before.toys, 1)
    do(editor, "undo", "undo")
    assert course_in(editor) == before


def test_a_flat_toy_shares_its_place_and_any_other_gives_it_up(editor):
    do(editor, (5, 1, 5), "toy belt", "place", "toy crab", "place", "toy coin", "place")
    assert {mark for x, z, mark in toys_in(editor) if (x, z) == (5, 5)} == {"belt", "coin"}


def test_there_is_one_start_and_one_checkpoint_a_room_even_if_two_set_them_at_once(editor):
    steps = [Command(seat, action) for seat in (1, 2) for action in ("toy start", "place")]
    editor.step(steps)
    do(editor, "toy checkpoint", (2, 1, 5), "place", (4, 1, 5), "place", (17, 1, 5), "place")
    marks = [(x, mark) for x, _, mark in sorted(toys_in(editor)) if mark != "goal"]
    assert marks == [(4, "checkpoint"), (12, "start"), (17, "checkpoint")]


def test_free_build_has_no_toys_and_no_room_beyond_its_board():
    with setup_of(mode="free").start() as match:
        do(match, "toy crab", "grass", (3, 12, 3), "place")
        assert [(each.cell, each.piece, each.color) for each in blocks_of(match).values()] == [
            ((3, 0, 3), "cube", "sky")
        ]


def test_a_switch_and_a_gate_that_are_set_down_in_the_colour_of_grass_work_together(editor):
    do(editor, "toy switch", (4, 1, 6), "place", "toy gate", (6, 1, 6), "place")
    with running(course_in(editor)) as live:
        live.step([Command(1, "+right")])
        seen = [[gate.is_open for gate in live.match.every(Gate)] for _ in range(20) if [live.step()]]
    assert (seen[0], [True] in seen) == ([False], True)


def test_a_run_from_the_water_begins_on_the_nearest_land_and_a_room_with_no_checkpoint_gets_one(editor):
    layout = Layout(course_in(editor))
    with running(course_in(editor), near=(14, 6)) as live:
        [(_, at, home)] = live.match.query(Seat, Position, Home)
        assert at.cell == layout.level().cell(17, 4) == Position(home.x, home.z).cell
    checkpoints = [each.cell for each in layout.level().terrain().marked("checkpoint")]
    assert checkpoints == [layout.level().cell(4, 4), layout.level().cell(17, 4)]


@pytest.mark.parametrize("number", range(1, len(level.NAMES) + 1))
def test_any_level_opens_as_a_course_with_nothing_lost(number):
    original = level.shipped(number).terrain()
    terrain = Layout(course_from(level.shipped(number), "Copy")).level().terrain()

    def shape(terrain):
        """From the corner of its land, since a course drops empty rows."""
        land = [cell for cell in terrain.tiles if terrain.solid(cell) or terrain.columns.get(cell)]
        top = min(z for _, z in land)
        marks = {(each.kind, each.cell[0], each.cell[1] - top, each.y, each.turn) for each in terrain.markers}
        cells = {(x, z - top): (terrain.tiles[x, z], terrain.columns.get((x, z), ())) for x, z in land}
        return cells, {each for each in marks if each[0] != "start"}

    assert shape(terrain) == shape(original)


@pytest.mark.parametrize("seed", range(sample_size(8, thorough=200)))
def test_whatever_is_built_can_be_run_and_replayed(seed):
    random = Random(seed)
    with running(scribbled(seed), seats=2, near=(random.randrange(40), 6)) as live:
        for _ in range(240):
            live.step([Command(random.randint(1, 2), random.choice(MOVES))] * (random.random() < 0.3))
        with Playback(replays.load(replays.save(live.replay(), GAMES), GAMES)) as playback:
            playback.run()
            assert playback.match.checksum() == live.match.checksum()


@pytest.mark.parametrize("seed", range(sample_size(4, thorough=100)))
def test_a_file_may_scatter_any_toy_of_any_level(seed):
    random = Random(seed)
    land = [(x, z) for x, z in product(range(20), range(12)) if random.random() < 0.8]
    pieces = [(x, y, z, random.choice(PLOT.paints[:4])) for x, z in land for y in range(random.randint(1, 4))]
    toys = [(*cell, random.choice(MARKS), random.randrange(4)) for cell in random.sample(land, 60)]
    with running(Course(name="Junk", pieces=pieces, toys=toys), near=(3, 3)) as live:
        for _ in range(200):
            live.step([Command(1, random.choice(MOVES))] * (random.random() < 0.3))
        assert live.match.ticks == 200 or live.match.the(Tally).finished


@given(st.integers(0, 10**6))
def test_any_course_survives_its_code_and_its_file(seed):
    course = replace(scribbled(seed, presses=25), maker="Mía", setting="night")
    assert codes.read_code(codes.code_of(Creation(COURSES, course)), GAMES.creation_kinds).thing == course
    assert SHELF.load(SHELF.add(course)) == course


def test_the_fullest_course_is_within_the_limits_of_a_file_a_code_and_a_level():
    random = Random(0)
    cells = product(range(PLOT.width), range(PLOT.layers), range(PLOT.depth))
    pieces = [
        (*cell, random.choice(PLOT.paints), random.choice(PIECES), random.randrange(4)) for cell in cells
    ]
    toys = [
        (x, z, mark, 3) for x, z in product(range(PLOT.width), range(PLOT.depth)) for mark in ("belt", "coin")
    ]
    course = Course(name="Full", pieces=pieces, toys=toys)
    assert SHELF.load(SHELF.add(course)) == course
    assert codes.read_code(codes.code_of(Creation(COURSES, course)), GAMES.creation_kinds).thing == course
    assert len(Layout(course).level().key) == PLOT.width * PLOT.depth


@pytest.mark.parametrize("name", shared.SHIPPED_NAMES)
def test_a_course_that_ships_is_finished_and_has_only_toys_that_are_open_from_the_start(name):
    course = shared.shipped()[name]
    assert (course.name, COURSES.faults(course)) == (name, [])
    assert {OFFERS[toy.mark].stars for toy in course.toys} == {0}


@pytest.mark.parametrize("sample", ["course-1.json", "code-1-course.txt"])
def test_the_run_in_a_course_of_the_first_format_still_reaches_its_flag(sample, capsys):
    assert main(["import", str(SAMPLES / sample)]) == 0
    [course] = map(SHELF.load, SHELF.listed())
    with Playback(replay_of(course, course.best)) as session:
        session.run()
        assert (session.match.the(Tally).finished, session.match.ticks) == (True, course.best.ticks)
    assert capsys.readouterr().out == f"{SHELF.listed()[0]}\n"


def test_an_edit_outdates_the_run_and_a_code_leaves_that_run_out():
    course = SHELF.load(SAMPLES / "course-1.json")
    edited = replace(course, pieces=course.pieces[1:])
    assert (edited.best, replace(edited, pieces=course.pieces).best) == (None, course.run)
    assert codes.read_code(codes.code_of(Creation(COURSES, edited)), GAMES.creation_kinds).thing.run is None


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda file: file.update(toys=[each for each in file["toys"] if each[2] != "goal"]),
            "needs a finishing flag",
        ),
        (lambda file: file.pop("run"), "Nobody has reached its flag"),
        (lambda file: file["run"].update(presses=[]), "does not reach its flag"),
        (lambda file: file["toys"].append([1, 1, "dragon"]), "'dragon', which is unknown"),
        (lambda file: file.update(format=2), "newer release"),
        (lambda file: file.update(pieces=[]), "nothing to stand on"),
    ],
)
def test_check_names_what_is_wrong_with_a_course(tmp_path, capsys, change, words):
    change(file := json.loads((SAMPLES / "course-1.json").read_text()))
    (path := tmp_path / "mine.json").write_text(json.dumps(file))
    assert (main(["check", str(path)]), main(["check", str(SAMPLES / "course-1.json")])) == (1, 0)
    assert words in capsys.readouterr().out.splitlines()[0]


def test_a_course_is_an_arena_for_the_adventure_and_not_for_a_game_that_cannot_use_it(capsys):
    course = str(SAMPLES / "course-1.json")
    assert main(["simulate", "adventure", "--arena", course, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["level"], report["stars"] > 0) == (None, True)
    assert main(["simulate", "sumo", "--arena", course]) == 2
    assert "sumo cannot be played on a course" in capsys.readouterr().err


def test_a_course_with_no_land_cannot_be_run():
    with pytest.raises(UserError, match="nothing to stand on"):
        Layout(Course(name="Sea", toys=[(1, 1, "start")]))


def test_every_toy_on_offer_is_a_mark_of_the_adventure():
    assert {piece.removeprefix(TOY) for piece in PLOT.toys} <= set(MARKS)


def test_a_finished_course_that_bots_can_run_is_a_race_in_a_cup_and_a_visitor_can_keep_it():
    courses = {name: replace(course, maker="Mia") for name, course in shared.shipped().items()}
    for course in (*courses.values(), replace(courses["Night Express"], name="Draft", run=None)):
        SHELF.add(course)
    finished(finding_own_arenas(games := GAMES.without(())))
    found = games.own_arenas["race", "classic"].values()
    assert {(each["arena"].name, each["arena"].maker) for each in found} == {
        ("Boing Bay", "Mia"),
        ("Night Express", "Mia"),
    }
    for each in found:
        rules = setup_of("race", **each).rules
        assert COURSES.played_on(rules) == courses[rules.arena.name]  # with its treasure and its ghost
        assert finished(finding_keepsake(games, rules)) is None
        assert COURSES.played_on(replace(rules, arena=replace(rules.arena, code="BBV1X"))) is None


def test_a_course_is_kept_again_only_if_something_in_it_is_new():
    course = SHELF.load(SAMPLES / "course-1.json")
    (x, y, z, color, *_), *pieces = course.pieces
    path = Creation(COURSES, course).keep()
    for run in (course.run, None, replace(course.run, ticks=course.run.ticks + 1)):
        assert Creation(COURSES, replace(course, run=run)).keep() == path
    for change in (
        {"toys": (*course.toys, (x, z, "crab", 0))},
        {"pieces": ((x, y, z, color, "round", 0), *pieces)},
        {"setting": "volcano"},
        {"run": replace(course.run, ticks=course.run.ticks - 1)},
    ):
        assert SHELF.load(Creation(COURSES, changed := replace(course, **change)).keep()) == changed
    assert len(SHELF.listed()) == 5


def test_a_run_too_long_to_travel_with_a_race_stays_behind(monkeypatch):
    course = shared.shipped()["Boing Bay"]
    monkeypatch.setattr(shared, "LONGEST_CODE", len(code_of(Creation(COURSES, course))) - 1)
    chosen = finished(COURSES.finding_rules(course, "race", GAMES["race"].mode("classic").rules))
    assert COURSES.played_on(setup_of("race", **chosen).rules) == replace(course, run=None)


def test_a_flower_keeps_the_best_run_and_a_hole_in_its_way_does_not():
    course = SHELF.load(SAMPLES / "course-1.json")
    prettier = replace(course, pieces=(*course.pieces, (3, 1, 3, "berry", "flower", 0)))
    holed = replace(course, pieces=tuple(row for row in course.pieces if row.x not in range(8, 16)))
    assert (prettier.best, renewed(prettier).presses, renewed(holed)) == (None, course.run.presses, None)


def test_a_gate_whose_switch_is_beyond_the_buoys_is_noticed(editor):
    do(editor, "toy gate", (17, 1, 6), "place", "toy switch", (6, 1, 6), "place")
    assert Layout(course_in(editor)).has_a_lone_gate()
    do(editor, (18, 1, 5), "place")
    assert not Layout(course_in(editor)).has_a_lone_gate()
