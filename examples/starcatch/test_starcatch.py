"""Run these with `pytest`, once the game is installed."""

from starcatch import GAME, Caught, Prize

from blockbuddies.kit import CELL, Position, ticks
from blockbuddies.testing import playing


def first_star(play):
    play.step_until(lambda: play.match.every(Prize))
    [(_, star)] = play.match.query(Prize, Position)
    return star


def test_whoever_runs_into_a_star_catches_it():
    with playing(GAME, seats=2) as play:
        star = first_star(play)
        play.put(1, star.x - 2 * CELL, star.z)
        play.hold(1, "right")
        events = play.step(ticks(0.5))
        assert [event.seat for event in events if isinstance(event, Caught)] == [1]
        assert play.scores == [1, 0]


def test_two_who_reach_a_late_star_together_both_get_three():
    with playing(GAME, seats=2, round_ticks=ticks(5)) as play:
        star = first_star(play)
        play.put(1, star.x - CELL // 2, star.z)
        play.put(2, star.x + CELL // 2, star.z)
        play.step()
        assert play.scores == [3, 3]


def test_a_hard_bot_beats_someone_who_stands_still():
    with playing(GAME, seats=["human", "hard"]) as play:
        play.step_until(lambda: play.match.over)
        assert play.match.winner == 2
