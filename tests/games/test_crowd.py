"""Odd One Out's rules, through real presses, and that nothing in them gives a seat away."""

import pytest

from blockbuddies import kit
from blockbuddies.components.island import Hidden
from blockbuddies.components.island.disguises import Disguise
from blockbuddies.games.crowd.game import CROWD
from blockbuddies.games.crowd.parts import (
    GUESTS,
    HINT_TICKS,
    PAY_TICKS,
    PEEK_TICKS,
    TOUCH,
    Earning,
    Extra,
    Floor,
    Paid,
    Statue,
    Unmasked,
    Walk,
)
from blockbuddies.kit import CELL, Position
from blockbuddies.testing import playing

ROW = 3 * CELL  # the z of some open floor


def clear_the_floor(play):
    """Parks the extras in a corner, and returns their positions."""
    for extra, walk, at in play.match.query(Extra, Walk, Position):
        extra.until, walk.way, at.x, at.z = 10**6, (0, 0), -7 * CELL, -5 * CELL
    return [at for _, at in play.match.query(Extra, Position)]


def visit(play, seat, number):
    at = play.match.query(Statue, Position)[number][1]
    play.put(seat, at.x, at.z + CELL)
    return play.step()


def pointed_at(play, seat):
    return {worn.number for worn in play.match.every(Disguise) if seat in worn.pointers}


def test_a_statue_pays_late_and_not_twice_running():
    with playing(CROWD) as play:
        for number in (0, 0, 1, 0):
            assert not visit(play, 1, number)
        visit(play, 2, 0)
        play.step(PAY_TICKS - 5)
        assert play.scores == [0, 0]
        play.step(5)
        assert play.scores == [3, 1]


def test_a_right_guess_unmasks_a_player_and_takes_their_newest_points():
    with playing(CROWD) as play:
        clear_the_floor(play)
        visit(play, 2, 0)
        play.put(1, 0, ROW)
        play.put(2, 0, ROW + CELL // 2)
        play.press(1, "use")
        play.step()
        assert [play.has(seat, Hidden) for seat in (1, 2)] == [True, False]
        assert play.scores == [0, 0]
        worn = play.of(2, Disguise).number
        play.step(PAY_TICKS)
        assert play.scores == [3, 0]
        assert play.has(2, Hidden)
        assert play.of(2, Disguise).number != worn


def test_a_wrong_guess_unmasks_the_guesser_and_a_miss_does_not():
    with playing(CROWD) as play:
        extra = clear_the_floor(play)[0]
        play.put(1, 0, ROW)
        play.put(2, 3 * CELL, 0)
        extra.x, extra.z = 0, ROW + CELL // 2
        play.press(1, "use")
        play.press(2, "use")
        play.step()
        assert [play.has(seat, Unmasked) for seat in (1, 2)] == [True, False]


def test_two_who_shove_each_other_in_one_tick_both_score():
    with playing(CROWD) as play:
        clear_the_floor(play)
        for seat in (1, 2):
            play.put(seat, seat * CELL // 2, ROW)
            play.press(seat, "use")
        play.step(PAY_TICKS + 1)
        assert play.scores == [3, 3]


def test_three_are_pointed_out_at_first_and_the_button_shows_only_the_player():
    with playing(CROWD, 8) as play:
        first, own = pointed_at(play, 8), play.of(8, Disguise).number
        assert len(first) == 3
        play.step(HINT_TICKS)
        assert not pointed_at(play, 8)
        play.press(8, "jump")
        play.step()
        assert pointed_at(play, 8) == {own}
        play.step(PEEK_TICKS)
        assert not pointed_at(play, 8)


def test_a_boost_touches_a_statue_from_further_away():
    with playing(CROWD, boosts=(0, 1)) as play:
        at = play.match.query(Statue, Position)[0][1]
        for seat in (1, 2):
            play.put(seat, at.x, at.z + TOUCH + 9)
        play.step(PAY_TICKS + 1)
        assert play.scores == [0, 1]


@pytest.mark.parametrize(("seed", "arena"), [(0, "Ballroom"), (1, "Garden Party")])
def test_players_take_the_same_steps_as_extras_and_no_event_names_a_masked_one(seed, arena):
    with playing(CROWD, ["hard"] * 8, seed=seed, arena=arena, round_ticks=900) as play:
        steps, floor = {True: set(), False: set()}, play.match.the(Floor).cells
        while not play.match.over:
            named = (each for each in play.step() if isinstance(each, kit.IslandEvent) and each.seat)
            assert all(isinstance(each, Paid) or play.has(each.seat, Unmasked) for each in named)
            everyone = play.match.query(Disguise, Position, kit.maybe(kit.Seat))
            assert sorted(worn.number for worn, _, _ in everyone) == [*range(1, GUESTS + 1)]
            for _, at, seat in everyone:
                assert at.cell in floor
                steps[bool(seat)].add((at.x - at.was[0], at.z - at.was[1], at.y))
        assert steps[True] <= steps[False]
        assert not play.match.every(Earning)
