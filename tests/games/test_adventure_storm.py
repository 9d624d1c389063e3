"""The toys of the storm's island, each in a small level of its own."""

from contextlib import contextmanager
from itertools import pairwise

from blockbuddies import kit
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.kit import CELL, Floating, Position, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox.parts import Built
from blockbuddies.toybox.storm import bath, cloud, fireballs, melting
from blockbuddies.toybox.storm.geysers import Geyser
from blockbuddies.toybox.storm.ground import Singed
from blockbuddies.toybox.storm.lava import Channel
from blockbuddies.toybox.storm.pipes import Pipe
from tests.games.test_adventure import cell, gather, heights, held, stand, use

KEY = {
    "c": {"mark": "checkpoint"},
    "b": {"mark": "brick"},
    "y": {"mark": "windsock"},
    "g": {"ground": "sky", "mark": "geyser"},
    "m": {"ground": "berry", "mark": "geyser"},
    "C": {"mark": "crater"},
    "-": {"mark": "channel"},
    "w": {"mark": "weir"},
    "o": {"mark": "outlet"},
    "r": {"mark": "reef"},
    "h": {"mark": "lake"},
    "x": {"mark": "fireball"},
    "d": {"mark": "drain"},
    "T": {"mark": "tap"},
    "D": {"mark": "duck"},
    "E": {"mark": "ferry", "facing": "right"},
    "S": {"mark": "storm"},
    "Q": {"ground": "sky", "mark": "storm geyser"},
    "R": {"mark": "storm rocket outlet"},
    "I": {"mark": "storm rod"},
    "#": {"stack": ["plum"] * 4, "mark": "barrier"},
    "=": {"ground": "red", "mark": "rainbow"},
}


@contextmanager
def level(row, **more):
    with playing(ADVENTURE, 1, course={"name": "Row", "map": row, "key": KEY, **more}, present=(1,)) as play:
        yield play


def lava(play):
    """The columns that have any."""
    first = play.match.the(Script).level.cell(1, 1)[0]
    return [each.cell[0] - first + 1 for each in play.match.every(Channel) if each.full]


def happens(play, kind, seconds):
    return any(isinstance(event, kind) for event in play.step(ticks(seconds)))


def test_a_windsock_sends_home_only_the_bricks_of_other_rooms():
    with level("cb" + "." * 14 + "y.c..b") as play:
        gather(play, 2)
        assert held(play) == 1
        gather(play, 19, 19)
        assert held(play) == 0
        gather(play, 22, 19)
        assert held(play) == 1


def test_a_plug_raises_the_geysers_of_its_paint_and_they_lift_a_buddy():
    with level("cb.g.g.m") as play:
        gather(play, 2)
        use(play, 3)
        stand(play, 6)
        play.step(ticks(1))
        assert [4 * each.height // CELL for each in play.match.every(Geyser)] == [0, 11, 3]
        assert play.of(1, Position).y == 11 * CELL // 4


def test_plugging_the_last_geyser_blows_the_plugs_out():
    with level("cbb.g.g") as play:
        gather(play, 2, 3)
        use(play, 4)
        assert play.match.every(Built)
        use(play, 6)
        assert not play.match.every(Built)


def test_a_dam_dries_what_is_below_it_and_turns_the_lava_over_a_weir_to_make_land():
    with level("cb.o-Cwrr") as play:
        assert (lava(play), heights(play, 8, 9)) == ([4, 5, 6], [None, None])
        gather(play, 2)
        use(play, 3)
        play.step(ticks(1))
        assert lava(play) == [5, 6, 7, 8, 9]
        use(play, 3)
        play.step(ticks(1))
        assert (lava(play), heights(play, 8, 9)) == ([4, 5, 6], [0, 0])


def test_lava_in_a_channel_or_a_lake_sends_a_buddy_home():
    for column in (3, 6):
        with level("c.oC.h") as play:
            stand(play, column)
            assert play.has(1, Floating)


def test_bricks_on_a_lake_melt_into_the_hands_one_by_one_and_others_stay():
    with level("cbbb...h.h") as play:
        gather(play, 2, 3, 4)
        for column in (5, 7, 9):
            use(play, column)
        play.step(melting.MELT_TICKS)
        assert (held(play), heights(play, 6, 8, 10)) == (1, [1, 0, 1])
        play.step(melting.APART_TICKS)
        assert (held(play), heights(play, 6, 8, 10)) == (2, [1, 0, 0])


def test_a_brick_that_is_taken_off_a_lake_stops_melting():
    with level("cb...h") as play:
        gather(play, 2)
        use(play, 5)
        use(play, 5)
        use(play, 5, "left")
        play.step(melting.MELT_TICKS)
        assert heights(play, 4) == [1]


def test_a_fireball_only_burns_while_it_leaps():
    with level("c...x") as play:
        play.step(fireballs.LEAP_TICKS)
        stand(play, 5)
        assert not happens(play, Singed, 2)
        assert happens(play, Singed, 0.5)


def test_the_bath_fills_to_the_lowest_open_drain_and_a_duck_keeps_a_buddy_dry():
    with level("cb.d.D.dT", heights="300000023") as play:
        gather(play, 2)
        use(play, 3)
        stand(play, 6)
        play.step(ticks(4))
        assert play.match.the(kit.Tide).y == 2 * CELL - bath.FREEBOARD
        assert (play.of(1, Position).y // CELL, play.match.the(Tally).swims) == (2, 0)
        stand(play, 5)
        assert play.match.the(Tally).swims == 1


def test_a_ferry_carries_a_buddy_and_turns_at_a_wall():
    with level("c.E....T", heights="20000002") as play:
        stand(play, 3)
        columns = []
        for _ in range(7):
            play.step(ticks(0.4))
            columns.append(play.of(1, Position).cell[0])
        assert columns[-1] < max(columns) == cell(play, 6)[0]
        assert not play.match.the(Tally).swims


def test_lightning_strikes_where_a_buddy_stood_and_sends_the_bricks_there_home():
    with level("cb.....S") as play:
        gather(play, 2)
        use(play, 4)
        play.step_until(lambda: play.match.every(cloud.Bolt))
        stand(play, 8)
        assert not happens(play, kit.Shoved, 2)
        assert not play.match.every(Built)
        assert happens(play, kit.Shoved, 5)


def test_a_geyser_a_rocket_and_a_rod_each_end_a_stage_and_then_a_rainbow_grows():
    rooms = ("cbbb.g.g.g..Q.#.", ".cb..oCwR.....#.", ".cbbbb..I.....#.", ".c.S==")
    with level("".join(rooms), heights="0" * 39 + "102" + "0" * 12) as play:

        def ends_the_stage(barrier):
            assert heights(play, barrier) == [4]
            for _ in range(8):
                play.step(ticks(1) * (heights(play, barrier) == [4]))
            assert heights(play, barrier) == [0]

        gather(play, 2, 3, 4)
        for column in (5, 7, 9):
            use(play, column)
        ends_the_stage(15)
        gather(play, 18, 19)
        use(play, 21)
        stand(play, 28)
        ends_the_stage(31)
        gather(play, 34, 35, 36, 37, 38)
        for _ in range(3):
            use(play, 40)
        assert play.match.the(cloud.Storm).doing != "hurt"
        use(play, 42, "left")
        ends_the_stage(47)
        assert heights(play, 53) == [None]
        stand(play, 50)
        play.step(ticks(0.5))
        assert heights(play, 53, 54) == [0, 0]


def test_a_storm_with_one_perch_is_calmed_by_one_hit_in_whichever_room():
    with level("c" + "." * 15 + ".c.CR") as play:
        gather(play, 18, 18)
        play.step(ticks(6))
        assert play.match.the(cloud.Storm).doing == "calm"


def test_steam_runs_along_a_pipe_from_the_plug_to_the_open_geyser():
    with level("cb.g.....g.") as play:
        gather(play, 2)
        assert not play.match.query(Pipe, kit.Appearance)
        use(play, 11, "left")
        places = []
        for _ in range(5):
            play.step(1)
            [(_, _, bead)] = play.match.query(Pipe, kit.Appearance, Position)
            places.append(bead.x)
        assert sum(later < earlier for earlier, later in pairwise(places)) >= 3


def test_a_raised_lake_burns_too():
    with level("c.h", heights="002") as play:
        stand(play, 3)
        assert play.has(1, Floating)


def test_only_the_drain_that_holds_the_water_down_swirls():
    def swirling():
        return [look.shape is not bath.DRAIN for _, look in play.match.query(bath.Drain, kit.Appearance)]

    with level("cb.d.dT", heights="0000023") as play:
        gather(play, 2)
        assert swirling() == [True, False]
        use(play, 3)
        assert swirling() == [True]


def test_a_brick_that_is_set_from_above_a_geyser_falls_and_plugs_it():
    with level("cb.g.g", heights="222000") as play:
        gather(play, 2)
        use(play, 3)
        assert heights(play, 4) == [1]
        assert not play.match.every(Geyser)[0].height


def test_the_bath_hurries_only_when_nobody_is_in_the_waters_way():
    def rise_with_a_buddy_in(column):
        with level("c..D..T", heights="5000006") as play:
            stand(play, column)
            before = play.match.the(kit.Tide).y
            play.step(1)
            return play.match.the(kit.Tide).y - before

    assert rise_with_a_buddy_in(1) == rise_with_a_buddy_in(4) > rise_with_a_buddy_in(6) == bath.FILL_SPEED


def test_between_two_perches_the_storm_keeps_just_ahead_and_throws():
    with level("c.CR" + "." * 12 + ".c" + "." * 14 + ".c..........S") as play:
        play.step_until(lambda: play.match.the(cloud.Storm).stage)
        gather(play, 19, 19)
        play.step(ticks(4))
        [(_, at)] = play.match.query(cloud.Storm, Position)
        assert 0 < at.x - play.of(1, Position).x <= cloud.LEAD
        assert play.match.every(cloud.Bolt)


def test_a_ferry_waits_for_its_own_rooms_bath():
    with level("cT" + "." * 14 + ".c.E....", heights="22" + "0" * 22) as play:
        play.step(ticks(2))
        [(_, at)] = play.match.query(bath.Duck, Position)
        assert at.y > 0
        assert at.cell == cell(play, 20)
