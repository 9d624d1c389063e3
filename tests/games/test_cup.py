from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES
from blockbuddies.cup.schedule import PLAYER_COUNTS, draw
from blockbuddies.cup.scoring import points, standings
from blockbuddies.storage.rules import rules_for
from tests.cups import cup_modes

SHORT_RULES = {(game.id, mode.id): mode.cup.rules for game, mode in cup_modes()}
counts, seeds = st.sampled_from(PLAYER_COUNTS), st.integers(0, 2**32)


def test_every_competitive_mode_is_in_the_cup():
    modes = {
        (game.id, name) for game in GAMES.values() for name, mode in game.modes.items() if mode.ranking_scores
    }
    assert set(SHORT_RULES) == modes


@pytest.mark.parametrize(("game", "mode"), SHORT_RULES)
def test_a_mode_takes_its_short_rules(game, mode):
    rules = rules_for(GAMES[game], mode, SHORT_RULES[game, mode])
    assert {name: getattr(rules, name) for name in SHORT_RULES[game, mode]} == SHORT_RULES[game, mode]


@given(counts, seeds)
def test_everyone_plays_each_mode_equally_often(count, seed):
    fixtures = draw(count, Random(seed))
    played = [Counter((f.game, f.mode) for f in fixtures if player in f.players) for player in range(count)]
    assert all(own == played[0] for own in played)
    assert {fixture.game for fixture in fixtures} == {"blocks", "tag", "quicktag"}


@given(counts, seeds)
def test_every_pair_duels_equally_often(count, seed):
    duels = Counter(frozenset(f.players) for f in draw(count, Random(seed)) if len(f.players) == 2)
    assert len({duels[frozenset(pair)] for pair in combinations(range(count), 2)}) == 1


@given(counts, seeds)
def test_seats_are_shared_as_evenly_as_they_can_be(count, seed):
    fixtures = draw(count, Random(seed))
    for player in range(count):
        for size in {2, count}:
            seats = [
                f.players.index(player) for f in fixtures if player in f.players and len(f.players) == size
            ]
            times = [seats.count(seat) for seat in range(size)]
            assert max(times) - min(times) == (len(seats) % size != 0)


@given(counts, seeds)
def test_nobody_sits_out_twice_running(count, seed):
    for first, second in pairwise(draw(count, Random(seed))):
        assert {*first.players, *second.players} == set(range(count))


@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_chance_decides_the_order_and_who_is_drawn_where(count):
    openings = [draw(count, Random(seed))[0] for seed in range(60)]
    assert {fixture.players[0] for fixture in openings} == set(range(count))
    assert len({(fixture.game, fixture.mode) for fixture in openings}) >= 3


def test_a_win_is_worth_twelve_and_ties_share():
    assert [
        points(ranking_scores) for ranking_scores in ((5, 9), (7, 7), (1, 3, 2), (4, 4, 0), (9, -1, 5, 5))
    ] == [
        [0, 12],
        [6, 6],
        [0, 12, 6],
        [9, 9, 0],
        [12, 0, 6, 6],
    ]


@given(counts, seeds)
def test_only_the_final_pays_double_and_everyone_is_in_it(count, seed):
    *others, final = draw(count, Random(seed))
    assert not any(fixture.double for fixture in others)
    table = standings(count, [(final, tuple(range(count)))])
    assert (table[0].gained, table[0].wins, table[-1].gained) == (24, 1, 0)


@given(st.lists(st.integers(-2, 2), min_size=2, max_size=4))
def test_a_match_always_pays_six_a_head_and_more_for_more_merit(ranking_scores):
    paid = points(tuple(ranking_scores))
    assert sum(paid) == 6 * len(ranking_scores)
    for (a, paid_a), (b, paid_b) in combinations(zip(ranking_scores, paid, strict=True), 2):
        assert (a < b, a == b) == (paid_a < paid_b, paid_a == paid_b)


@given(counts, seeds)
def test_everyone_can_earn_the_same_and_equal_points_share_a_place(count, seed):
    fixtures = draw(count, Random(seed))

    def table_when_all_are_won_by(winner):
        return standings(count, [(f, tuple(int(player == winner) for player in f.players)) for f in fixtures])

    leaders = [table_when_all_are_won_by(player)[0] for player in range(count)]
    assert [line.player for line in leaders] == list(range(count))
    assert len({(line.points, line.wins) for line in leaders}) == 1
    assert [line.place for line in table_when_all_are_won_by(None)] == [1] * count
