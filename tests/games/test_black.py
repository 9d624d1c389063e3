import json
from copy import copy
from functools import cache
from itertools import combinations, permutations, product
from random import Random

import pytest

from blockbuddies.components.black import (
    BLACK,
    GREY,
    WHITE,
    Bounce,
    Box,
    Piece,
    Pointer,
    Polygon,
    Puzzle,
    Touches,
)
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.match import Match
from blockbuddies.games.black.bots.follower import next_move, perform
from blockbuddies.games.black.geometry import polar
from blockbuddies.games.black.levels import ALL_LEVELS, LEVELS, dominoes, echoes, eclipse, fold, stencils
from blockbuddies.games.black.moves import drag, tap
from blockbuddies.games.black.pieces import Grid
from blockbuddies.games.black.state import level_of, light_left
from blockbuddies.games.black.ui.bench import following_hints
from blockbuddies.session import Live
from blockbuddies.systems.black.advance_stage import AdvanceStage
from blockbuddies.systems.black.apply_level import ApplyLevel
from blockbuddies.systems.black.arrange_pieces import ArrangePieces
from blockbuddies.systems.black.hits import gap, piece_at
from blockbuddies.systems.black.level import RESTART, UNDO, Gesture, Rulebook
from blockbuddies.systems.black.read_pointer import ReadPointer
from tests.helpers import SAMPLES, replay_from, sample_size, setup_of


def each_level(first=1, levels=ALL_LEVELS):
    numbers = range(first, len(levels) + 1)
    return pytest.mark.parametrize(
        "level", numbers, ids=[f"{n} {ALL_LEVELS[n - 1][0].name}" for n in numbers]
    )


def start(level, edition=2):
    return setup_of("black", level=level, edition=edition).start()


def alone(stage):
    """A match of one stage."""
    entities = [[Rulebook((stage,))], [Puzzle(0, stage.name, stage.start), Pointer(), Touches()]]
    return Match(entities, [ReadPointer(), ApplyLevel(), AdvanceStage(), ArrangePieces()])


STAGES = {
    f"{n}.{k} {stage.name}": stage
    for n, level in enumerate(ALL_LEVELS, 1)
    for k, stage in enumerate(level, 1)
}
each_stage = pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)


def do(match, gesture):
    return [event for commands in perform(gesture) for event in match.step(commands)]


def random_gesture(random, match):
    """Mostly aimed at something, as a person's would be, since a miss could never solve a level."""

    def somewhere(pieces):
        aimed = pieces and random.random() < 0.85
        return (
            random.choice(pieces).shape.at
            if aimed
            else (random.uniform(-480, 480), random.uniform(-480, 480))
        )

    pieces = match.every(Piece)
    begin = somewhere([piece for piece in pieces if piece.live] or pieces)
    kind = random.choice(("tap", "tap", "tap", "drag", "drag", "hold", "sweep"))
    onward = [somewhere([]) for _ in range(random.randint(1, 2))] if kind in ("drag", "sweep") else []
    return Gesture(kind, (begin, *onward), linger=random.randint(10, 90) if kind == "hold" else 0)


def scrambled(stage, seed):
    match, random = alone(stage), Random(seed)
    for _ in range(sample_size(12, thorough=30)):
        if not match.over:
            do(match, random_gesture(random, match))
    return match


def test_there_are_25_levels_each_with_its_own_name_nudge_and_rule():
    assert [len({getattr(level[0], part) for level in LEVELS}) for part in ("name", "nudge", "rule")] == [
        25
    ] * 3


@each_stage
def test_doing_nothing_finishes_no_stage(stage):
    with alone(stage) as match:
        for _ in range(400):
            match.step()
        assert not match.over


@each_stage
def test_after_random_gestures_following_the_hints_finishes_the_stage(stage):
    for seed in range(sample_size(2, thorough=8)):
        with scrambled(stage, seed) as match:
            for _ in range(60):
                if not match.over:
                    do(match, next_move(match))
            assert match.over, (seed, match.the(Puzzle).state)


@each_level(first=11, levels=LEVELS)
def test_30_random_gestures_seldom_finish_the_last_stage_of_a_later_level(level):
    rule, tries = remembering(ALL_LEVELS[level - 1][-1]), sample_size(40, thorough=200)
    assert sum(flailing_solves(rule, Random(seed)) for seed in range(tries)) < tries / 20


def remembering(rule):
    """A level's answers depend only on its state, and most states come up again and again."""
    quick = copy(rule)
    quick.tick, quick.solved = cache(rule.tick), cache(rule.solved)
    quick.pieces = cache(lambda state: list(rule.pieces(state)))
    return quick


def flailing_solves(level, random):
    """Arranging on every tick is slow, and only the press that begins a gesture needs the pieces."""
    entities = [[Puzzle(0, level.name, level.start), Pointer(), Touches()]]
    with Match([[Rulebook((level,))], *entities], [ReadPointer(), ApplyLevel(), AdvanceStage()]) as match:
        puzzle = match.the(Puzzle)
        for _ in range(30):
            ArrangePieces().start()
            for commands in perform(random_gesture(random, match)):
                if commands or level.tick(puzzle.state) != puzzle.state:  # in most ticks nothing happens
                    match.step(commands)
        return match.over


def covers(piece, at):
    distance = gap(piece.shape, at)
    return distance < 0 and not (isinstance(piece.shape, Box) and distance < -piece.shape.hollow < 0)


def shows_white(pieces):
    """Whether white is on top at any of many points of the white pieces."""
    for layer, piece in enumerate(pieces):
        if piece.shade == WHITE:
            (x, y), corners = piece.shape.at, piece.shape.corners if isinstance(piece.shape, Polygon) else ()
            for at in ((x + dx, y + dy) for dx, dy in product(range(-120, 121, 15), repeat=2)):
                if covers(piece, at) and not any(covers(over, at) for over in pieces[layer + 1 :]):
                    return True
            if any(not any(covers(over, corner) for over in pieces[layer + 1 :]) for corner in corners):
                return True
    return False


@each_stage
def test_a_stage_opens_with_white_keeps_to_three_shades_and_is_won_only_once_none_shows(stage):
    with alone(stage) as match:
        assert shows_white(match.every(Piece))
        assert {piece.shade for piece in match.every(Piece)} <= {BLACK, GREY, WHITE}
        while not match.over and match.ticks < 5000:
            do(match, next_move(match))
        assert match.over
        assert not shows_white(match.every(Piece))


def test_the_white_board_needs_15_taps():
    assert len(dominoes.fewest_taps(dominoes.Dominoes.start, dominoes.GRID)) == 15


@pytest.mark.parametrize("grid", [Grid(2, 3, 1), Grid(3, 3, 1), Grid(5, 2, 1), Grid(4, 3, 1)], ids=str)
def test_the_solver_agrees_with_trying_every_set_of_taps(grid):
    def flipped(taps):
        return frozenset(
            c for c in grid.cells if sum(abs(c[0] - x) + abs(c[1] - y) <= 1 for x, y in taps) % 2
        )

    subsets = [
        frozenset(cells) for size in range(len(grid.cells) + 1) for cells in combinations(grid.cells, size)
    ]
    fewest = {flipped(taps): len(taps) for taps in reversed(subsets)}
    for board in subsets:
        taps = dominoes.fewest_taps(board, grid)
        assert (taps is None) == (board not in fewest)
        assert taps is None or (flipped(taps), len(taps)) == (board, fewest[board])


def test_a_tap_acts_on_press_sounds_and_bounces_and_a_miss_thuds():
    with start(1) as match:
        events = match.step([Command(1, "press", (-368, -368))])
        assert dominoes.Dominoes.start - match.the(Puzzle).state == {(0, 0), (1, 0), (0, 1)}
        assert [event.sound for event in events if isinstance(event, Cue)] == ["note"]
        assert match.every(Bounce) == [Bounce((0, 0))]
        match.step([Command(1, "release", (-368, -368))])
        assert Cue("thud") in do(match, tap((499, 499)))
        assert (match.the(Puzzle).moves, match.every(Bounce)) == (1, [])


def test_undo_takes_back_one_move_and_restart_all():
    with start(1) as match:
        do(match, tap((0, 0)))
        after_one = match.every(Piece)
        do(match, tap((184, 0)))
        do(match, UNDO)
        assert (match.every(Piece), match.the(Puzzle).moves) == (after_one, 1)
        do(match, RESTART)
        assert (match.the(Puzzle).state, match.the(Puzzle).moves) == (dominoes.Dominoes.start, 0)
        assert Cue("thud") in do(match, UNDO)


def test_a_drag_that_crosses_a_tile_within_one_tick_still_inks_it():
    with start(9, edition=1) as match:
        match.step([Command(1, "press", (-77, 0)), Command(1, "move", (385, 0))])
        assert match.the(Puzzle).state == ((2, 2), (3, 2), (4, 2), (5, 2))


def test_a_press_goes_to_the_top_piece_or_the_nearest_within_a_margin():
    big, small = (
        Piece(Box((0, 0), (100, 100)), 1, "big", True),
        Piece(Box((60, 0), (40, 40), 20), 1, "small", True),
    )
    hits = [piece_at([big, small], (x, 0)) for x in (-90, -70, 0, 45, 100, 110)]
    assert hits == [None, big, big, small, small, None]


@each_level()
def test_the_hints_lead_through_every_stage_as_the_light_goes(level):
    with start(level) as match:
        seen = []
        assert light_left(match) == 1
        while not match.over and match.ticks < 9000:
            seen.append(level_of(match))
            do(match, next_move(match))
        assert (tuple(dict.fromkeys(seen)), match.over, light_left(match)) == (ALL_LEVELS[level - 1], True, 0)


def test_restart_goes_back_only_to_the_start_of_the_stage_and_earlier_moves_still_count():
    with start(7) as match:
        puzzle = match.the(Puzzle)
        while puzzle.stage == 0:
            do(match, next_move(match))
        do(match, next_move(match))
        assert puzzle.moves == 5
        do(match, RESTART)
        assert (puzzle.stage, puzzle.state, puzzle.moves) == (1, 0, 4)
        assert Cue("thud") in do(match, UNDO)


@each_level()
def test_a_replay_that_gives_only_a_level_plays_the_first_release_s_puzzle(level):
    """The sample is of stray gestures and then hints, as release 1.0.0 played them."""
    sample = json.loads((SAMPLES / "black-first-edition.json").read_text())[level - 1]
    stored = {"format": 1, "game": "black", "seed": 0, "rules": {"level": level}, "commands": []}
    with replay_from(json.dumps(stored).encode()).setup.start() as match:
        for gesture in sample["gestures"]:
            assert not match.over
            do(match, Gesture(*gesture))
        assert (match.over, match.ticks, match.the(Puzzle).moves) == (True, sample["ticks"], sample["moves"])


def test_level_1_s_last_hint_names_top_tiles_after_which_chasing_wins():
    level = dominoes.Dominoes()
    state = level.start
    for word in level.hints(state)[-1].replace(",", " ").replace(".", " ").split():
        state = level.press(state, (int(word) - 1, 0), (0, 0)) if word.isdigit() else state
    assert "needs no more" in level.hints(state)[-1]
    for x, y in dominoes.GRID.cells[:20]:
        state = level.press(state, (x, y + 1), (0, 0)) if (x, y) in state else state
    assert level.solved(state)


def test_a_moon_that_is_stopped_nearly_home_leaves_no_sliver():
    late = (eclipse.Moon(eclipse.LINGER + 12),)
    assert eclipse.STAGES[0].solved(eclipse.STAGES[0].press(late, ("sun", 0), (0, 0)))


def test_a_stencil_turns_by_a_tap_or_follows_a_drag():
    with alone(stencils.STAGES[1]) as match:
        do(match, tap((-155, 260)))
        do(match, drag(*(polar(90, -step / 24, (155, 345)) for step in range(5))))
        assert match.the(Puzzle).state.turns == (1, 10)


def test_a_fold_is_previewed_without_a_move_and_running_out_is_told():
    stage = fold.FIRST_EDITION
    with alone(stage) as match:
        tab = next(piece for piece in match.every(Piece) if piece.live).shape.at
        do(match, Gesture("sweep", (tab,)))
        promised = {piece.key[1] for piece in match.every(Piece) if piece.key and piece.key[0] == "print"}
        assert (bool(promised), match.the(Puzzle).moves) == (True, 0)
        do(match, tap(tab))
        assert match.the(Puzzle).state.ink - stage.start.ink == promised
        assert not stage.note(match.the(Puzzle).state)
        do(match, tap(tab))
        do(match, tap(tab))
        assert "No folds" in stage.note(match.the(Puzzle).state)


def test_dragging_straight_to_each_switch_no_longer_wins_the_echoes():
    stage = echoes.STAGES[-1]
    switches = [piece.shape.at for piece in stage.pieces(stage.start) if piece.shade == WHITE]
    assert len(switches) > 1
    for order in permutations(switches):
        with alone(stage) as match:
            for switch in order:
                do(match, Gesture("drag", (echoes.HOME, switch), linger=60))
            assert not match.over


@each_level()
def test_a_move_can_be_asked_for_in_the_middle_of_any_gesture(level):
    with Live(following_hints(level)) as session:
        while not session.finished:
            assert next_move(session.match).kind
            session.run(until_tick=session.match.ticks + 7)
