from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.components import Clock
from blockbuddies.components.tag import TILE, Ghost, Motion, Puddle
from blockbuddies.components.tag.events import GotSoaked
from blockbuddies.core.commands import Command
from blockbuddies.games.tag.state import it_of, runners_of, seats_in_play
from blockbuddies.session import Live, Playback
from blockbuddies.storage import replays
from tests.helpers import SAMPLES, runners, setup_of, the_ghost

BRISK = {"count_in_ticks": 1, "break_ticks": 1, "finale_ticks": (1, 1, 1)}
FLAT_FIELD = {
    "name": "Flat",
    "look": "meadow",
    "map": [*["." * 28] * 9, "..1......3........4......2..", "#" * 28],
}


def haunted(seats, seed=0, **rules):
    """The first round is lost at once, so the second has a ghost."""
    live = Live(
        setup_of("quicktag", seats, seed, "ghosts", lives=1, round_ticks=(900, 1, 1), **BRISK, **rules)
    )
    while not (live.match.every(Ghost) and live.match.the(Clock).running):
        live.step()
    return live


@given(
    st.sampled_from([("tag", 2), ("quicktag", 2), ("quicktag", 3), ("quicktag", 4)]),
    st.integers(1, 3),
    st.integers(0, 99),
)
def test_every_seat_starts_as_it_equally_often_so_standing_still_is_a_draw(table, laps, seed):
    game, seats = table
    with Live(
        setup_of(game, ["human"] * seats, seed, "stopwatch", round_ticks=5, laps=laps, **BRISK)
    ) as live:
        live.run()
        end = live.report()
    assert sorted(round_["first_it"] for round_ in end["rounds"]) == sorted([*range(1, seats + 1)] * laps)
    assert (end["over"], end["winner"], end["scores"]) == (True, None, [5 * laps] * seats)


@pytest.mark.parametrize("game", ["tag", "quicktag"])
def test_stopwatch_scores_are_the_ticks_as_it_that_its_rounds_tell_of(game):
    with Playback(replays.load(SAMPLES / f"{game}-stopwatch-1.json", GAMES)) as playback:
        playback.run()
        end, ranking_scores = playback.report(), playback.setup.declaration.ranking_scores(playback.match)
    times = Counter()
    for round_ in end["rounds"]:
        since = 0
        for tick, tagger, _ in [*round_["tags"], (round_["ticks"], round_["loser"], None)]:
            times[tagger], since = times[tagger] + tick - since, tick
    assert any(round_["tags"] for round_ in end["rounds"])
    assert end["scores"] == [times[seat] for seat in range(1, len(ranking_scores) + 1)]
    assert (
        end["winner"]
        == 1 + end["scores"].index(min(end["scores"]))
        == 1 + ranking_scores.index(max(ranking_scores))
    )


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.integers(1, 3), st.sampled_from(sorted(setup_of("quicktag").game.actions))), max_size=40
    )
)
def test_a_haunted_match_goes_on_the_same_from_a_snapshot(presses):
    with haunted(["human"] * 3) as live:
        match = live.match

        def play():
            for press in presses:
                match.step([Command(*press)])
                match.step()
            return match.values()  # and not the components, which go on changing

        match.step([Command(the_ghost(match)[0], "+dash")])
        snapshot = match.snapshot()
        first = play()
        match.restore(snapshot)
        assert play() == first
        assert seats_in_play(match) == {1, 2, 3}


def test_a_ghost_can_neither_tag_nor_be_tagged():
    with haunted(["human"] * 3) as live:
        the_ghost(live.match)[1].put(runners_of(live.match)[it_of(live.match)].now)
        live.run(until_tick=live.match.ticks + 20)
        assert live.report()["rounds"][-1]["tags"] == []


def test_a_bot_that_is_out_soaks_those_who_are_in():
    with haunted(["hard"] * 3, arenas=[FLAT_FIELD]) as live:
        events = [event for _ in range(600) for event in live.step()]
        assert {event.by for event in events if isinstance(event, GotSoaked)} == {the_ghost(live.match)[0]}


def test_a_bot_hops_over_a_puddle_in_its_way():
    for seed in range(99):  # until the bot is IT
        with haunted(["hard", "human", "human"], seed, arenas=[FLAT_FIELD]) as live:
            match = live.match
            if it_of(match) != 1:
                continue
            for runner, x in zip(runners(match), (1, 27), strict=True):
                runner.put(Motion(x * TILE, TILE))
            the_ghost(match)[1].put(Motion(13 * TILE, 2 * TILE))
            events = live.step([Command(the_ghost(match)[0], "+dash")])
            while runners(match)[0].now.x < 16 * TILE:
                events += live.step()
            assert match.every(Puddle)
            assert not any(isinstance(event, GotSoaked) for event in events)
            return
    pytest.fail("the bot was never IT")
