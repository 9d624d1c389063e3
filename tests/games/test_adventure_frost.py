"""The second island's toys, each in a small level of its own."""

from contextlib import contextmanager
from itertools import product
from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import shipped
from blockbuddies.games.adventure.parts import Coin, Script
from blockbuddies.kit import CELL, Plate, Position, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox.frost import boulders, common, ice, penguins, snowballs, snowman, walls, wind
from blockbuddies.toybox.parts import Built, Hint, Spot

KEY = {
    "c": {"mark": "checkpoint brick"},
    "-": {"mark": "ice"},
    "h": {"mark": "ice hint", "facing": "right"},
    "p": {"ground": "berry", "mark": "ice switch"},
    "#": {"stack": ["stone"] * 2},
    "X": {"stack": ["berry"] * 4, "mark": "icewall gold"},
    "J": {"mark": "igloo", "facing": "right"},
    "f": {"ground": "berry", "mark": "fish"},
    ">": {"mark": "chute", "facing": "right"},
    "C": {"mark": "cloud", "facing": "right"},
    "m": {"ground": "berry", "mark": "campfire"},
    "S": {"ground": "berry", "mark": "snowman"},
}
GUST = wind.CALM_TICKS + wind.GUST_TICKS


@contextmanager
def level(*rows, seats=1, raised=0):
    """Seat 1 starts with a brick."""
    high = "\n".join(str(raised) * len(row) for row in rows)
    course = {"name": "Yard", "map": "\n".join(rows), "heights": high, "key": KEY}
    with playing(ADVENTURE, seats, course=course, present=list(range(1, seats + 1))) as play:
        yield play


def cell(play, column, row=1):
    return play.match.the(Script).level.cell(column, row)


def stand(play, column, row=1, seat=1):
    at = play.of(seat, Position)
    at.x, at.z, at.y = play.match.the(Plate).top_of(cell(play, column, row))
    play.step(2)


def tap(play, *buttons):
    for button in buttons:
        play.press(1, button)
        play.step(3)


def use(play, column, row, way):
    stand(play, column, row)
    tap(play, way, "use")


def heights(play, *columns, row=1):
    tops = (play.match.the(Plate).height(cell(play, each, row)) for each in columns)
    return [None if y is None else y // CELL for y in tops]


def run_onto_ice(play):
    play.hold(1, "right")
    play.step_until(lambda: play.has(1, ice.OnIce))
    play.release(1, "right")


def test_a_slide_cannot_be_steered_even_in_a_jump_and_ends_at_a_wall():
    with level("c-------#", ".--------") as play:
        run_onto_ice(play)
        play.hold(1, "back")
        tap(play, "jump")
        play.step_until(lambda: not play.of(1, ice.OnIce).way)
        assert play.of(1, Position).cell == cell(play, 8)


def test_a_brick_is_a_brake_and_a_tap_turns_where_a_hold_pushes_off():
    with level("c--------") as play:
        run_onto_ice(play)
        play.step_until(lambda: play.of(1, Position).cell == cell(play, 4))
        tap(play, "use")
        play.step(30)
        tap(play, "left")
        assert (play.of(1, Position).cell, play.of(1, ice.OnIce).way) == (cell(play, 4), None)
        play.hold(1, "left")
        play.step_until(lambda: not play.has(1, ice.OnIce))
        assert play.of(1, Position).cell == cell(play, 1)


def test_a_slide_slows_before_a_hint_so_that_a_late_press_still_brakes_there():
    with level("c---h----") as play:
        run_onto_ice(play)
        play.step_until(lambda: play.of(1, Position).cell == cell(play, 5))
        play.step(ticks(1))
        tap(play, "use")
        assert heights(play, 6) == [1]


@pytest.mark.parametrize(("floor", "left"), [("-", 0), ("p", 1)])
def test_a_fall_brings_back_a_brake_but_not_a_weight(floor, left):
    with level(f"c{floor}~~") as play:
        use(play, 1, 1, "right")
        assert len(play.match.every(Built)) == 1
        stand(play, 4)
        play.step(ticks(1))
        assert (len(play.match.every(Built)), len(play.of(1, kit.Carrying).bricks)) == (left, 1 - left)


def test_friends_who_meet_on_ice_slide_past_each_other():
    with level("c------.", seats=2) as play:
        stand(play, 8, seat=2)
        play.hold(2, "left")
        run_onto_ice(play)
        play.step(70)
        assert play.of(1, Position).x > play.of(2, Position).x + 3 * CELL


def test_a_penguin_follows_its_trail_round_a_brick_to_a_fish_and_the_wall_drops_its_gold():
    with level("c..f.X", "J.....", "......") as play:
        play.step(ticks(2))
        assert heights(play, 6) == [4]
        use(play, 5, 3, "forward")
        trail = {at.cell: mark.way for mark, at in play.match.query(penguins.TrailMark, Position)}
        assert trail == {cell(play, 2, 2): (1, 0), cell(play, 3, 2): (1, 0), cell(play, 4, 2): (0, -1)}
        play.step(ticks(4))
        assert heights(play, 6) == [0]
        assert [at.y for _, at in play.match.query(Coin, Position)] == [0]


def test_a_wall_needs_every_lock_of_its_paint():
    with level("c.f..X", "J.f...") as play:
        play.step(ticks(2))
        assert (len(play.match.every(penguins.Fish)), heights(play, 6)) == (1, [4])


@pytest.mark.parametrize("number", [7, 8, 10])
def test_no_shipped_penguin_gets_anywhere_without_bricks(number):
    plate = shipped(number).terrain()
    list(penguins.things_on(plate))  # which makes the igloos solid
    goals = {each.cell for each in plate.marked("fish")}
    for x, z in (each.cell for each in plate.marked("snowman")):
        goals |= set(product((x - 1, x, x + 1), (z - 1, z, z + 1)))
    for igloo in plate.marked("igloo"):
        assert not goals & {common.beside(*each) for each in penguins.trail_from(plate, igloo, set())}


@pytest.mark.parametrize("raised", [0, 2])
def test_snowballs_pile_up_behind_a_brick_as_stairs_which_go_when_it_does(raised):
    with level(">......#", "c.......", raised=raised) as play:
        play.step(ticks(3))
        assert not play.match.every(snowballs.Drift)
        use(play, 7, 2, "forward")
        play.step(6 * snowballs.PERIOD)
        assert heights(play, 2, 3, 4, 5, 6) == [raised + each for each in (1, 1, 2, 2, 3)]
        tap(play, "use")
        play.step(5)
        assert heights(play, 2, 3, 4, 5, 6) == [raised] * 5


def test_a_chute_hurries_once_its_lane_is_dammed():
    with level(">......#", "c.......") as play:
        use(play, 7, 2, "forward")
        play.step_until(lambda: play.match.every(snowballs.Drift))
        play.step(2 * snowballs.PERIOD)
        assert len(play.match.every(snowballs.Drift)) == 5


def test_on_water_they_make_a_bridge():
    with level(">~~~~c") as play:
        stand(play, 6)
        play.hold(1, "left")
        play.step()
        play.release(1, "left")
        tap(play, "use")
        play.step(5 * snowballs.PERIOD)
        assert heights(play, 2, 3, 4, 5) == [0] * 4


@pytest.mark.parametrize("sheltered", [False, True])
def test_a_gust_moves_a_buddy_and_keeps_a_fire_down_unless_a_brick_is_upwind(sheltered):
    with level("C....m.#", "........", "c......X") as play:
        stand(play, 4)
        tap(play, "left", *["use"] * sheltered)
        play.step(GUST + wind.CALM_TICKS)
        assert play.of(1, Position).cell == cell(play, 4 if sheltered else 7)
        assert heights(play, 8, row=3) == [0 if sheltered else 4]


@pytest.mark.parametrize("sheltered", [False, True])
def test_the_snowmans_boulder_comes_down_a_buddys_lane_unless_a_brick_stops_it(sheltered):
    with level("S......", ".......", ".......", "c......", raised=1) as play:
        stand(play, 5, 4)
        play.step_until(lambda: play.match.every(boulders.Boulder))
        lane = {at.cell for _, at in play.match.query(boulders.LaneMark, Position)}
        assert lane == {cell(play, 5, row) for row in (1, 2, 3, 4)}
        tap(play, "forward", *["use"] * sheltered)
        events = play.step_until(lambda: not play.match.every(boulders.Boulder))
        assert len(play.match.every(Built)) == sheltered
        assert any(isinstance(each, kit.Shoved) for each in events) != sheltered


def test_three_penguins_beat_the_snowman_and_the_first_ends_his_hint():
    with level("..J.S.", "..h...", "c....X", raised=1) as play:
        assert play.match.every(Hint)
        play.step_until(lambda: play.match.the(snowman.Snowman).stage == snowman.BOSS_HITS)
        assert (heights(play, 6, row=3), play.match.every(Hint)) == ([5], [])
        play.step(ticks(4))
        assert heights(play, 6, row=3) == [1]


def test_the_snowman_hides_behind_a_moat_and_then_a_gale_and_each_goes_with_his_next_hit():
    with level("J....S", "......", "......", ".....c", "......") as play:
        boss = play.match.the(snowman.Snowman)
        play.step(ticks(4))
        assert (boss.stage, heights(play, 3, 4, 5), play.match.every(wind.Cloud)) == (2, [0, None, 0], [])
        use(play, 3, 1, "right")
        play.step_until(lambda: boss.stage == 3 and not boss.hopping)
        assert play.match.every(wind.Cloud)
        assert (heights(play, 4), play.match.every(Built)) == ([0], [])
        play.step(ticks(2))
        assert (play.match.every(wind.Cloud), play.match.every(wind.Streak)) == ([], [])


def test_a_fish_and_a_campfire_wear_the_symbol_of_their_paint():
    with level("c.f.m") as play:
        play.step()
        looks = [look.shape for _, look in play.match.query(walls.Lock, kit.Appearance)]
        assert [shape.boxes[-1].turn for shape in looks] == [(0, 0, -45)] * 2  # a diamond


@pytest.mark.parametrize("seed", range(4))
def test_toys_that_are_strewn_about_with_no_plan_keep_going(seed):
    chance = Random(seed)
    letters = chance.choices([*sorted(KEY.keys() - {"c"}), *"....~"], k=47)
    rows = ["".join(["c", *letters][start : start + 12]) for start in range(0, 48, 12)]
    with level(*rows, raised=seed % 2) as play:
        for _ in range(60):
            chance.choice((play.hold, play.release))(1, chance.choice(("right", "back", "jump", "use")))
            play.step(8)
        assert len(play.match.every(Spot)) == 1
