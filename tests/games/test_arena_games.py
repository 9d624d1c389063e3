"""What each island game does in its arenas."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.core.commands import Command
from blockbuddies.games import castles, colordash, copycat, crumble, paint, sumo, train
from blockbuddies.kit import (
    CELL,
    EDGE,
    Announcement,
    Brick,
    Carrying,
    Clock,
    Exploded,
    Plate,
    Position,
    Score,
    Shoved,
    Stack,
    Swimming,
    Team,
    Tick,
    Toppling,
    middle_of,
    ticks,
)
from blockbuddies.session import Live
from tests.games.islands import hop, of, playing, put, run, run_until, scores
from tests.helpers import sample_size, setup_of

NO_RAIN = {"rain_ticks": ticks(300)}


def tip_the_first_tower(match, height):
    """Seat 2 dashes into it from behind."""
    tower, there = match.query(Stack, Position)[0]
    there.x, there.z, tower.height = 0, -5 * CELL, height
    put(match, 2, 0, -7 * CELL)
    run(match, 12, (2, "+use"), (2, "-use"))
    return tower, *match.every(Toppling)


def test_a_tower_falls_across_the_arena_onto_whoever_is_there_and_leaves_its_bricks():
    with playing("towers", seats=4, **NO_RAIN) as match:
        rained, (tower, top) = len(match.every(Brick)), tip_the_first_tower(match, 20)
        assert (tower.height, top.bricks, top.way[0], len(match.every(Brick))) == (13, 7, 0, rained)
        put(match, 3, 0, -5 * CELL + top.way[1])
        put(match, 4, 2 * CELL, -5 * CELL + top.way[1])
        hit = [(each.seat, each.by) for each in run(match, top.length) if isinstance(each, Shoved)]
        assert (hit, len(match.every(Brick))) == ([(3, 2)], rained + 7)


def test_a_falling_tower_topples_the_next():
    with playing("towers", seats=3, **NO_RAIN) as match:
        other, there = match.query(Stack, Position)[2]
        other.height, there.x, there.z = 10, 0, 0
        _, top = tip_the_first_tower(match, 20)
        run(match, top.length)
        assert (other.height, [each.seat for each in match.every(Toppling)]) == (6, [3])


def test_a_grab_that_misses_keeps_the_load():
    with playing("towers", **NO_RAIN) as match:
        put(match, 1, 0, 7 * CELL)
        of(match, 1, Carrying).bricks = ["sky"] * 2
        run(match, 20, (1, "+use"), (1, "-use"))
        assert (len(of(match, 1, Carrying).bricks), of(match, 1, Position).z) == (2, 7 * CELL)


def test_bricks_count_double_in_the_last_ten_seconds():
    with playing("towers", round_ticks=ticks(9)) as match:
        of(match, 1, Carrying).bricks = ["sky"] * 3
        run(match, 30)
        assert (scores(match)[0], match.the(Announcement).text) == (6, "Bricks count double!")


def test_paint_goes_on_top_and_a_leap_from_a_height_splashes_wider():
    def gained(start):
        with playing("paint") as match:
            put(match, 2, *middle_of((14, 1)))
            put(match, 1, *middle_of(start))
            run(match, 2)
            assert match.the(Plate).floor(start).seat == 1
            before = scores(match)[0]
            run(match, 10, (1, "+jump"), (1, "-jump"))
            at = of(match, 1, Position)
            at.x, at.z = middle_of((8, 12))
            run(match, 40)
            return scores(match)[0] - before

    assert (gained((4, 7)), gained((4, 4))) == (9, 21)


def test_a_crumbling_floor_drops_a_buddy_to_the_next_which_pays_less():
    with playing("crumble", rot_ticks=ticks(300)) as match:
        put(match, 1, *middle_of((7, 7)))
        pay = {}
        while not match.query(Score, Swimming) or match.query(Score, Swimming)[0][0].seat != 1:
            before, height = scores(match)[0], match.the(Plate).height((7, 7))
            match.step()
            if scores(match)[0] > before and height == match.the(Plate).height((7, 7)) is not None:
                pay[height] = scores(match)[0] - before
        assert pay == {2 * CELL: 3, CELL: 2, 0: 1}


@pytest.mark.parametrize(("lobs", "most"), [(True, ticks(3)), (False, ticks(6.5))])
def test_a_swimmer_is_soon_back_and_sooner_for_a_hit(lobs, most):
    with playing("crumble", first_crack_ticks=ticks(60), last_crack_ticks=ticks(60)) as match:
        put(match, 1, 9 * CELL, 0)
        put(match, 2, *middle_of((14, 7)))
        run_until(match, lambda: match.every(Swimming))
        began = match.ticks
        while match.every(Swimming):
            run(match, 1, *[(1, "+use")] * lobs)
        assert most - ticks(1) < match.ticks - began < most
        assert not match.every(crumble.Castaway)


def until_a_trick(match, trick):
    caller = match.the(colordash.Caller)
    run_until(match, lambda: caller.trick == trick and caller.age == colordash.LOOK_TICKS)
    return caller, match.the(Announcement), match.the(Plate)


def standing_paints(match):
    run_until(match, lambda: sum(not tile.hole for tile in match.the(Plate).tiles.values()) < 60)
    return {tile.paint for tile in match.the(Plate).tiles.values() if not tile.hole}


def test_a_crossed_call_sinks_the_color_that_it_names():
    with playing("colordash", trick_percent=100) as match:
        caller, call, _ = until_a_trick(match, "not")
        assert (call.crossed, call.text[:4]) == (True, "Not ")
        assert standing_paints(match) == {caller.paint} != {call.paint}


def test_a_switched_call_ends_on_the_safe_color():
    with playing("colordash", trick_percent=100) as match:
        _, call, _ = until_a_trick(match, "switch")
        first = call.paint
        assert standing_paints(match) == {call.paint} != {first}


def test_a_slide_moves_the_colors_by_a_patch():
    with playing("colordash", trick_percent=100) as match:
        _, _, plate = until_a_trick(match, "slide")
        before = [plate.tiles[x, 7].paint for x in range(1, 15)]
        run(match, colordash.TRICK_TICKS)
        assert [plate.tiles[x, 7].paint for x in range(1, 15)] == before[-2:] + before[:-2] != before


def test_the_star_pays_double():
    with playing("colordash") as match:
        run_until(match, lambda: match.every(colordash.Prize))
        [(_, star)], plate, called = (
            match.query(colordash.Prize, Position),
            match.the(Plate),
            match.the(Announcement).paint,
        )
        safe = (Position(*middle_of(cell)) for cell, tile in plate.tiles.items() if tile.paint == called)
        elsewhere = max(safe, key=star.distance_to)
        put(match, 1, star.x, star.z)
        put(match, 2, elsewhere.x, elsewhere.z)
        run_until(match, lambda: match.the(colordash.Caller).age == 0)
        assert scores(match) == [2, 1]


def test_in_sumo_the_nearest_to_the_star_scores_and_a_slip_pays_nobody():
    with playing("sumo", seats=3) as match:
        [(_, star)] = match.query(sumo.GoldCircle, Position)
        put(match, 1, star.x, star.z)
        put(match, 2, star.x - CELL * (1 if star.x > 0 else -1), star.z)
        put(match, 3, 9 * CELL, 0)
        run(match, ticks(1.6))
        assert (scores(match), len(match.every(Swimming))) == ([1, 0, 0], 1)


def test_copy_cats_share_pads_and_see_each_others_guesses_and_a_shove_undoes_one():
    with playing("copycat") as match:
        pattern, plate = match.the(copycat.Pattern), match.the(Plate)
        assert len(match.every(copycat.Cat)) == len(pattern.spots) == 2
        run_until(match, lambda: pattern.stage == "copy")
        x, z = of(match, 1, copycat.Plot).middles[pattern.spots[0]]

        def marks():
            return {plate.floor((x + dx, z + dz)).seat for dx, dz in copycat.RIM}

        hop(match, 1, (x, z - 1))
        hop(match, 2, (x, z + 1))
        assert (marks(), match.every(copycat.Cat)) == ({1, 2}, [])
        run(match, 60, (1, "+use"), (1, "-use"))
        assert marks() == {0, 1}
        run_until(match, lambda: pattern.stage == "mark")
        assert scores(match) == [1, 0]


@pytest.mark.parametrize(("arena", "z", "points"), [(0, 0, 1), (1, 0, 1), (2, 0, 0), (2, 3 * CELL, 1)])
def test_a_throw_reaches_a_flag_on_a_hill_but_not_through_a_pillar(arena, z, points):
    with playing("castles", arena=arena, scatter=1, build_percent=1, **NO_RAIN) as match:
        run_until(match, lambda: match.every(castles.Battle))
        side, flag = castles.SIDES[of(match, 1, Team)], match.query(castles.Flag, Position)[0][1]
        put(match, 2, -side * 3 * CELL, 6 * CELL)
        put(match, 1, side * 5 * CELL // 2, flag.z + z)
        of(match, 1, Carrying).bricks = ["sky"]
        run(match, 60, (1, "+use"), (1, "-use"))
        assert scores(match) == [points, 0]


def test_castles_still_have_walls_with_fifteen_seconds_left():
    with Live(setup_of("castles", ["normal"] * 4)) as live:
        live.run(until_tick=ticks(52))
        assert sum(bool(wall.height) for wall in live.match.every(Stack)) >= 5


@pytest.mark.parametrize("arena", range(3))
def test_the_train_keeps_to_the_whole_of_its_track(arena):
    with playing("train", arena=arena, gap_ticks=ticks(300), wear=(0, 0, 0), first_speed=60) as match:
        rails, passed = {cell for cell, tile in match.the(Plate).tiles.items() if tile == train.PLANK}, set()
        for _ in range(400):
            match.step()
            passed.add(match.query(train.Car, Position)[0][1].cell)
        assert passed == rails


@pytest.mark.parametrize(
    ("kind", "seats", "stars"), [("human", 3, {0}), ("easy", 4, {1, 2, 3}), ("hard", 3, {3})]
)
def test_idle_players_earn_no_star_and_beginners_some(kind, seats, stars):
    with Live(setup_of("train", [kind] * seats)) as live:
        live.run()
        assert live.report()["stars"] in stars
        assert live.report()["winner"] is None


def test_a_bomb_paints_for_whoever_threw_it():
    with playing("paint") as match:
        before = scores(match)
        paint.PaintBlasts().process(Tick(events=[Exploded(2, *middle_of((7, 7)), 2 * CELL)]))
        assert scores(match) == [before[0], before[1] + 21]


@pytest.mark.parametrize("game", [game.id for game in ISLAND_GAMES])
@settings(max_examples=sample_size(6, thorough=60))
@given(seats=st.integers(2, 8), chance=st.randoms(use_true_random=False), seed=st.integers(0, 99))
def test_any_mashing_in_any_arena_and_twist_ends_in_time_with_everyone_near(game, seats, chance, seed):
    options = GAMES[game].mode("classic").options
    venue = options.rules_with(options.arena_names[seed % 3], chance.choice(options.twists).id)
    setup = setup_of(game, ["human"] * seats, seed, round_ticks=ticks(12), item_ticks=30, **venue)
    presses = sorted(setup.game.actions)
    script = [Command(chance.randint(1, seats), chance.choice(presses)) for _ in range(97)]
    with setup.start() as match:
        length = match.the(Clock).count_in + ticks(12)
        while not match.over:
            match.step([script[match.ticks % 97]])
            assert all(max(abs(at.x), abs(at.z)) < 3 * EDGE for _, at in match.query(Score, Position))
        assert match.ticks <= length + 1
        assert min(scores(match)) >= 0


def test_a_star_marks_each_hole_in_a_wall_and_a_throw_from_it_scores_and_breaks_the_castle():
    with playing("castles", scatter=1, build_percent=1, **NO_RAIN) as match:
        side, plate = castles.SIDES[of(match, 1, Team)], match.the(Plate)
        for wall in match.every(Stack):
            wall.height = 3
        hole = [wall for wall, at in match.query(Stack, Position) if at.x * side < 0][1]
        hole.height, pieces = 0, sum(map(len, plate.columns.values()))
        run(match, ticks(1.2))
        [(_, star)] = match.query(castles.Opening, Position)
        put(match, 2, -side * 3 * CELL, 6 * CELL)
        put(match, 1, star.x, star.z)
        of(match, 1, Carrying).bricks = ["sky"]
        run(match, 60, (1, "+use"), (1, "-use"))
        assert (scores(match), sum(map(len, plate.columns.values()))) == ([1, 0], pieces - 2)
        hole.height = 1
        run(match, 1)
        assert not match.every(castles.Opening)
