"""The adventure's verbs, each in a small level of its own."""

from contextlib import contextmanager

import pytest

from blockbuddies import kit
from blockbuddies.core.commands import Command
from blockbuddies.core.game import LevelStart
from blockbuddies.games.adventure.campaign import CAMPAIGN
from blockbuddies.games.adventure.game import ADVENTURE
from blockbuddies.games.adventure.next_step import ring_to_call_at
from blockbuddies.games.adventure.parts import Script, Tally
from blockbuddies.games.adventure.story import Loot, Story, Thief
from blockbuddies.kit import CELL, Carrying, Plate, Position, ticks
from blockbuddies.testing import playing
from blockbuddies.toybox.parts import Built, Crab, Holder, Lifted, Room

KEY = {
    "c": {"mark": "checkpoint"},
    "b": {"mark": "brick"},
    "*": {"mark": "coin"},
    "G": {"mark": "gold"},
    "F": {"mark": "goal"},
    "k": {"mark": "crab", "facing": "left"},
    "K": {"mark": "crab brick", "facing": "left"},
    "p": {"ground": "berry", "mark": "switch"},
    "P": {"stack": ["berry"] * 3, "mark": "gate"},
    "#": {"stack": ["stone"] * 2},
}


@contextmanager
def level(row, seats=1, present=(1,), **more):
    """One row of cells, which count from 1."""
    with playing(
        ADVENTURE, seats, course={"name": "Row", "map": row, "key": KEY, **more}, present=present
    ) as play:
        yield play


def cell(play, column):
    return play.match.the(Script).level.cell(column, 1)


def stand(play, column, seat=1):
    play.put(seat, *kit.middle_of(cell(play, column)))
    play.step(2)


def use(play, column, way="right", seat=1):
    stand(play, column, seat)
    play.press(seat, way)
    play.step(3)
    play.press(seat, "use")
    play.step(2)


def heights(play, *columns):
    return [
        None if (y := play.match.the(Plate).height(cell(play, each))) is None else y // CELL
        for each in columns
    ]


def held(play, seat=1):
    return len(play.of(seat, Carrying).bricks)


def gather(play, *columns):
    for column in columns:
        stand(play, column)


def test_a_brick_is_a_step_on_land_a_stack_on_a_step_and_a_bridge_over_water():
    with level("cbbb....~~") as play:
        gather(play, 2, 3, 4)
        for column in (5, 5, 8):
            use(play, column)
        assert (heights(play, 6, 9, 10), held(play)) == ([2, 0, None], 0)


def test_a_bridge_comes_back_whole_but_never_from_under_ones_own_feet():
    with level("cbb.~~~.") as play:
        gather(play, 2, 3)
        use(play, 4)
        use(play, 5)
        use(play, 6, "left")
        assert heights(play, 5, 6) == [0, 0]
        use(play, 8, "left")
        assert (heights(play, 5, 6), held(play)) == ([None, None], 2)


def test_a_brick_that_is_out_of_reach_can_be_called_to_its_spot():
    with level("c.b......~") as play:
        gather(play, 3)
        use(play, 9)
        use(play, 3)
        assert (heights(play, 10), held(play)) == ([None], 1)


def test_a_swim_costs_a_moment_and_no_brick():
    with level("c.b.~~~") as play:
        gather(play, 3, 6)
        play.step(ticks(1.7))
        assert (play.of(1, Position).cell, held(play), play.match.the(Tally).swims) == (cell(play, 1), 1, 1)


def test_two_who_build_on_one_cell_in_one_tick_lose_no_brick():
    with level("c.b.b......", 2, (1, 2)) as play:
        stand(play, 3)
        stand(play, 5, seat=2)
        for seat, column, way in ((1, 8, "right"), (2, 10, "left")):
            stand(play, column, seat)
            play.press(seat, way)
        play.step(3)
        play.press(1, "use")
        play.press(2, "use")
        play.step(2)
        assert (heights(play, 9), held(play, 1) + held(play, 2)) == ([1], 1)


def test_a_friend_drops_in_by_a_press_leaves_their_bricks_behind_and_comes_back():
    with level("c...b...", 4) as play:
        for _ in range(2):
            assert not play.has(3, Position)
            play.press(3, "jump")
            play.step(40)
            stand(play, 5, seat=3)
            assert held(play, 3) == 1
            play.match.step([Command(3, "leave")])


def test_a_friend_can_be_thrown_onto_a_wall():
    with level("c....#####", 2, (1, 2)) as play:
        stand(play, 5, seat=2)
        use(play, 4)
        assert play.has(2, Lifted)
        play.press(1, "use")
        play.hold(2, "right")
        play.step(40)
        assert (play.of(2, Position).y, play.has(2, Lifted)) == (2 * CELL, False)


def test_whoever_is_carried_when_their_friend_leaves_runs_again():
    with level("c.......", 2, (1, 2)) as play:
        stand(play, 5, seat=2)
        use(play, 4)
        play.match.step([Command(1, "leave")])
        play.step(50)
        assert (play.has(2, kit.Rooted), play.of(2, Position).y) == (False, 0)


def test_the_camera_goes_on_with_the_first_and_a_straggler_cannot_pull_it_back():
    with level("c" + "." * 17 + "c" + "." * 9, 2, (1, 2)) as play:
        stand(play, 22)
        assert (play.match.the(Room).number, play.has(2, kit.Floating)) == (1, True)
        play.step_until(lambda: not play.has(2, kit.Floating))
        stand(play, 5, seat=2)
        assert (play.match.the(Room).number, play.has(2, kit.Floating)) == (1, True)


def test_a_brick_holds_a_gate_open_and_it_never_shuts_on_a_buddy():
    with level("cb..p..P..", 2, (1, 2)) as play:
        gather(play, 2)
        use(play, 4)
        stand(play, 8, seat=2)
        use(play, 4)
        assert heights(play, 5, 8) == [0, 0]
        stand(play, 10, seat=2)
        assert heights(play, 8) == [3]


def test_a_crab_steals_a_brick_and_a_jump_on_it_wins_the_brick_back():
    with level("cb.......k") as play:
        gather(play, 2)
        use(play, 5)
        stand(play, 1)
        play.step_until(lambda: not play.match.every(Built))
        [(_, crab)], at = play.match.query(Crab, Position), play.of(1, Position)
        at.x, at.y = crab.x, CELL
        play.step(25)
        assert (held(play), at.y > 2 * CELL) == (1, True)


def test_a_crab_on_a_bricks_cell_carries_it_until_a_jump_and_has_it_again_when_the_room_starts_afresh():
    with level("c........K") as play:
        play.step(2)
        [owner] = play.match.every(Holder)
        [(_, crab)], at = play.match.query(Crab, Position), play.of(1, Position)
        at.x, at.y = crab.x, CELL
        play.step(25)
        assert held(play) == 1
        stand(play, 1)
        play.step(ticks(1))
        play.hold(1, "use")
        play.step(ticks(2.2))
        assert play.match.every(Holder) == [owner]


@pytest.mark.parametrize(
    ("challenge", "stars"),
    [
        ({"kind": "coins"}, 2),
        ({"kind": "swims"}, 3),
        ({"kind": "seconds", "most": 0}, 2),
        ({"kind": "bricks"}, 3),
    ],
)
def test_the_flag_the_golden_brick_and_the_challenge_are_a_star_each(challenge, stars):
    with level("c.G..*..F", challenge=challenge) as play:
        stand(play, 3)
        play.step(ticks(1))
        assert play.match.the(kit.Stars).count == 1
        stand(play, 9)
        assert (play.match.over, play.match.the(kit.Stars).count) == (True, stars)


def test_on_the_map_only_a_level_that_is_open_can_be_entered():
    with playing(ADVENTURE, 1, level=0, present=[1], earned={1: ["finished"], 2: ["gold"]}) as play:
        doors = sorted(marker.place for marker in play.match.the(Plate).marked("door"))
        for door in (doors[2], doors[1]):
            assert not play.match.over
            play.put(1, *door[:2])
            play.step(ticks(1))
        assert (play.match.over, play.match.the(Tally).chosen) == (True, 2)


def test_against_a_wall_a_brick_goes_underfoot_but_no_pile_is_taller_than_two():
    key = KEY | {"#": {"stack": ["stone"] * 5}}
    with playing(ADVENTURE, 1, course={"name": "Row", "map": "cbbb..#F", "key": key}, present=[1]) as play:
        for column in (2, 3, 4, 6):
            stand(play, column)
        play.press(1, "right")
        for _ in range(3):
            play.step(5)
            play.press(1, "use")
        play.step(5)
        [(_, at)] = play.match.query(kit.Seat, Position)
        assert (heights(play, 6), at.y, len(play.match.every(Built))) == ([2], 2 * CELL, 2)


def whirling(play):
    """How many bricks are with the storm."""
    [(_, cloud)] = play.match.query(Thief, Position)
    return sum(
        at.distance_to(cloud) < 3 * CELL and at.y > 2 * CELL for _, at in play.match.query(Loot, Position)
    )


def on_the_map(earned, came_from=0):
    return playing(ADVENTURE, 1, **CAMPAIGN.rules(LevelStart(0, [1], earned, came_from)))


def test_on_the_first_visit_the_storm_takes_the_whole_house_to_the_last_island():
    with on_the_map({}) as play:
        play.step(ticks(1))
        assert (play.match.the(Story).chapter, whirling(play)) == ("theft", 0)
        play.step(ticks(35))
        [(thief, cloud)] = play.match.query(Thief, Position)
        assert (cloud.x, whirling(play)) == (thief.lair, 20)


@pytest.mark.parametrize(("level", "chapter", "flying"), [(2, "", 1), (10, "island", 5), (20, "ending", 5)])
def test_a_finished_level_sends_a_brick_home_and_a_boss_those_of_its_island(level, chapter, flying):
    with on_the_map(dict.fromkeys(range(1, level + 1), ("finished",)), level) as play:
        play.step(2)
        assert (play.match.the(Story).chapter, whirling(play)) == (chapter, 20 - level + flying)
        play.step(ticks(9))
        assert whirling(play) == 20 - level


@pytest.mark.parametrize("level", range(1, 21))
def test_one_who_comes_from_a_level_stands_beside_its_door(level):
    with on_the_map(dict.fromkeys(range(1, level + 1), ("gold",)), level) as play:
        play.step(ticks(1))
        assert (play.match.over, play.match.the(Tally).swims) == (False, 0)


def test_a_brick_that_would_just_miss_a_switch_goes_on_it():
    with level("cb....F\n...p...") as play:
        stand(play, 2)
        use(play, 3)
        assert [each.voxel for each in play.match.every(Built)] == [
            (play.match.the(Script).level.cell(4, 2), 0)
        ]


def test_a_long_press_puts_the_rooms_bricks_back_and_frees_a_buddy_with_those_that_they_brought():
    with level("cb..............c.b....#.#.....F") as play:
        gather(play, 2, 19)
        use(play, 20)
        use(play, 21, "right")
        stand(play, 25)
        assert (len(play.match.every(Built)), held(play)) == (2, 0)
        play.hold(1, "use")
        play.step(ticks(1.9))
        assert play.of(1, Position).cell == cell(play, 25)
        play.step(ticks(4))
        assert (play.match.every(Built), held(play), play.of(1, Position).cell) == ([], 1, cell(play, 17))


def test_only_a_press_with_nothing_to_do_may_stand_for_the_long_one():
    def may_be_kept(play):
        play.hold(1, "use")
        play.step(3)
        holds = ADVENTURE.controls.holds(play.match, 1)
        play.release(1, "use")
        play.step(3)
        return holds == ["use"]

    with level("cb.......F") as play:
        assert may_be_kept(play)
        play.press(1, "jump")
        play.step(4)
        assert not may_be_kept(play)
        gather(play, 2)
        stand(play, 5)
        assert not may_be_kept(play)  # it sets the brick
        assert not may_be_kept(play)  # and takes it back


def test_whoever_touches_the_flag_over_the_sea_is_set_down_by_it():
    with level(".c.~~F") as play:
        x, z = kit.middle_of(cell(play, 5))
        play.step(ticks(2))
        play.put(1, x, z)
        play.of(1, Position).y = CELL // 2
        play.of(1, kit.Velocity).airborne = 1
        play.step(2)
        at = play.of(1, Position)
        assert (play.match.over, at.cell, at.y) == (True, cell(play, 6), 0)


def test_the_ring_is_worth_pointing_to_only_when_no_brick_is_in_reach():
    with level(".cb...........F") as play:
        play.step(ticks(2))
        assert not ring_to_call_at(play.match, 1)
        stand(play, 3)
        use(play, 11)
        assert not ring_to_call_at(play.match, 1)  # they can take it back from there
        stand(play, 6)
        assert ring_to_call_at(play.match, 1).cell == cell(play, 3)
