"""What every mode promises, so that a new one is tested by being declared."""

import json
import os
import subprocess
import sys
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.core.commands import Command
from blockbuddies.core.game import Ends
from blockbuddies.core.ranking import places
from blockbuddies.core.tick import ticks
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from tests.helpers import MODES, SAMPLES, golden_replays, sample_size, setup_of

each_mode = pytest.mark.parametrize(("game", "mode"), MODES)


def bots(game, mode, seed=0, skill="hard", **rules):
    declared = GAMES[game].mode(mode)
    return setup_of(game, [skill] * declared.seats[-1], seed, mode, **rules)


def assert_summed_up(summary, report):
    facts = [str(report[key]) for key in ("scores", "stars", "moves") if key in report]
    assert any(fact in summary for fact in facts)
    assert f"P{report['winner']} wins" in summary if report.get("winner") else "wins" not in summary


def assert_ranked_as_reported(ranking_scores, report):
    """A ranking may part those with equal scores, as by who lasted longer, but never goes against them."""
    ranks = places(ranking_scores)
    merits = [-score if report["mode"] == "stopwatch" else score for score in report["scores"]]
    assert len(set(merits)) > 1, "a draw cannot show the order"
    for (rank, merit), (other_rank, other_merit) in permutations(zip(ranks, merits, strict=True), 2):
        assert merit <= other_merit or rank < other_rank
    leaders = [seat for seat, rank in enumerate(ranks, start=1) if rank == 1]
    assert report["winner"] == (leaders[0] if len(leaders) == 1 else None)
    assert report.get("places", ranks) == ranks


@each_mode
def test_it_ends_and_its_replay_ends_the_same(game, mode):
    declared = GAMES[game].mode(mode)
    endless = declared.ends is Ends.NEVER
    with Live(bots(game, mode, **(declared.cup.rules if declared.cup else {}))) as live:
        live.run(until_tick=ticks(10 if endless else 600))
        assert live.match.over != endless
        assert_summed_up(declared.summary(live.report()), live.report())
        if declared.ranking_scores:
            assert_ranked_as_reported(declared.ranking_scores(live.match), live.report())
        with Playback(replays.load(replays.save(live.replay(), GAMES), GAMES)) as playback:
            playback.run()
            assert (playback.report(), playback.match.checksum()) == (live.report(), live.match.checksum())


@each_mode
@settings(max_examples=sample_size(3, thorough=12))
@given(seed=st.integers(0, 999), at=st.integers(0, 700))
def test_after_a_restore_it_runs_on_to_the_same_state(game, mode, seed, at):
    with Live(bots(game, mode, seed)) as live:
        live.run(until_tick=at)
        snapshot, then = live.match.snapshot(), live.match.checksum()
        live.run(until_tick=at + 120)
        with Playback(live.replay()) as playback:
            for _ in range(2):  # into a new match, and back over one that has gone on
                playback.match.restore(snapshot)
                assert playback.match.checksum() == then
                playback.run()
                assert playback.match.checksum() == live.match.checksum()
                assert playback.report() == live.report()


@each_mode
def test_a_restore_does_not_change_what_a_bot_does_next(game, mode):
    chance = Random(0)
    with Live(bots(game, mode)) as plain, Live(bots(game, mode)) as restored:
        for _ in range(600):
            plain.step()
            if chance.random() < 0.1:
                snapshot = restored.match.snapshot()
                restored.match.step()
                restored.match.restore(snapshot)
            restored.step()
        assert restored.replay().commands == plain.replay().commands != []


@each_mode
def test_it_has_a_golden_replay(game, mode):
    assert golden_replays(game, mode)


def checksums():
    found = {}
    for game, mode in MODES:
        with Playback(replays.load(golden_replays(game, mode)[0], GAMES)) as playback:
            playback.run(until_tick=200)
            early = playback.match.checksum()
            playback.run(until_tick=400)
            found[f"{game} {mode}"] = [early, playback.match.checksum()]
    return found


def test_checksums_are_the_same_in_another_process():
    script = "from tests.games.test_contract import *; print(json.dumps(checksums()))"
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        cwd=SAMPLES.parents[1],
        capture_output=True,
        check=True,
    )
    assert json.loads(elsewhere.stdout) == checksums()


def test_a_checksum_changes_with_one_value():
    with setup_of().start() as one, setup_of().start() as other:
        one.step()
        other.step([Command(2, "mint")])
        assert one.checksum() != other.checksum()
