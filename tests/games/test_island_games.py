"""Each island game on its flat plate, as replays that have no arena play it."""

from functools import partial

import pytest

from blockbuddies.components.scores import points_by_seat
from blockbuddies.games import castles, colordash, copycat, crumble, train
from blockbuddies.kit import (
    CELL,
    EDGE,
    Announcement,
    Body,
    Brick,
    Carrying,
    Dash,
    Match,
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
from tests.games import islands
from tests.games.islands import hop, of, put, run, run_until, scores
from tests.helpers import setup_of

playing = partial(islands.playing, arena=None)


def test_bricks_go_onto_ones_own_tower_alone():
    with playing("towers") as match:
        _, there = match.query(Stack, Position)[0]
        for seat, side in ((1, 300), (2, -300)):
            put(match, seat, there.x + side, there.z)
            of(match, seat, Carrying).bricks = ["sky"] * 3
        run(match, 30)
        assert scores(match) == [3, 0]
        assert len(of(match, 2, Carrying).bricks) == 3


@pytest.mark.parametrize(("height", "lost"), [(2, 1), (10, 3), (20, 5)])
def test_a_taller_tower_loses_more_to_a_dash_and_its_bricks_can_be_taken(height, lost):
    with playing("towers", rain_ticks=ticks(300)) as match:
        tower, there = match.query(Stack, Position)[0]
        tower.height, rained = height, len(match.every(Brick))
        put(match, 1, 0, 0)
        put(match, 2, there.x, there.z - 2 * CELL)
        run(match, 20, (2, "+use"), (2, "-use"))
        assert (scores(match)[0], len(match.every(Brick))) == (height - lost, rained + lost)


def test_a_closed_loop_fills_with_the_rivals_tiles_in_it():
    with playing("paint") as match:
        for seat, cell in ((2, (7, 7)), (2, (0, 0))):
            put(match, seat, *middle_of(cell))
            run(match, 1)
        before = scores(match)
        for cell in ((x, z) for x in range(5, 10) for z in range(5, 10) if {x, z} & {5, 9}):
            put(match, 1, *middle_of(cell))
            run(match, 1)
        assert scores(match) == [before[0] + 25, before[1] - 1]


def test_a_landing_splashes_and_then_must_recharge():
    with playing("paint") as match:
        hop(match, 1, (7, 7))
        assert scores(match)[0] == 1 + 9
        hop(match, 1, (7, 0))
        assert scores(match)[0] == 1 + 9 + 1


def test_whoever_stands_still_on_crumble_falls_stops_scoring_and_can_lob():
    with playing("crumble", seats=3) as match:
        for seat in (2, 3):
            of(match, seat, Position).y = 60 * CELL  # out of harm's way
        run_until(match, lambda: match.every(Swimming))
        assert match.ticks < ticks(5)
        fallen = scores(match)[0]
        for seat in (2, 3):
            of(match, seat, Position).y = 900 * CELL
        run(match, ticks(2))
        run(match, 1, (1, "+use"))
        assert scores(match)[0] == fallen < scores(match)[1]
        assert [brick.thrower for brick in match.every(Brick)] == [1]


def test_crumble_has_three_rounds_and_everyone_starts_each():
    with playing("crumble") as match:
        for number in (2, 3):
            run_until(match, lambda number=number: match.the(crumble.Heat).number == number)
            assert not match.every(Swimming)
        run(match, ticks(10))
        assert match.over


def test_only_those_on_the_called_color_score_and_the_rest_come_back():
    with playing("colordash") as match:
        run_until(match, lambda: match.the(Announcement).paint)
        tiles, called = match.the(Plate).tiles, match.the(Announcement).paint
        put(match, 1, *middle_of(next(cell for cell in tiles if tiles[cell].paint == called)))
        put(match, 2, *middle_of(next(cell for cell in tiles if tiles[cell].paint not in ("", called))))
        run_until(match, lambda: match.the(colordash.Caller).age == 0)
        assert (scores(match), len(match.every(Swimming))) == ([1, 0], 1)
        run(match, 1)
        assert not match.every(Swimming)


def test_a_charged_shove_goes_further():
    def thrown(charge):
        with playing("sumo") as match:
            put(match, 1, 0, -4 * CELL)
            put(match, 2, 0, -2 * CELL)
            run(match, charge, (1, "+use"))
            assert not of(match, 1, Dash).ticks_left
            run(match, 50, (1, "-use"))
            return of(match, 2, Position).z + 2 * CELL

    assert thrown(60) > thrown(1) * 3 // 2 > CELL


def test_a_ring_out_scores_and_makes_the_loser_heavier():
    with playing("sumo") as match:
        put(match, 1, 0, 2 * CELL)
        put(match, 2, 0, 4 * CELL)
        run(match, 70, (1, "+use"), (1, "-use"))
        assert scores(match) == [2, 0]
        assert of(match, 2, Body).weight > of(match, 1, Body).weight


@pytest.mark.parametrize("game", ["sumo", "paint"])
def test_points_go_to_the_seat_in_whatever_order_the_buddies_were_made(game):
    def play(order):
        setup = setup_of(game, ["human"] * 2, count_in_ticks=1, arena=None)
        mode = setup.declaration
        with Match(order(list(mode.spawn(setup.rules, 0, 2))), mode.systems(setup.rules), 2) as match:
            put(match, 1, 0, 2 * CELL)
            put(match, 2, 0, 4 * CELL)
            run(match, 2)
            run(match, 70, (1, "+use"), (1, "-use"))
            return points_by_seat(match)

    assert play(reversed) == play(list) != play(list)[::-1]


def test_a_right_pattern_beats_a_fast_wrong_one():
    with playing("copycat") as match:
        pattern = match.the(copycat.Pattern)
        run_until(match, lambda: pattern.stage == "copy")
        assert not any(tile.seat for tile in match.the(Plate).tiles.values())
        wrong = next(spot for spot in copycat.SPOTS if spot not in pattern.spots)
        for spot in (wrong, *pattern.spots):
            hop(match, 2, of(match, 2, copycat.Plot).middles[spot])
        for spot in (wrong, wrong, *pattern.spots):  # a second landing mends a slip
            hop(match, 1, of(match, 1, copycat.Plot).middles[spot])
        run_until(match, lambda: pattern.stage == "mark")
        assert scores(match) == [5, 1]


def throw(match, seat):
    put(match, seat, castles.SIDES[of(match, seat, Team)] * 2 * CELL, 0)
    of(match, seat, Carrying).bricks = ["sky"]
    run(match, 50, (seat, "+use"), (seat, "-use"))


def test_nobody_throws_before_the_horn_and_a_wall_takes_the_hit():
    with playing("castles", scatter=1) as match:
        throw(match, 1)
        assert of(match, 1, Carrying).bricks
        run_until(match, lambda: match.every(castles.Battle))
        side = castles.SIDES[of(match, 1, Team)]
        put(match, 2, -side * 3 * CELL, 7 * CELL)
        wall = next(wall for wall, at in match.query(Stack, Position) if at.x * side < 0 and at.z == 0)
        wall.height = 1
        throw(match, 1)
        assert (wall.height, scores(match)) == (0, [0, 0])
        throw(match, 1)
        assert scores(match) == [1, 0]


def test_the_smaller_team_throws_twins_and_a_team_shares_its_score():
    with playing("castles", seats=3, scatter=1, build_percent=1, outnumbered_percent=99) as match:
        run_until(match, lambda: match.every(castles.Battle))
        sides = [castles.SIDES[team] for team in match.every(Team)]
        alone, paired, _ = sorted((1, 2, 3), key=lambda seat: sides.count(sides[seat - 1]))
        for thrower in (alone, paired):
            for seat in (1, 2, 3):
                put(match, seat, sides[seat - 1] * (2 + seat) * CELL, 7 * CELL)
            throw(match, thrower)
        assert scores(match) == [2 if seat == alone else 1 for seat in (1, 2, 3)]


def test_a_boost_adds_free_bricks_to_a_tower():
    with playing("towers", seats=3, boosts=(0, 1, 2)) as match:
        for seat, (_, there) in enumerate(match.query(Stack, Position), start=1):
            put(match, seat, there.x + 300, there.z)
            of(match, seat, Carrying).bricks = ["sky"] * 8
        run(match, 70)
        assert scores(match) == [8, 9, 10]


def test_a_boost_widens_the_brush():
    with playing("paint", boosts=(0, 2)) as match:
        before = scores(match)
        put(match, 1, *middle_of((7, 7)))
        put(match, 2, *middle_of((1, 1)))
        run(match, 1)
        assert scores(match)[0] == before[0] + 1 < scores(match)[1] - before[1] + before[0]


def test_a_boost_bounces_a_buddy_out_of_the_water_only_so_often():
    with playing("colordash", seats=3, boosts=(0, 1, 2), first_run_ticks=ticks(60)) as match:
        for swimmers in ([1], [1, 2], [1, 2, 3]):
            for seat in (1, 2, 3):
                put(match, seat, EDGE + CELL, seat * CELL)
            run(match, 40)
            assert [score.seat for score, _ in match.query(Score, Swimming)] == swimmers


def test_a_carried_brick_mends_a_gap_and_a_gap_that_is_left_costs_a_wagon():
    with playing("train") as match:
        run_until(match, lambda: match.every(train.Gap))
        [(gap, there)] = match.query(train.Gap, Position)
        put(match, 1, there.x * 5 // 6, there.z * 5 // 6)
        of(match, 1, Carrying).bricks = ["sky"]
        run(match, 1)
        assert match.the(Plate).solid(match.the(train.Track).cells[gap.index])
        run_until(match, lambda: match.the(Stars).count < 3)
        assert len(match.every(train.Car)) == 3
