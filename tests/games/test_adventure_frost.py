"""The second island's toys, each in a small level of its own."""

from contextlib import contextmanager
from itertools import product

import pytest

from blockbuddies import kit
from blockbuddies.games.adventure.frost import ice, penguins, snowballs, snowman, wind
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import shipped
from blockbuddies.games.adventure.parts import Built, Coin, Script
from blockbuddies.kit import CELL, Plate, Position, ticks
from blockbuddies.testing import playing

KEY = {
    "c": {"mark": "checkpoint brick"},
    "-": {"mark": "ice"},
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
def level(*rows, seats=1):
    """Seat 1 starts with a brick."""
    course = {"name": "Yard", "map": "\n".join(rows), "key": KEY}
    with playing(ADVENTURE, seats, course=course, present=list(range(1, seats + 1))) as play:
        yield play


def cell(play, column, row=1):
    return play.match.the(Script).level.cell(column, row)


def stand(play, column, row=1, seat=1):
    play.put(seat, *kit.middle_of(cell(play, column, row)))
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
        trail = {at.cell for _, at in play.match.query(penguins.TrailDot, Position)}
        assert trail == {cell(play, *each) for each in ((2, 2), (3, 2), (4, 2), (4, 1))}
        play.step(ticks(3))
        assert heights(play, 6) == [0]
        assert [at.y for _, at in play.match.query(Coin, Position)] == [0]


def test_a_wall_needs_every_lock_of_its_paint():
    with level("c.f..X", "J.f...") as play:
        play.step(ticks(2))
        assert (len(play.match.every(penguins.Fish)), heights(play, 6)) == (1, [4])


@pytest.mark.parametrize("number", [7, 10])
def test_no_shipped_penguin_gets_anywhere_without_bricks(number):
    plate = shipped(number).terrain()
    list(penguins.things_on(plate))  # which makes the igloos solid
    goals = {each.cell for each in plate.marked("fish")}
    for x, z in (each.cell for each in plate.marked("snowman")):
        goals |= set(product((x - 1, x, x + 1), (z - 1, z, z + 1)))
    for igloo in plate.marked("igloo"):
        assert not goals & set(penguins.trail_from(plate, igloo, set()))


def test_snowballs_pile_up_behind_a_brick_as_stairs_which_go_when_it_does():
    with level(">......#", "c.......") as play:
        play.step(ticks(3))
        assert not play.match.every(snowballs.Drift)
        use(play, 7, 2, "forward")
        play.step(6 * snowballs.PERIOD)
        assert heights(play, 2, 3, 4, 5, 6) == [1, 1, 2, 2, 3]
        tap(play, "use")
        play.step(5)
        assert heights(play, 2, 3, 4, 5, 6) == [0] * 5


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


def test_the_snowmans_boulder_comes_down_a_buddys_lane_and_sweeps_a_brick_home():
    with level("S......", ".......", ".......", "c......") as play:
        use(play, 5, 4, "forward")
        play.step_until(lambda: play.match.every(snowman.Boulder))
        assert {at.cell for _, at in play.match.query(snowman.LaneMark, Position)} == {
            cell(play, 5, row) for row in (1, 2, 3, 4)
        }
        events = play.step_until(lambda: not play.match.every(snowman.Boulder))
        assert not play.match.every(Built)
        assert any(isinstance(each, kit.Shoved) for each in events)


def test_three_penguins_beat_the_snowman():
    with level("J...S.", "......", "c....X") as play:
        play.step_until(lambda: play.match.the(snowman.Snowman).stage == snowman.BOSS_HITS)
        assert heights(play, 6, row=3) == [4]
        play.step(ticks(4))
        assert heights(play, 6, row=3) == [0]
