"""Each island game on its flat plate, as replays that have no arena play it."""

from copy import copy
from dataclasses import replace

import pytest

from blockbuddies.catalog import GAMES
from blockbuddies.games import castles, colordash, copycat, crumble, train
from blockbuddies.kit import (
    CELL,
    EDGE,
    Announcement,
    Body,
    Brick,
    Carrying,
    Dash,
    Plate,
    Position,
    Score,
    Stack,
    Stars,
    Swimming,
    Team,
    middle_of,
    ticks,
)
from blockbuddies.testing import playing


def on_the_plate(game, seats=2, **rules):
    earlier = GAMES[game].mode("classic").options.earlier
    return playing(GAMES[game], seats, **{**earlier, "count_in_ticks": 1, **rules})


def hop(play, seat, cell):
    play.put(seat, *middle_of(cell))
    play.press(seat, "jump")
    play.step(33)


def test_bricks_go_onto_ones_own_tower_alone():
    with on_the_plate("towers") as play:
        _, there = play.match.query(Stack, Position)[0]
        for seat, side in ((1, 300), (2, -300)):
            play.put(seat, there.x + side, there.z)
            play.of(seat, Carrying).bricks = ["sky"] * 3
        play.step(30)
        assert play.scores == [3, 0]
        assert len(play.of(2, Carrying).bricks) == 3


@pytest.mark.parametrize(("height", "lost"), [(2, 1), (10, 3), (20, 5)])
def test_a_taller_tower_loses_more_to_a_dash_and_its_bricks_can_be_taken(height, lost):
    with on_the_plate("towers", rain_ticks=ticks(300)) as play:
        tower, there = play.match.query(Stack, Position)[0]
        tower.height, rained = height, len(play.match.every(Brick))
        play.put(1, 0, 0)
        play.put(2, there.x, there.z - 2 * CELL)
        play.press(2, "use")
        play.step(20)
        assert (play.scores[0], len(play.match.every(Brick))) == (height - lost, rained + lost)


def test_a_closed_loop_fills_with_the_rivals_tiles_in_it():
    with on_the_plate("paint") as play:
        for seat, cell in ((2, (7, 7)), (2, (0, 0))):
            play.put(seat, *middle_of(cell))
            play.step()
        before = play.scores
        for cell in ((x, z) for x in range(5, 10) for z in range(5, 10) if {x, z} & {5, 9}):
            play.put(1, *middle_of(cell))
            play.step()
        assert play.scores == [before[0] + 25, before[1] - 1]


def test_a_landing_splashes_and_then_must_recharge():
    with on_the_plate("paint") as play:
        hop(play, 1, (7, 7))
        assert play.scores[0] == 1 + 9
        hop(play, 1, (7, 0))
        assert play.scores[0] == 1 + 9 + 1


def test_whoever_stands_still_on_crumble_falls_stops_scoring_and_can_lob():
    with on_the_plate("crumble", seats=3) as play:
        for seat in (2, 3):
            play.of(seat, Position).y = 60 * CELL  # out of harm's way
        play.step_until(lambda: play.match.every(Swimming))
        assert play.match.ticks < ticks(5)
        fallen = play.scores[0]
        for seat in (2, 3):
            play.of(seat, Position).y = 900 * CELL
        play.step(ticks(2))
        play.hold(1, "use")
        play.step()
        assert play.scores[0] == fallen < play.scores[1]
        assert [brick.thrower for brick in play.match.every(Brick)] == [1]


def test_crumble_has_three_rounds_and_everyone_starts_each():
    with on_the_plate("crumble") as play:
        for number in (2, 3):
            play.step_until(lambda number=number: play.match.the(crumble.Heat).number == number)
            assert not play.match.every(Swimming)
        play.step(ticks(10))
        assert play.match.over


def test_only_those_on_the_called_color_score_and_the_rest_come_back():
    with on_the_plate("colordash") as play:
        play.step_until(lambda: play.match.the(Announcement).paint)
        tiles, called = play.match.the(Plate).tiles, play.match.the(Announcement).paint
        play.put(1, *middle_of(next(cell for cell in tiles if tiles[cell].paint == called)))
        play.put(2, *middle_of(next(cell for cell in tiles if tiles[cell].paint not in ("", called))))
        play.step_until(lambda: play.match.the(colordash.Caller).age == 0)
        assert (play.scores, len(play.match.every(Swimming))) == ([1, 0], 1)
        play.step()
        assert not play.match.every(Swimming)


def test_a_charged_shove_goes_further():
    def thrown(charge):
        with on_the_plate("sumo") as play:
            play.put(1, 0, -4 * CELL)
            play.put(2, 0, -2 * CELL)
            play.hold(1, "use")
            play.step(charge)
            assert not play.of(1, Dash).ticks_left
            play.release(1, "use")
            play.step(50)
            return play.of(2, Position).z + 2 * CELL

    assert thrown(60) > thrown(1) * 3 // 2 > CELL


def test_a_ring_out_scores_and_makes_the_loser_heavier():
    with on_the_plate("sumo") as play:
        play.put(1, 0, 2 * CELL)
        play.put(2, 0, 4 * CELL)
        play.press(1, "use")
        play.step(70)
        assert play.scores == [2, 0]
        assert play.of(2, Body).weight > play.of(1, Body).weight


@pytest.mark.parametrize("game", ["sumo", "paint"])
def test_points_go_to_the_seat_in_whatever_order_the_buddies_were_made(game):
    def scores(order):
        twin, mode = copy(GAMES[game]), GAMES[game].mode("classic")
        twin.modes = {"classic": replace(mode, spawn=lambda *given: order(list(mode.spawn(*given))))}
        with playing(twin, count_in_ticks=1, arena=None) as play:
            play.put(1, 0, 2 * CELL)
            play.put(2, 0, 4 * CELL)
            play.press(1, "use")
            play.step(70)
            return play.scores

    assert scores(reversed) == scores(list) != scores(list)[::-1]


def test_a_right_pattern_beats_a_fast_wrong_one():
    with on_the_plate("copycat") as play:
        pattern = play.match.the(copycat.Pattern)
        play.step_until(lambda: pattern.stage == "copy")
        assert not any(tile.seat for tile in play.match.the(Plate).tiles.values())
        wrong = next(spot for spot in copycat.SPOTS if spot not in pattern.spots)
        for spot in (wrong, *pattern.spots):
            hop(play, 2, play.of(2, copycat.Plot).middles[spot])
        for spot in (wrong, wrong, *pattern.spots):  # a second landing mends a slip
            hop(play, 1, play.of(1, copycat.Plot).middles[spot])
        play.step_until(lambda: pattern.stage == "mark")
        assert play.scores == [5, 1]


def throw(play, seat):
    play.put(seat, castles.SIDE_OF_TEAM[play.of(seat, Team)] * 2 * CELL, 0)
    play.of(seat, Carrying).bricks = ["sky"]
    play.press(seat, "use")
    play.step(50)


def test_nobody_throws_before_the_horn_and_a_wall_takes_the_hit():
    with on_the_plate("castles", scatter=1) as play:
        throw(play, 1)
        assert play.of(1, Carrying).bricks
        play.step_until(lambda: play.match.every(castles.Battle))
        side = castles.SIDE_OF_TEAM[play.of(1, Team)]
        play.put(2, -side * 3 * CELL, 7 * CELL)
        wall = next(wall for wall, at in play.match.query(Stack, Position) if at.x * side < 0 and at.z == 0)
        wall.height = 1
        throw(play, 1)
        assert (wall.height, play.scores) == (0, [0, 0])
        throw(play, 1)
        assert play.scores == [1, 0]


def test_the_smaller_team_throws_twins_and_a_team_shares_its_score():
    with on_the_plate("castles", seats=3, scatter=1, build_percent=1, outnumbered_percent=99) as play:
        play.step_until(lambda: play.match.every(castles.Battle))
        sides = [castles.SIDE_OF_TEAM[team] for team in play.match.every(Team)]
        alone, paired, _ = sorted((1, 2, 3), key=lambda seat: sides.count(sides[seat - 1]))
        for thrower in (alone, paired):
            for seat in (1, 2, 3):
                play.put(seat, sides[seat - 1] * (2 + seat) * CELL, 7 * CELL)
            throw(play, thrower)
        assert play.scores == [2 if seat == alone else 1 for seat in (1, 2, 3)]


def test_a_boost_adds_free_bricks_to_a_tower():
    with on_the_plate("towers", seats=3, boosts=(0, 1, 2)) as play:
        for seat, (_, there) in enumerate(play.match.query(Stack, Position), start=1):
            play.put(seat, there.x + 300, there.z)
            play.of(seat, Carrying).bricks = ["sky"] * 8
        play.step(70)
        assert play.scores == [8, 9, 10]


def test_a_boost_widens_the_brush():
    with on_the_plate("paint", boosts=(0, 2)) as play:
        before = play.scores
        play.put(1, *middle_of((7, 7)))
        play.put(2, *middle_of((1, 1)))
        play.step()
        assert play.scores[0] == before[0] + 1 < play.scores[1] - before[1] + before[0]


def test_a_boost_bounces_a_buddy_out_of_the_water_only_so_often():
    with on_the_plate("colordash", seats=3, boosts=(0, 1, 2), first_run_ticks=ticks(60)) as play:
        for swimmers in ([1], [1, 2], [1, 2, 3]):
            for seat in (1, 2, 3):
                play.put(seat, EDGE + CELL, seat * CELL)
            play.step(40)
            assert [score.seat for score, _ in play.match.query(Score, Swimming)] == swimmers


def test_a_carried_brick_mends_a_gap_and_a_gap_that_is_left_costs_a_wagon():
    with on_the_plate("train") as play:
        play.step_until(lambda: play.match.every(train.Gap))
        [(gap, there)] = play.match.query(train.Gap, Position)
        play.put(1, there.x * 5 // 6, there.z * 5 // 6)
        play.of(1, Carrying).bricks = ["sky"]
        play.step()
        assert play.match.the(Plate).solid(play.match.the(train.Track).cells[gap.index])
        play.step_until(lambda: play.match.the(Stars).count < 3)
        assert len(play.match.every(train.Car)) == 3
