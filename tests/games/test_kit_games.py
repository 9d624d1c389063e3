"""Games as other authors write them, which must end and pay the right players."""

import json

import esper
import pytest

from blockbuddies import kit
from blockbuddies.cli import main
from blockbuddies.systems import timer
from blockbuddies.testing import playing


class Still(kit.IslandBot):
    def decide(self, match, me):
        return None


class PaySeatOne(kit.System):
    def process(self, tick):
        for score in kit.every(kit.Score):
            score.points += score.seat == 1


def backwards(rules, seats, dice):
    yield [kit.Plate()]
    for seat in range(seats, 0, -1):
        yield kit.buddy(seat, seat * kit.CELL * 2, 0)


def game_with(*systems, id="odd"):
    return kit.island_game(
        id, "Odd", goal="Win.", rules=kit.IslandRules, spawn=backwards, systems=lambda _: systems, bot=Still
    )


def finished(game):
    """Its match, after it has ended or gone on for too long."""
    with playing(game, ["easy"] * 3, round_ticks=100, count_in_ticks=1) as play:
        play.step(500)
        return play.match


def test_scores_and_places_follow_the_seat_and_not_the_order_of_spawning():
    game = game_with(PaySeatOne())
    with playing(game, 3, round_ticks=100, count_in_ticks=1) as play:
        play.step(100)
        report = game.mode("classic").report(play.match)
        assert game.mode("classic").result_of(play.match) == play.scores == [100, 0, 0]
    assert (report["winner"], report["scores"], report["places"]) == (1, [100, 0, 0], [1, 2, 2])


@pytest.mark.parametrize(
    "forge",
    [
        lambda clock: setattr(clock, "length", clock.elapsed),
        lambda clock: setattr(clock, "length", 0),
        lambda clock: setattr(clock, "elapsed", clock.length),
        lambda clock: setattr(clock, "elapsed", clock.length + 7),
    ],
)
def test_a_game_that_moves_the_clock_to_its_end_ends(forge):
    class EndEarly(kit.System):
        def process(self, tick):
            if tick.number == 20:
                forge(kit.the(kit.Clock))

    match = finished(game_with(PaySeatOne(), EndEarly()))
    assert (match.ticks, match.winner) == (21, 1)


def test_so_does_one_that_says_so():
    class EndEarly(kit.System):
        def process(self, tick):
            if tick.number == 20:
                kit.end_match(tick)

    match = finished(game_with(PaySeatOne(), EndEarly()))
    assert (match.ticks, match.winner) == (21, 1)


def test_so_does_one_that_keeps_putting_it_back(monkeypatch):
    class Rewind(kit.System):
        def process(self, tick):
            kit.the(kit.Clock).elapsed = 1

    monkeypatch.setattr(timer, "LONGEST_MATCH_TICKS", 300)
    match = finished(game_with(Rewind()))
    assert (match.over, match.ticks) == (True, 300)


def test_a_team_that_wins_is_named(capsys):
    arguments = ["simulate", "castles", "--seats", "hard,human,hard,human", "--matches", "2"]
    assert main([*arguments, "--json"]) == 0
    reports = list(map(json.loads, capsys.readouterr().out.splitlines()))
    for report in reports:
        best = [seat for seat, score in enumerate(report["scores"], 1) if score == max(report["scores"])]
        assert (report["winner"], report["winners"], len(best)) == (None, best, 2)
    assert main(arguments) == 0
    *lines, tally = capsys.readouterr().out.splitlines()
    for line, report in zip(lines, reports, strict=True):
        assert "P{} and P{} win,".format(*report["winners"]) in line
    assert tally.endswith(" 0 drawn (in 2 the win was shared, and counts for each winner)")


def test_a_seat_with_no_body_plays_and_wins():
    class TakeBody(kit.System):
        def start(self):
            [entity] = (entity for entity, seat in kit.entities(kit.Seat) if seat.number == 1)
            for kind in (kit.Position, kit.Velocity, kit.Body, kit.Dash):
                esper.remove_component(entity, kind)

        def process(self, tick):
            pass

    match = finished(game_with(TakeBody(), PaySeatOne()))
    assert match.winner == 1


def test_a_query_leaves_out_and_has_optional_parts_and_follows_changes():
    first, second, third = seats = [kit.Seat(number) for number in (1, 2, 3)]
    with kit.Match([[first, kit.Swimming()], [second, kit.Boost(1)], [third]], []) as match:
        asked = (kit.Seat, kit.maybe(kit.Boost))
        assert match.query(*asked, without=kit.Swimming) == [(second, kit.Boost(1)), (third, None)]
        assert kit.entities(kit.Seat, without=(kit.Swimming, kit.Boost)) == [(3, third)]
        esper.add_component(3, esper.remove_component(1, kit.Swimming))
        assert match.query(*asked, without=kit.Swimming) == [(first, None), (second, kit.Boost(1))]
        with kit.Match([[third]], []) as other:
            assert (other.every(kit.Seat), match.every(kit.Seat)) == ([third], seats)
