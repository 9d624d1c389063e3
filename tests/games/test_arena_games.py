"""What each island game does in its arenas."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies.catalog import GAMES, ISLAND_GAMES
from blockbuddies.components.island import Toppling
from blockbuddies.games import castles, colordash, copycat, crumble, paint, sumo, train
from blockbuddies.kit import (
    CELL,
    EDGE,
    Announcement,
    Brick,
    Carrying,
    Exploded,
    Plate,
    Position,
    Score,
    Shoved,
    Stack,
    Stars,
    Swimming,
    Team,
    Tick,
    middle_of,
    ticks,
)
from blockbuddies.testing import playing
from tests.helpers import sample_size

NO_RAIN = {"rain_ticks": ticks(300)}


def in_arena(game, seats=2, arena=0, **rules):
    """In the arena with that index, with no items."""
    name = GAMES[game].mode("classic").options.arena_names[arena]
    return playing(GAMES[game], seats, arena=name, count_in_ticks=1, item_ticks=0, **rules)


def hop(play, seat, cell):
    play.put(seat, *middle_of(cell))
    play.press(seat, "jump")
    play.step(33)


def tip_the_first_tower(play, height):
    """Seat 2 dashes into it from behind."""
    tower, there = play.match.query(Stack, Position)[0]
    there.x, there.z, tower.height = 0, -5 * CELL, height
    play.put(2, 0, -7 * CELL)
    play.press(2, "use")
    play.step(12)
    return tower, *play.match.every(Toppling)


def test_a_tower_falls_across_the_arena_onto_whoever_is_there_and_leaves_its_bricks():
    with in_arena("towers", seats=4, **NO_RAIN) as play:
        rained, (tower, top) = len(play.match.every(Brick)), tip_the_first_tower(play, 20)
        assert (tower.height, top.bricks, top.way[0], len(play.match.every(Brick))) == (13, 7, 0, rained)
        play.put(3, 0, -5 * CELL + top.way[1])
        play.put(4, 2 * CELL, -5 * CELL + top.way[1])
        hit = [(each.seat, each.by) for each in play.step(top.length) if isinstance(each, Shoved)]
        assert (hit, len(play.match.every(Brick))) == ([(3, 2)], rained + 7)


def test_a_falling_tower_topples_the_next():
    with in_arena("towers", seats=3, **NO_RAIN) as play:
        other, there = play.match.query(Stack, Position)[2]
        other.height, there.x, there.z = 10, 0, 0
        _, top = tip_the_first_tower(play, 20)
        play.step(top.length)
        assert (other.height, [each.seat for each in play.match.every(Toppling)]) == (6, [3])


def test_a_grab_that_misses_keeps_the_load():
    with in_arena("towers", **NO_RAIN) as play:
        play.put(1, 0, 7 * CELL)
        play.of(1, Carrying).bricks = ["sky"] * 2
        play.press(1, "use")
        play.step(20)
        assert (len(play.of(1, Carrying).bricks), play.of(1, Position).z) == (2, 7 * CELL)


def test_bricks_count_double_in_the_last_ten_seconds():
    with in_arena("towers", round_ticks=ticks(9)) as play:
        play.of(1, Carrying).bricks = ["sky"] * 3
        play.step(30)
        assert (play.scores[0], play.match.the(Announcement).text) == (6, "Bricks count double!")


def test_paint_goes_on_top_and_a_leap_from_a_height_splashes_wider():
    def gained(start):
        with in_arena("paint") as play:
            play.put(2, *middle_of((14, 1)))
            play.put(1, *middle_of(start))
            play.step(2)
            assert play.match.the(Plate).floor(start).seat == 1
            before = play.scores[0]
            play.press(1, "jump")
            play.step(10)
            at = play.of(1, Position)
            at.x, at.z = middle_of((8, 12))
            play.step(40)
            return play.scores[0] - before

    assert (gained((4, 7)), gained((4, 4))) == (9, 21)


def test_a_crumbling_floor_drops_a_buddy_to_the_next_which_pays_less():
    with in_arena("crumble", rot_ticks=ticks(300)) as play:
        play.put(1, *middle_of((7, 7)))
        pay = {}
        while not play.match.query(Score, Swimming) or play.match.query(Score, Swimming)[0][0].seat != 1:
            before, height = play.scores[0], play.match.the(Plate).height((7, 7))
            play.step()
            if play.scores[0] > before and height == play.match.the(Plate).height((7, 7)) is not None:
                pay[height] = play.scores[0] - before
        assert pay == {2 * CELL: 3, CELL: 2, 0: 1}


@pytest.mark.parametrize(("lobs", "most"), [(True, ticks(3)), (False, ticks(6.5))])
def test_a_swimmer_is_soon_back_and_sooner_for_a_hit(lobs, most):
    with in_arena("crumble", first_crack_ticks=ticks(60), last_crack_ticks=ticks(60)) as play:
        play.put(1, 9 * CELL, 0)
        play.put(2, *middle_of((14, 7)))
        play.step_until(lambda: play.match.every(Swimming))
        began = play.match.ticks
        while play.match.every(Swimming):
            play.hold(1, *["use"] * lobs)
            play.step()
        assert most - ticks(1) < play.match.ticks - began < most
        assert not play.match.every(crumble.Castaway)


def until_a_trick(play, trick):
    caller = play.match.the(colordash.Caller)
    play.step_until(lambda: caller.trick == trick and caller.age == colordash.LOOK_TICKS)
    return caller, play.match.the(Announcement), play.match.the(Plate)


def standing_paints(play):
    play.step_until(lambda: sum(not tile.hole for tile in play.match.the(Plate).tiles.values()) < 60)
    return {tile.paint for tile in play.match.the(Plate).tiles.values() if not tile.hole}


def test_a_crossed_call_sinks_the_color_that_it_names():
    with in_arena("colordash", trick_percent=100) as play:
        caller, call, _ = until_a_trick(play, "not")
        assert (call.crossed, call.text[:4]) == (True, "Not ")
        assert standing_paints(play) == {caller.paint} != {call.paint}


def test_a_switched_call_ends_on_the_safe_color():
    with in_arena("colordash", trick_percent=100) as play:
        _, call, _ = until_a_trick(play, "switch")
        first = call.paint
        assert standing_paints(play) == {call.paint} != {first}


def test_a_slide_moves_the_colors_by_a_patch():
    with in_arena("colordash", trick_percent=100) as play:
        _, _, plate = until_a_trick(play, "slide")
        before = [plate.tiles[x, 7].paint for x in range(1, 15)]
        play.step(colordash.TRICK_TICKS)
        assert [plate.tiles[x, 7].paint for x in range(1, 15)] == before[-2:] + before[:-2] != before


def test_the_star_pays_double():
    with in_arena("colordash") as play:
        play.step_until(lambda: play.match.every(colordash.Prize))
        [(_, star)], plate, called = (
            play.match.query(colordash.Prize, Position),
            play.match.the(Plate),
            play.match.the(Announcement).paint,
        )
        safe = (Position(*middle_of(cell)) for cell, tile in plate.tiles.items() if tile.paint == called)
        elsewhere = max(safe, key=star.distance_to)
        play.put(1, star.x, star.z)
        play.put(2, elsewhere.x, elsewhere.z)
        play.step_until(lambda: play.match.the(colordash.Caller).age == 0)
        assert play.scores == [2, 1]


def test_in_sumo_the_nearest_to_the_star_scores_and_a_slip_pays_nobody():
    with in_arena("sumo", seats=3) as play:
        [(_, star)] = play.match.query(sumo.GoldCircle, Position)
        play.put(1, star.x, star.z)
        play.put(2, star.x - CELL * (1 if star.x > 0 else -1), star.z)
        play.put(3, 9 * CELL, 0)
        play.step(ticks(1.6))
        assert (play.scores, len(play.match.every(Swimming))) == ([1, 0, 0], 1)


def test_copy_cats_share_pads_and_see_each_others_guesses_and_a_shove_undoes_one():
    with in_arena("copycat") as play:
        pattern, plate = play.match.the(copycat.Pattern), play.match.the(Plate)
        assert len(play.match.every(copycat.Cat)) == len(pattern.spots) == 2
        play.step_until(lambda: pattern.stage == "copy")
        x, z = play.of(1, copycat.Plot).middles[pattern.spots[0]]

        def marks():
            return {plate.floor((x + dx, z + dz)).seat for dx, dz in copycat.RIM}

        hop(play, 1, (x, z - 1))
        hop(play, 2, (x, z + 1))
        assert (marks(), play.match.every(copycat.Cat)) == ({1, 2}, [])
        play.press(1, "use")
        play.step(60)
        assert marks() == {0, 1}
        play.step_until(lambda: pattern.stage == "mark")
        assert play.scores == [1, 0]


@pytest.mark.parametrize(("arena", "z", "points"), [(0, 0, 1), (1, 0, 1), (2, 0, 0), (2, 3 * CELL, 1)])
def test_a_throw_reaches_a_flag_on_a_hill_but_not_through_a_pillar(arena, z, points):
    with in_arena("castles", arena=arena, scatter=1, build_percent=1, **NO_RAIN) as play:
        play.step_until(lambda: play.match.every(castles.Battle))
        side, flag = castles.SIDE_OF_TEAM[play.of(1, Team)], play.match.query(castles.Flag, Position)[0][1]
        play.put(2, -side * 3 * CELL, 6 * CELL)
        play.put(1, side * 5 * CELL // 2, flag.z + z)
        play.of(1, Carrying).bricks = ["sky"]
        play.press(1, "use")
        play.step(60)
        assert play.scores == [points, 0]


def test_castles_still_have_walls_with_fifteen_seconds_left():
    with playing(GAMES["castles"], ["normal"] * 4) as play:
        play.step_until(lambda: play.match.ticks == ticks(52))
        assert sum(bool(wall.height) for wall in play.match.every(Stack)) >= 5


@pytest.mark.parametrize("arena", range(3))
def test_the_train_keeps_to_the_whole_of_its_track(arena):
    with in_arena("train", arena=arena, gap_ticks=ticks(300), wear=(0, 0, 0), first_speed=60) as play:
        rails, passed = (
            {cell for cell, tile in play.match.the(Plate).tiles.items() if tile == train.PLANK},
            set(),
        )
        for _ in range(400):
            play.step()
            passed.add(play.match.query(train.Car, Position)[0][1].cell)
        assert passed == rails


@pytest.mark.parametrize(
    ("kind", "seats", "stars"), [("human", 3, {0}), ("easy", 4, {1, 2, 3}), ("hard", 3, {3})]
)
def test_idle_players_earn_no_star_and_beginners_some(kind, seats, stars):
    with playing(GAMES["train"], [kind] * seats) as play:
        play.step_until(lambda: play.match.over)
        assert play.match.the(Stars).count in stars
        assert play.match.winner is None


def test_a_bomb_paints_for_whoever_threw_it():
    with in_arena("paint") as play:
        before = play.scores
        paint.PaintBlasts().process(Tick(events=[Exploded(2, *middle_of((7, 7)), 2 * CELL)]))
        assert play.scores == [before[0], before[1] + 21]


@pytest.mark.parametrize("game", [game.id for game in ISLAND_GAMES])
@settings(max_examples=sample_size(6, thorough=60))
@given(seats=st.integers(2, 8), chance=st.randoms(use_true_random=False), seed=st.integers(0, 99))
def test_any_mashing_in_any_arena_and_twist_ends_in_time_with_everyone_near(game, seats, chance, seed):
    options = GAMES[game].mode("classic").options
    names, twists = options.arena_names, [twist.id for twist in options.twists] or [""]
    venue = options.rules_with(names[seed % len(names)] if names else "", chance.choice(twists))
    seats = min(GAMES[game].mode("classic").seats, key=lambda count: abs(count - seats))
    buttons = sorted(action[1:] for action in GAMES[game].actions if action[0] == "+")
    items = ({"item_ticks": 30} if names else {}) | ({"golden_ticks": 0} if game == "ball" else {})
    with playing(GAMES[game], seats, seed=seed, round_ticks=ticks(12), **items, **venue) as play:
        script = [
            (chance.choice([play.hold, play.release]), chance.randint(1, seats), chance.choice(buttons))
            for _ in range(97)
        ]
        length = play.match.ticks + ticks(12)
        near = max(3 * EDGE, EDGE + GAMES[game].mode("classic").rules.widest * CELL // 2)
        while not play.match.over:
            act, seat, button = script[play.match.ticks % 97]
            act(seat, button)
            play.step()
            assert all(max(abs(at.x), abs(at.z)) < near for _, at in play.match.query(Score, Position))
        assert play.match.ticks <= length
        assert min(play.scores) >= 0


def test_a_star_marks_each_hole_in_a_wall_and_a_throw_from_it_scores_and_breaks_the_castle():
    with in_arena("castles", scatter=1, build_percent=1, **NO_RAIN) as play:
        side, plate = castles.SIDE_OF_TEAM[play.of(1, Team)], play.match.the(Plate)
        for wall in play.match.every(Stack):
            wall.height = 3
        hole = [wall for wall, at in play.match.query(Stack, Position) if at.x * side < 0][1]
        hole.height, pieces = 0, sum(map(len, plate.columns.values()))
        play.step(ticks(1.2))
        [(_, star)] = play.match.query(castles.Opening, Position)
        play.put(2, -side * 3 * CELL, 6 * CELL)
        play.put(1, star.x, star.z)
        play.of(1, Carrying).bricks = ["sky"]
        play.press(1, "use")
        play.step(60)
        assert (play.scores, sum(map(len, plate.columns.values()))) == ([1, 0], pieces - 2)
        hole.height = 1
        play.step()
        assert not play.match.every(castles.Opening)
