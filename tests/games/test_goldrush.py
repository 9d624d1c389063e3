from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.assets import asset
from blockbuddies.components.blocks import GOLD, LAYERS, WIDTH, Block, Cursor, Gold
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.core.match import Match
from blockbuddies.games.blocks import goldrush
from blockbuddies.games.blocks.bots.builder import step_towards
from blockbuddies.games.blocks.state import blocks_of, scores
from blockbuddies.systems.blocks.input import stepped
from blockbuddies.systems.blocks.spawn_gold import mirrored
from tests.helpers import P1, P2
from tools.goldrush_balance import play

RULES = goldrush.Rules(gold_warning_ticks=60, gold_period_ticks=60, gold_stay_ticks=60)
MIRRORED = {"left": "right", "right": "left", "forward": "back", "back": "forward"}

# A move is a seat, the gold that it first walks to if any, and what it then presses.
presses = st.lists(st.sampled_from(["place", "place", "remove", "right", "cycle"]), min_size=1, max_size=5)
moves = st.tuples(st.sampled_from([P1, P2]), st.none() | st.integers(0, 1), presses)
scripts = st.lists(st.lists(moves, max_size=3), min_size=6, max_size=12)


def wait(match, ticks):
    return [event for _ in range(ticks) for event in match.step()]


def opened(seed=0):
    """A match whose first gold has just been announced."""
    match = Match(goldrush.spawn(RULES, seed, 2), goldrush.systems(RULES))
    wait(match, RULES.gold_first_tick + 1)
    return match


def commands_for(match, turn):
    commands, golds, at = [], match.every(Gold), {cursor.seat: cursor.cell for cursor in match.every(Cursor)}
    for seat, gold, actions in turn:
        while gold is not None and at[seat] != golds[-1 - gold].cell:
            commands.append(Command(seat, step_towards(at[seat], golds[-1 - gold].cell)))
            at[seat] = stepped(at[seat], commands[-1].action)
        for action in actions:
            commands.append(Command(seat, action))
            at[seat] = stepped(at[seat], action) if action == "right" else at[seat]
    return commands


def act(match, *turn):
    return match.step(commands_for(match, turn))


def test_whoever_builds_first_on_announced_gold_keeps_it_and_it_pays_five():
    with opened() as match:
        events = act(match, (P2, 0, ["place"]))
        events += act(match, (P1, 0, ["place", "remove"]))
        assert scores(match) == [0, 1]
        events += wait(match, 60) + act(match, (P1, None, ["place", "remove"]))
        assert (scores(match), goldrush.report(match)["bricks"]) == ([0, 5], [5, 5])
    sounds = {event.sound for event in events if isinstance(event, Cue)}
    assert sounds == {"step", "place", "refuse", "gold_coming", "gold_landed", "gold_taken"}
    assert all(asset("sounds", f"{sound}.ogg").is_file() for sound in sounds)


@given(scripts, st.integers(0, 9))
def test_scores_match_the_board_gold_is_never_lost_and_bricks_are_never_owed(script, seed):
    with opened(seed) as match:
        held = set()
        for turn in script:
            act(match, *turn)
            assert all(0 <= bricks <= 5 for bricks in goldrush.report(match)["bricks"])
            wait(match, 19)
            blocks = blocks_of(match).values()
            assert scores(match) == [
                sum(5 if block.color == GOLD else 1 for block in blocks if block.owner == seat)
                for seat in (P1, P2)
            ]
            held, before = {(block.cell, block.owner) for block in blocks if block.color == GOLD}, held
            assert before <= held


@given(scripts)
def test_neither_seat_is_favoured_though_p1_is_always_heard_first(script):
    with opened() as match, opened() as swapped:
        for turn in script:
            commands = commands_for(match, turn)
            reflected = [Command(3 - each.seat, MIRRORED.get(each.action, each.action)) for each in commands]
            for played, pressed in ((match, commands), (swapped, reflected)):
                played.step(sorted(pressed, key=lambda command: command.seat))
                wait(played, 19)
        assert scores(match) == scores(swapped)[::-1]
        assert {mirrored(cell) for cell in blocks_of(match)} == set(blocks_of(swapped))


@settings(max_examples=10)
@given(scripts, scripts)
def test_a_restored_snapshot_plays_on_as_the_match_did(before, after):
    def play_on(script):
        return [act(match, *turn) + wait(match, 19) for turn in script], goldrush.report(match)

    with opened() as match:
        play_on(before)
        snapshot = match.snapshot()
        first = play_on(after)
        match.restore(snapshot)
        assert play_on(after) == first


def test_a_full_board_gets_no_gold():
    blocks = [Block(cell, P1, "sky") for cell in product(range(WIDTH), range(LAYERS), range(WIDTH))]
    with Match(goldrush.spawn(RULES, 0, 2, blocks), goldrush.systems(RULES)) as match:
        wait(match, 62)
        assert (goldrush.report(match)["gold"], scores(match)) == ([], [2048, 0])


@pytest.mark.parametrize("rival", ["builder", "trailer"])
def test_planning_beats_pressing_twice_as_fast_and_leaves_a_full_board(rival):
    results = [play("goldrush", 120, "normal", rival, seat=1 + seed % 2, seed=seed) for seed in range(4)]
    assert sum(result.mine > result.theirs for result in results) >= 3
    assert min(result.standing for result in results) >= 100


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
@pytest.mark.parametrize("seat", [P1, P2])
def test_the_better_bot_wins_a_short_round(better, worse, seat):
    result = play("goldrush", 60, better, worse, seat, seed=seat)
    assert result.mine > result.theirs
