from collections import Counter
from itertools import chain

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.assets import asset
from blockbuddies.catalog import GAMES
from blockbuddies.components import Score
from blockbuddies.components.blocks import BOARD, COLORS, Block, Cursor, Tile, Tree
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue
from blockbuddies.games.blocks.state import blocks_of, report
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from blockbuddies.systems.blocks.input import STEPS
from tests.helpers import P1, P2, sample_size, setup_of

ACTIONS = {*STEPS, *COLORS, "place", "remove", "cycle"}
commands = st.builds(Command, st.sampled_from([P1, P2]), st.sampled_from([*sorted(ACTIONS), *["place"] * 5]))
bursts = st.builds(lambda command, times: [command] * times, commands, st.sampled_from([1, 1, 1, 2, 17]))
scripts = st.lists(
    st.lists(bursts, max_size=4).map(lambda parts: list(chain(*parts))), min_size=10, max_size=40
)
# Both start on one cell, so that random play often claims and removes.
MEET = [Command(P2, "left"), Command(P2, "forward")] * 9


def test_a_match_opens_as_the_manual_says():
    with setup_of().start() as match:
        assert match.every(Cursor) == [Cursor(P1, (3, 0, 3), "sky"), Cursor(P2, (12, 0, 12), "sun")]
        assert (len(match.every(Tile)), len(match.every(Tree)), match.every(Block)) == (256, 8, [])


def test_the_last_tick_of_the_120th_second_counts_and_the_next_does_not():
    with setup_of().start() as match:
        for _ in range(7199):
            match.step()
        match.step([Command(P1, "place")])
        match.step([Command(P2, "place")])
        assert (match.over, match.ticks, match.winner, report(match)["scores"]) == (True, 7200, P1, [1, 0])


@given(scripts)
def test_scores_equal_owned_blocks_and_cursors_stay_on_the_board(script):
    with setup_of().start() as match:
        for pressed in [MEET, *script]:
            match.step(pressed)
            blocks = match.every(Block)
            owned = Counter(block.owner for block in blocks)
            assert [score.points for score in match.every(Score)] == [owned[P1], owned[P2]]
            assert list(blocks_of(match).values()) == blocks
            assert all(BOARD.holds(cursor.cell) for cursor in match.every(Cursor))


@given(scripts, st.sampled_from(["human", "hard"]))
def test_a_saved_replay_ends_in_the_same_state(script, second_seat):
    with Live(setup_of(seats=("human", second_seat))) as live:
        for pressed in [MEET, *script]:
            live.step(pressed)
        with Playback(replays.load(replays.save(live.replay(), GAMES), GAMES)) as playback:
            playback.run()
            assert playback.report() == live.report()


@given(scripts, scripts)
def test_a_restored_snapshot_plays_on_as_the_match_did(before, after):
    with setup_of().start() as match:
        for pressed in [MEET, *before]:
            match.step(pressed)
        snapshot = match.snapshot()
        first = [match.step(pressed) for pressed in after], report(match), match.ticks
        match.restore(snapshot)
        assert ([match.step(pressed) for pressed in after], report(match), match.ticks) == first


def test_matches_keep_apart_and_leave_no_world_behind():
    worlds = esper.list_worlds()
    with setup_of().start() as one, setup_of().start() as other:
        one.step([Command(P1, "place")])
        assert (len(other.every(Block)), len(one.every(Block))) == (0, 1)
    assert esper.list_worlds() == worlds


def test_every_edit_has_its_own_sound_and_every_cue_has_a_file():
    actions = ["place", "mint", "place", "remove", "raise"]
    script = [MEET, [Command(P2, "place")], *([Command(P1, action)] for action in actions), *[[]] * 120]
    with setup_of(round_ticks=120).start() as match:
        sounds = [
            event.sound for pressed in script for event in match.step(pressed) if isinstance(event, Cue)
        ]
    assert set(sounds[:2]) == {"start", "step"}
    assert sounds[2:] == ["place", "claim", "choose", "recolor", "remove", "step", "tick", "draw"]
    assert all(asset("sounds", f"{sound}.ogg").is_file() for sound in sounds)


def test_people_cannot_steer_a_bots_seat():
    with Live(setup_of(seats=("human", "easy"))) as live:
        live.step([Command(P2, "place"), Command(P1, "place")])
        assert live.report()["scores"] == [1, 0]


@pytest.mark.parametrize(
    ("seats", "stronger"),
    [(("hard", "normal"), P1), (("normal", "hard"), P2), (("normal", "easy"), P1), (("easy", "normal"), P2)],
)
def test_the_better_bot_wins_four_matches_in_five(seats, stronger):
    wins, matches = 0, sample_size(5, thorough=10)
    for seed in range(matches):
        with Live(setup_of(seats=seats, seed=seed)) as live:
            live.run()
            wins += live.match.winner == stronger
    assert wins >= matches * 4 / 5


@pytest.mark.parametrize(("skill", "per_second"), [("easy", 2), ("normal", 4), ("hard", 6)])
def test_bots_press_at_a_human_pace(skill, per_second):
    with Live(setup_of(seats=(skill, "human"))) as live:
        live.run()
        assert len(live.replay().commands) / 120 == pytest.approx(per_second, rel=0.05)
