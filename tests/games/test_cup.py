import json
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.cli import main
from blockbuddies.party.cup import gates
from blockbuddies.party.cup.awards import awards
from blockbuddies.party.cup.cup import Cup, CupPlayer
from blockbuddies.party.cup.schedule import LENGTHS, PLAYER_COUNTS, Fixture, cup_games, draw
from blockbuddies.party.cup.scoring import showings, standings
from blockbuddies.storage.rules import rules_for
from tests.cups import cup_modes, cup_of, make_brief

counts, seeds = st.sampled_from(PLAYER_COUNTS), st.integers(0, 2**32)
lengths = st.sampled_from(list(LENGTHS))
strikes = st.sets(st.sampled_from(cup_games(GAMES)), min_size=1).map(
    lambda kept: set(cup_games(GAMES)) - kept
)
FINAL = {"short": 2, "medium": 4, "long": 4}
many = settings(max_examples=150)


def drawn(count, length, seed, struck=()):
    return draw(GAMES, range(count), LENGTHS[length], Random(seed), struck)


def paid(scores, fixture=None):
    fixture = fixture or Fixture("quicktag", "classic", tuple(range(len(scores))), 0, worth=2)
    return [next(showings(player, [(fixture, tuple(scores))])).points for player in fixture.players]


def test_every_competitive_mode_is_in_the_cup_and_says_what_a_boost_does():
    modes = [mode for game in GAMES.values() for mode in game.modes.values() if mode.ranking_scores]
    assert [mode.title for mode in modes if not (mode.cup and mode.boost)] == []


@pytest.mark.parametrize(("game", "mode"), cup_modes(), ids=lambda each: each.id)
def test_a_mode_takes_its_short_rules(game, mode):
    for variant in mode.cup.variants:
        wanted = {**mode.cup.rules, **variant}
        rules = rules_for(game, mode.id, wanted)
        assert {name: getattr(rules, name) for name in wanted} == wanted


@many
@given(counts, lengths, seeds, strikes)
def test_everyone_plays_each_mode_equally_often_and_can_earn_the_same(count, length, seed, struck):
    fixtures = drawn(count, length, seed, struck)
    turns = [Counter((f.game, f.mode) for f in fixtures if player in f.players) for player in range(count)]
    assert all(own == turns[0] for own in turns)
    assert not {fixture.game for fixture in fixtures} & struck

    def best_of(winner):
        played = [(f, tuple(3 * (player == winner) for player in f.players)) for f in fixtures]
        return standings(dict.fromkeys(range(count), 0), played)[0]

    assert [best_of(player).player for player in range(count)] == list(range(count))
    assert len({best_of(player).points for player in range(count)}) == 1


@many
@given(counts, lengths, seeds)
def test_no_game_comes_twice_running_and_everyone_is_in_a_final_that_pays_most(count, length, seed):
    fixtures = drawn(count, length, seed)
    assert all(first.game != second.game for first, second in pairwise(fixtures))
    assert LENGTHS[length] <= len(fixtures) <= LENGTHS[length] + 3
    assert (len(fixtures[-1].players), fixtures[-1].cooperative, fixtures[-1].weight) == (
        count,
        False,
        FINAL[length],
    )
    assert fixtures[0].weight == 1


@many
@given(counts, lengths, seeds)
def test_no_mode_comes_twice_until_all_that_seat_everyone_have_come(count, length, seed):
    legs = {f.leg: (f.game, f.mode) for f in drawn(count, length, seed) if len(f.players) == count}
    suiting = [mode for _, mode in cup_modes() if count in mode.seats and count >= mode.cup.least_players]
    suiting = [mode for mode in suiting if not mode.cup.knocks_out]
    first = list(legs.values())[:-1][: len(suiting) - 1]  # the one left may be a team's, which is no final
    assert len(set(first)) == len(first)


@many
@given(counts, lengths, seeds)
def test_every_cup_has_a_game_that_is_played_together_or_in_teams(count, length, seed):
    played = {(fixture.game, fixture.mode) for fixture in drawn(count, length, seed)}
    assert played & {
        ("blocks", "blueprint"),
        *((game, "classic") for game in ("castles", "ball", "train", "factory")),
    }


@pytest.mark.parametrize("count", PLAYER_COUNTS)
def test_chance_decides_the_order_and_who_is_drawn_where(count):
    openings = [drawn(count, "medium", seed)[0] for seed in range(60)]
    assert {fixture.players[0] for fixture in openings} == set(range(count))
    assert len({(fixture.game, fixture.mode) for fixture in openings}) >= 3


@given(st.lists(st.integers(-2, 2), min_size=2, max_size=8))
def test_each_rival_beaten_is_two_points_and_a_tie_is_one(scores):
    points = paid(scores)
    assert sum(points) == len(scores) * (len(scores) - 1)
    for (a, paid_a), (b, paid_b) in combinations(zip(scores, points, strict=True), 2):
        assert (a < b, a == b) == (paid_a < paid_b, paid_a == paid_b)


def test_all_of_a_team_that_wins_have_won_but_not_two_who_tie():
    for teams in (True, False):
        played = [(Fixture("castles", "classic", (0, 1, 2), 0, teams=teams), (5, 2, 5))]
        assert [next(showings(player, played)).won for player in range(3)] == [teams, False, teams]


def test_a_team_is_paid_by_the_star():
    assert paid((2, 2), Fixture("blocks", "blueprint", (0, 1), 0, worth=4, cooperative=True)) == [8, 8]


@many
@given(counts, lengths, seeds, st.lists(st.sampled_from(["play", "play", "join", "leave"]), max_size=30))
def test_a_cup_resumes_from_any_match_whoever_comes_and_goes(count, length, seed, steps):
    cup, chance = cup_of(["human"] * count, seed=seed, length=length), Random(seed)
    for step in [*steps, *["play"] * 60]:
        if cup.finished:
            break
        players, before = (
            [cup.players[index] for index in cup.present],
            {line.player: line.points for line in cup.standings},
        )
        if step == "play":
            seats = cup.next_fixture.players
            cup = cup.with_result([chance.randrange(4) for _ in seats], {("jumps", 1): chance.randrange(9)})
        elif step == "join" and len(cup.present) < PLAYER_COUNTS[-1]:
            id = f".{chance.getrandbits(64):016x}"
            cup = cup.with_players([*players, CupPlayer(id[:12], "easy", id=id)], GAMES)
            assert {line.player: line.points for line in cup.standings} == before | {
                cup.entry_of(id): min(before.values())
            }
        elif step == "leave" and len(cup.present) > PLAYER_COUNTS[0]:
            players.remove(chance.choice(players))
            cup = cup.with_players(players, GAMES, keep_next=chance.random() < 0.5)
        assert msgspec.json.decode(msgspec.json.encode(cup), type=Cup) == cup
    assert cup.finished
    assert sorted(awards(cup, GAMES)) == cup.present


@pytest.mark.parametrize("aims", [("swims", "jumps"), ()], ids=["announced", "a surprise"])
def test_bonus_awards_come_at_the_end_and_go_to_whoever_did_it_most(aims):
    cup = replace(
        cup_of(played=LENGTHS["medium"] - 1),
        aims=aims,
        feats={"jumps": {3: 9, 0: 2}, "stolen_blocks": dict.fromkeys(range(4), 1)},
    )
    assert cup.surprises == []
    cup = cup.with_result([0] * 4)
    [surprise] = cup.surprises
    assert surprise == ("jumps", (3,), 9, 4)
    assert cup.standings[-1].points == cup.standings_with(())[-1].points + 4
    assert awards(cup, GAMES)[3] == ("Kangaroo", "9 jumps")
    assert awards(cup, GAMES)[0].title == "On a roll"


def test_only_the_feats_that_were_announced_pay():
    cup = cup_of(played=LENGTHS["medium"])
    everything = {feat: {1: 5} for feat in ("jumps", "shoves", "tumbles", "swims", "toppled_towers")}
    assert [each.feat for each in replace(cup, feats=everything).surprises] == list(cup.aims)
    assert len(cup.aims) == 2


def voted_through(cup, chance):
    """With any gate chosen each time, and any result."""
    while not cup.finished:
        for offer in (gates.game_gates, gates.twist_gates):
            if offered := offer(cup, GAMES):
                assert len(set(offered)) == len(offered)
                choice = chance.randrange(len(offered))
                cup = gates.through(cup, offered, {0: choice}, GAMES)
                following = cup.next_fixture
                assert (
                    gates.Gate(following.game, following.mode, following.arena, following.twist)
                    == offered[choice]
                )
        cup = cup.with_result([chance.randrange(4) for _ in cup.next_fixture.players])
    return cup


@settings(max_examples=60)
@given(counts, st.sampled_from(["short", "medium"]), seeds)
def test_whatever_is_voted_for_a_cup_keeps_its_shape(count, length, seed):
    fixtures = voted_through(
        cup_of(["human"] * count, seed=seed, length=length, votes=True), Random(seed)
    ).fixtures
    rules = [GAMES[each.game].mode(each.mode).cup for each in fixtures]
    assert [len(each.players) for each in fixtures] == [count] * LENGTHS[length]
    assert all(first.game != second.game for first, second in pairwise(fixtures))
    assert (rules[-1].final, fixtures[-1].weight) == (True, FINAL[length])
    assert any(each.genre == "team" for each in rules)
    assert len({(each.game, each.mode) for each in fixtures}) >= len(fixtures) - 1
    assert not any(each.knocks_out for each in rules)
    assert all(first.genre != second.genre for first, second in pairwise(rules[:2]))
    assert not fixtures[0].twist


@given(counts, seeds)
def test_the_next_cup_begins_with_the_modes_that_the_last_one_left_out(count, seed):
    first = cup_of(["human"] * count, seed=seed, length="short", played=LENGTHS["short"])
    second = cup_of(["human"] * count, seed=seed + 1, length="short", seen=first.seen_after(GAMES))
    had = {(each.game, each.mode) for each in first.fixtures}
    assert not had & {(each.game, each.mode) for each in second.fixtures[:3]}


def test_whoever_trails_outvotes_the_leader_and_a_person_two_bots():
    cup = cup_of(["human", "human", "easy", "easy", "human"], played=2, votes=True)
    offered = [gates.Gate("sumo", "classic", arena) for arena in ("Big Ring", "Doughnut")]
    assert gates.votes_of(cup) == {0: 2, 1: 2, 2: 1, 3: 1, 4: 4}
    for votes in ({0: 0, 2: 0, 4: 1}, {2: 0, 3: 0, 0: 1}):
        assert gates.through(cup, offered, votes, GAMES).next_fixture.arena == "Doughnut"


def test_simulate_cup_reports_points_that_add_up(capsys, monkeypatch):
    make_brief(monkeypatch.setitem, round_ticks=120)
    arguments = ["simulate", "cup", "--seats", "easy,hard,normal,easy,easy", "--length", "short", "--json"]
    assert main([*arguments, "--matches", "2"]) == main([*arguments, "--seed", "1"]) == 0
    first, second, again = map(json.loads, capsys.readouterr().out.splitlines())
    assert first != second == again
    assert first["scores"] == [
        sum(each) for each in zip(*(m["points"] for m in first["matches"]), strict=True)
    ]
    assert sorted(first["matches"][-1]["players"]) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cup --seats easy", "2 to 8"),
        ("cup --seats easy,wizard", "easy, normal, hard"),
        ("cup --boost 1", "each of the 4 seats"),
        ("cup --length huge", "'huge'"),
        ("tag --length short", "only `simulate cup`"),
        ("tag --boost 3,0", "0, 1 or 2"),
        ("tag --boost 1", "each of the 2 seats"),
    ],
)
def test_a_mistake_about_cups_or_boosts_is_one_line_that_names_it(arguments, cause, capsys):
    assert main(["simulate", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
