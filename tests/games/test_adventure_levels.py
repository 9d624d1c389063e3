"""What every level of the adventure promises."""

import pytest

from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import NAMES, has_boss, shipped
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.adventure.solver import Solver
from blockbuddies.kit import CELL, Stars, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox.parts import BOSS_HITS

LEVELS = range(1, len(NAMES) + 1)
each_level = pytest.mark.parametrize("level", LEVELS)
LONGEST = ticks(240)


def solve(level, seats):
    with playing(ADVENTURE, ["hard"] * seats, level=level, round_ticks=LONGEST) as play:
        play.step_until(lambda: play.match.over)
        assert play.match.the(Tally).hits == BOSS_HITS * has_boss(level)
        return play.match.the(Tally).finished, play.match.the(Stars).count


@each_level
def test_its_solution_earns_three_stars(level):
    assert shipped(level).name == NAMES[level - 1]
    assert solve(level, 1) == (True, 3)


@each_level
def test_four_finish_it(level):
    assert solve(level, 4)[0]


@pytest.mark.parametrize("level", LEVELS[:5])
def test_the_first_islands_routes_forgive_a_quarter_of_a_second_and_a_third_of_a_cell(monkeypatch, level):
    monkeypatch.setattr(Solver, "late", ticks(0.25))
    monkeypatch.setattr(Solver, "off", CELL // 3)
    assert solve(level, 1)[0]


@each_level
def test_standing_still_or_only_running_on_does_not_finish_it(level):
    with playing(ADVENTURE, 2, level=level, present=[1, 2]) as play:
        play.hold(2, "right")
        play.step(ticks(25))
        assert not play.match.over
