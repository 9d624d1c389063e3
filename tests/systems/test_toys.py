"""Toys, rounds and the proof that a course can be run."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies import kit
from blockbuddies.components.island.rounds import PhaseBegan, PhaseEnded
from blockbuddies.components.island.toys import Blame, Bonked, Fan, Spinner, Sprang
from blockbuddies.island.course_proof import can_be_run
from blockbuddies.island.routes import Routes
from blockbuddies.kit import CELL, HOLE, Marker, Plate, Position, Tile, middle_of
from blockbuddies.testing import playing

FRONT, RIGHT = 0, 1


def game_of(*bundles, systems=kit.toy_systems, toys=()):
    def spawn(rules, seats, dice):
        yield [plate := Plate(columns={(0, 0): ()})]
        yield from (kit.place_toy(plate, marker, owner=2) for marker in toys)
        yield from bundles
        for seat in range(1, seats + 1):
            yield kit.buddy(seat, *middle_of((seat, 15)))

    return kit.island_game(
        "toys",
        "Toys",
        goal="",
        rules=kit.IslandRules,
        spawn=spawn,
        systems=lambda rules: systems(),
        bot=kit.IslandBot,
    )


def kinds(events, kind):
    return [event.seat for event in events if isinstance(event, kind)]


def test_a_spring_flings_its_way_over_two_cells_high_whatever_the_stick_says():
    with playing(game_of(toys=[Marker("spring", (5, 5), turn=RIGHT)])) as play:
        play.put(1, *middle_of((5, 5)))
        assert kinds(play.step(2), Sprang) == [1]
        play.hold(1, "left")
        play.step(18)
        at = play.of(1, Position)
        assert (at.y > 2 * CELL, at.cell, play.of(1, Blame).seat) == (True, (7, 5), 2)


def test_a_belt_carries_a_buddy_and_a_brick_to_its_end():
    belts = [Marker("belt", (x, z), turn=RIGHT) for x in (5, 6) for z in (5, 7)]
    brick = [kit.Brick("sky"), Position(*middle_of((5, 7))), kit.Velocity()]
    with playing(game_of(brick, toys=belts)) as play:
        play.put(1, *middle_of((5, 5)))
        play.step(90)
        assert (play.of(1, Position).cell, brick[1].cell) == ((7, 5), (7, 7))


def test_two_fans_push_no_harder_than_one_and_only_in_their_lane():
    fans = [Marker("fan", (x, 5), turn=RIGHT) for x in (4, 5)]
    with playing(game_of(toys=fans)) as play:
        for fan in play.match.every(Fan):
            fan.age = 0
        play.put(1, *(start := middle_of((6, 5))))
        play.put(2, *middle_of((6, 7)))
        play.step(10)
        assert (play.of(1, Position).x - start[0], play.of(2, Position).x) == (210, start[0])


def test_a_spinner_knocks_over_whoever_does_not_jump_it():
    with playing(game_of(toys=[Marker("spinner", (5, 5))])) as play:
        play.match.the(Spinner).degrees = 45
        play.put(1, *middle_of((6, 5)))
        play.put(2, *middle_of((4, 5)))
        play.press(2, "jump")
        assert kinds(play.step(28), Bonked) == [1]


def test_a_cannons_ball_rolls_over_a_buddy_and_is_soon_gone():
    with playing(game_of(toys=[Marker("cannon", (5, 2), turn=FRONT)])) as play:
        play.put(1, *middle_of((5, 7)))
        assert kinds(play.step(kit.ticks(3)), Bonked)[0] == 1
        play.step(kit.ticks(20))
        assert len(play.match.every(kit.Toy)) <= 3


def test_rounds_go_through_their_phases_and_one_can_be_cut_short():
    seen = []

    class Note(kit.System):
        def process(self, tick):
            seen.extend(
                (each.round, each.phase, kit.the(kit.Clock).elapsed) for each in tick.seen(PhaseBegan)
            )
            if kit.the(kit.Rounds).number == 2 and kit.began(tick, "a"):
                kit.the(kit.Rounds).ticks_left = 0

    with playing(
        game_of([kit.Rounds(2, {"a": 10, "b": 5})], systems=lambda: [kit.RunRounds(), Note()])
    ) as play:
        events = play.step_until(lambda: play.match.over)
        assert seen == [(1, "a", 0), (1, "b", 10), (2, "a", 15), (2, "b", 16)]
        assert [each.phase for each in events if isinstance(each, PhaseEnded)] == list("abab")


def test_those_who_finish_together_share_a_place_and_the_rest_are_hurried():
    class FinishSome(kit.System):
        def process(self, tick):
            for entity, seat in kit.entities(kit.Seat):
                if kit.the(kit.Clock).elapsed == (0, 5, 5, 9, -1)[seat.number]:
                    kit.finish_race(tick, entity)

    with playing(game_of(systems=lambda: [FinishSome(), kit.EndAfterFirstFinish(30)]), 4) as play:
        play.step_until(lambda: play.match.over)
        assert [each.place for each in play.match.every(kit.Finished)] == [1, 1, 3]
        assert play.match.the(kit.Clock).elapsed == 35


def course(heights):
    """From rows of digits, with ~ for water. It starts at the first cell, and ends at the last."""
    cells = {(x, z): each for z, row in enumerate(heights) for x, each in enumerate(row) if each != "~"}
    columns = {cell: (Tile(),) * int(each) for cell, each in cells.items()}
    markers = (Marker("start", min(cells)), Marker("goal", max(cells)))
    return Plate(False, dict.fromkeys(kit.CELLS, HOLE) | dict.fromkeys(cells, Tile()), columns, markers)


@pytest.mark.parametrize(
    ("row", "runs"),
    [
        ("0~~0", True),
        ("0~~~0", False),
        ("012", True),
        ("020", False),
        ("0~1", False),
        ("1~~0", True),
        ("0120", True),
    ],
)
def test_the_proof_allows_steps_and_short_jumps(row, runs):
    assert can_be_run(course([row])) == runs


def test_it_neither_treads_on_a_barred_cell_nor_jumps_it():
    assert not can_be_run(course(["000"]), barred={(1, 0)})
    assert can_be_run(course(["000", "000"]), barred={(1, 0)})


@settings(max_examples=60)
@given(seed=st.integers(0, 10**6))
def test_what_the_proof_accepts_the_real_physics_can_run(seed):
    random = Random(seed)
    plate = course(["0" + "".join(random.choices("~~~00012", k=7)) for _ in range(3)])
    if can_be_run(plate):
        start, goal = plate.markers
        assert goal.cell in Routes(plate, kit.Tuning(), kit.Tuning().run_speed).reachable_from(start.cell)
