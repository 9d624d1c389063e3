"""The toy works' belts, robots, wires, scales and giant, each in a small level of its own."""

from contextlib import contextmanager
from itertools import product

import pytest

from blockbuddies import kit
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.level import shipped
from blockbuddies.games.adventure.parts import Script
from blockbuddies.kit import CELL, Carrying, Plate, Position, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox.cables import Cable
from blockbuddies.toybox.clockwork.beams import Beam
from blockbuddies.toybox.clockwork.landings import LOOK_TICKS, Landing
from blockbuddies.toybox.clockwork.parcels import Parcel
from blockbuddies.toybox.clockwork.robots import TRAIL_TICKS, Rewound, Robot
from blockbuddies.toybox.clockwork.tin_giant import ATTACKS, Giant
from blockbuddies.toybox.clockwork.walkers import Dot, ahead_of, to_the_right
from blockbuddies.toybox.parts import Built, Hint, Holder, Switch
from blockbuddies.toybox.spans import Span
from blockbuddies.toybox.tubes import Tube

KEY = {
    "c": {"mark": "checkpoint"},
    "b": {"mark": "brick"},
    "h": {"mark": "hint", "facing": "right"},
    "F": {"mark": "goal"},
    "#": {"stack": ["stone"]},
    "p": {"ground": "berry", "mark": "switch"},
    "u": {"ground": "berry", "mark": "bridge"},
    ">": {"mark": "belt", "facing": "right"},
    "H": {"mark": "belt hatch", "facing": "right"},
    "P": {"ground": "berry", "mark": "points", "facing": "right"},
    "e": {"mark": "robot", "facing": "right"},
    "d": {"ground": "berry", "mark": "dock"},
    "B": {"mark": "battery"},
    "-": {"mark": "wire"},
    "o": {"ground": "berry", "mark": "bulb"},
    "L": {"ground": "sky", "mark": "pan", "facing": "right"},
    "R": {"ground": "sky", "mark": "pan", "facing": "left"},
    "W": {"ground": "sky", "mark": "pan weight", "facing": "left"},
    "g": {"mark": "tin_giant", "facing": "right"},
    "z": {"mark": "coil"},
}


@contextmanager
def level(rows, **more):
    """The buddy begins with every brick in hand."""
    with playing(ADVENTURE, 1, course={"name": "Toy", "map": rows, "key": KEY, **more}, present=[1]) as play:
        for marker in play.match.the(Plate).marked("brick"):
            play.put(1, *marker.place[:2])
            play.step(2)
        yield play


def cell(play, column, row=1):
    return play.match.the(Script).level.cell(column, row)


def use(play, column, row=1, way="right"):
    play.put(1, *kit.middle_of(cell(play, column, row)))
    play.step(2)
    play.press(1, way)
    play.step(3)
    play.press(1, "use")
    play.step(2)


def heights(play, *columns, row=1):
    tops = (play.match.the(Plate).height(cell(play, each, row)) for each in columns)
    return [None if y is None else y // CELL for y in tops]


def test_a_brick_rides_through_a_hatch_that_stops_a_buddy():
    with level("~~~~~~~~~ cb.>H>p.u ~~~~~~~~~") as play:
        use(play, 3, 2)
        play.hold(1, "right")
        play.step(ticks(1.5))
        assert heights(play, 7, 9, row=2) == [1, 0]
        assert play.of(1, Position).cell == cell(play, 4, 2)


def test_parcels_slide_over_each_other_to_make_a_bridge():
    with level("cbb.>~~~") as play:
        for _ in range(2):
            use(play, 4)
            play.step(ticks(1.2))
        assert heights(play, 6, 7, 8) == [0, 0, None]


def test_a_parcel_with_no_room_goes_back_to_its_spot():
    with level("cb..>#") as play:
        use(play, 4)
        play.step(5)
        assert [play.match.every(kind) for kind in (Parcel, Built, Holder)] == [[], [], []]


def test_a_parcel_can_be_called_back_on_its_way():
    with level("cb..>>>>>") as play:
        use(play, 4)
        use(play, 2)
        assert (play.match.every(Parcel), len(play.of(1, Carrying).bricks)) == ([], 1)


@pytest.mark.parametrize(("standing", "lands"), [((1, 1), (7, 1)), ((1, 2), (6, 2))])
def test_points_turn_right_while_their_switch_is_down(standing, lands):
    with level("cb..>P. p......") as play:
        use(play, 4)
        play.put(1, *kit.middle_of(cell(play, *standing)))
        play.step(ticks(1))
        assert play.match.every(Built) == [Built((cell(play, *lands), 0))]


def test_a_robot_falls_in_and_begins_again_until_a_brick_turns_it_to_its_dock():
    with level("e...~ cbd.u") as play:
        assert any(isinstance(each, Rewound) for each in play.step(ticks(2.8)))
        assert (len(play.match.every(Dot)), heights(play, 5, row=2)) == (3, [None])
        use(play, 4, 2, "forward")
        play.step(ticks(2.6))
        use(play, 4, 2, "forward")
        assert play.match.the(Robot).docked
        assert (play.match.every(Dot), heights(play, 5, row=2)) == ([], [0])


def test_a_robot_that_is_walled_in_runs_down():
    with level("c#. #e# .#.") as play:
        assert any(isinstance(each, Rewound) for each in play.step(ticks(10)))


def test_a_dock_takes_no_notice_of_a_weight():
    with level("cb.d.u") as play:
        use(play, 3)
        assert heights(play, 4, 6) == [1, None]


@pytest.mark.parametrize("gap", [".", "~"])
def test_a_bulb_is_lit_for_as_long_as_a_brick_closes_the_gap(gap):
    with level(f"B-{gap}-ou c...b.") as play:
        assert heights(play, 6) == [None]
        use(play, 3, 2, "forward")
        assert heights(play, 6) == [0]
        use(play, 3, 2, "forward")
        assert heights(play, 6) == [None]


def test_a_wire_up_a_cliff_needs_a_stack():
    with level("cbb.B.o", heights="0000002") as play:
        use(play, 5)
        assert not play.match.the(Switch).down
        use(play, 5)
        assert play.match.the(Switch).down


def test_a_brick_on_one_pan_lifts_a_buddy_on_the_other_until_it_is_called_back():
    with level("cb.LR", heights="11111") as play:
        use(play, 5, way="left")
        play.step(ticks(2))
        assert (heights(play, 4, 5), play.of(1, Position).y) == ([1, 5], 5 * CELL)
        use(play, 2)
        play.step(ticks(2))
        assert heights(play, 4, 5) == [1, 1]


def test_a_weight_counts_as_a_brick():
    with level("c.LW", heights="1111") as play:
        play.step(ticks(2))
        assert heights(play, 3, 4) == [5, 0]


STAGE = "g...... ....... .B-.z.. ....... .cb.b.F"


@pytest.mark.parametrize("closed", [False, True])
def test_the_giant_kicks_a_brick_that_turns_him_and_only_a_live_coil_shocks_him(closed):
    with level(STAGE) as play:
        use(play, 6, 2, "forward")
        if closed:
            use(play, 4, 4, "forward")
        play.put(1, *kit.middle_of(cell(play, 1, 5)))
        play.step(ticks(7))
        assert (play.match.the(Giant).doing == "beaten") == play.match.the(Switch).down == closed
        assert not play.match.every(Built)


def test_the_giants_fists_knock_over_whoever_stays_near():
    with level(STAGE) as play:
        play.put(1, *kit.middle_of(cell(play, 2, 2)))
        assert not any(isinstance(each, kit.Shoved) for each in play.step(ticks(1)))
        assert any(isinstance(each, kit.Shoved) for each in play.step(ticks(0.5)))


def shoved_in_stage(stage, column, jumps=False):
    """Whether the giant's first attack fells a buddy who stands one row aside of his way."""
    with level("g......... .......... zzz....c.F") as play:
        giant = play.match.the(Giant)
        giant.stage = stage
        play.put(1, *kit.middle_of(cell(play, column, 2)))
        events = play.step_until(lambda: giant.doing in ATTACKS and giant.ticks_left < ticks(0.2))
        if jumps:
            play.hold(1, "jump")
        return any(isinstance(each, kit.Shoved) for each in (*events, *play.step(ticks(0.25))))


def test_each_shock_gives_the_giant_another_attack():
    assert [shoved_in_stage(stage, 7) for stage in range(3)] == [False, True, False]
    assert [shoved_in_stage(stage, 4) for stage in (0, 2)] == [False, True]
    assert not shoved_in_stage(2, 4, jumps=True)


def test_wherever_he_is_steered_the_giant_finds_his_way_back_to_his_round():
    course = shipped(15)
    plate = course.terrain()
    [home] = plate.marked("tin_giant")
    stage = [each for each in plate.tiles if course.room_of(each) == 1 and plate.height(each) == home.y]
    for start in product(stage, range(4)):
        at, turn = start
        for _ in range(100):
            at, turn = (ahead_of(at, turn), turn) if ahead_of(at, turn) in stage else (at, to_the_right(turn))
            if at == home.cell:
                break
        assert at == home.cell, start


def test_an_arrow_over_a_belt_goes_when_a_brick_has_been_sent():
    with level("cb.h>>.") as play:
        assert play.match.every(Hint)
        use(play, 4)
        assert not play.match.every(Hint)


def test_a_frame_shows_where_the_next_parcel_will_land():
    with level("cb.H~>p") as play:
        play.step(LOOK_TICKS)
        assert play.match.every(Landing) == [Landing((cell(play, 5), -1))]
        use(play, 3)
        play.step(ticks(1))
        assert play.match.every(Landing) == [Landing((cell(play, 7), 0))]


def test_a_cable_goes_round_a_toy_to_the_bridge_whose_dashes_go_when_it_is_up():
    with level("cp.B.u b.....") as play:
        play.step(1)
        [(tube, _)] = play.match.query(Tube, Cable)
        cells = [kit.cell_at(x, z) for x, z, _ in tube.places]
        assert (cells[0], cells[-1], cell(play, 4) in cells) == (cell(play, 2), cell(play, 6), False)
        assert play.match.query(Span, kit.Appearance)
        assert not play.match.query(Cable, kit.Appearance)
        use(play, 3, way="left")
        play.step(2)
        assert play.match.query(Cable, kit.Appearance)
        assert not play.match.query(Span, kit.Appearance)


def test_a_robots_trail_bends_at_a_brick_that_is_only_aimed():
    with level("e.... cb... ...d.") as play:
        play.put(1, *kit.middle_of(cell(play, 4, 1)))
        play.step(TRAIL_TICKS + 2)
        assert {look.paint for _, look in play.match.query(Dot, kit.Appearance)} == {"mint"}
        assert not play.match.every(Built)


def test_a_robots_trail_goes_on_before_it_when_the_brick_that_turned_it_is_gone():
    with level("e..... cb.... ...... ..d...") as play:
        use(play, 4, 2, "forward")
        play.step_until(lambda: play.match.the(Robot).cell == cell(play, 3, 2))
        use(play, 4, 2, "forward")
        play.put(1, *kit.middle_of(cell(play, 6, 4)))
        play.step(TRAIL_TICKS)
        assert {at.cell for _, at in play.match.query(Dot, Position)} == {cell(play, 3, 3)}


def test_scales_work_on_flat_ground_and_take_no_notice_of_another_rooms():
    with level("c.LW" + "." * 12 + "c.LR") as play:
        play.step(ticks(2))
        assert (heights(play, 3, 4, 19, 20), len(play.match.every(Beam))) == ([4, 0, 0, 0], 2)
