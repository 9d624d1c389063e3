from contextlib import contextmanager

from hypothesis import given, settings
from hypothesis import strategies as st

from blockbuddies import kit
from blockbuddies.games.traps.game import TRAPS
from blockbuddies.games.traps.parts import Course, Piece, Placed, Refused, Trapped
from blockbuddies.island.course_proof import can_be_run
from blockbuddies.kit import Plate, Position, Rounds, middle_of
from blockbuddies.testing import playing

# The cells of its one-cell bridge are (7, 7) to (10, 7), and the goal is (13, 7).
BRIDGE = {
    "name": "Bridge",
    "map": """
        SSSS~~~~~~~~~~
        SSSS........G~
        ~~~~~~~~~~~~~~
    """,
    "key": {"G": {"mark": "goal"}},
}


@contextmanager
def building(*kinds):
    """Each of four builders holds that kind of piece, or a block."""
    with playing(TRAPS, 4, arena=BRIDGE) as play:
        for piece, kind in zip(play.match.every(Piece), (*kinds, *["block"] * 4), strict=False):
            piece.kind = kind
        for seat in range(1, 5):
            play.put(seat, *middle_of((seat, 6)))
        yield play


def aim(play, seat, cell, way="right"):
    play.put(seat, *middle_of((cell[0] + (-1 if way == "right" else 1), cell[1])))
    play.press(seat, way)
    play.step(2)


def outcomes(events):
    return [(type(each), each.seat) for each in events if isinstance(each, Placed | Refused)]


def run_begins(play):
    """With nothing more placed."""
    play.match.the(Course).used |= set(kit.CELLS)
    play.step_until(lambda: play.match.the(Rounds).phase == "run")


def reach_goal(play, *seats):
    for seat in seats:
        play.put(seat, *middle_of((13, 7)))
        play.step(3)
        play.put(seat, *middle_of((seat, 6)))


def test_a_piece_goes_on_the_cell_ahead_in_its_builders_colour():
    with building() as play:
        aim(play, 1, (8, 7))
        play.press(1, "use")
        assert outcomes(play.step()) == [(Placed, 1)]
        assert play.match.the(Plate).columns[8, 7] == (kit.Tile(seat=1),)


def test_a_piece_that_would_shut_the_way_is_refused_and_kept():
    with building("spinner") as play:
        aim(play, 1, (8, 7))
        play.press(1, "use")
        assert outcomes(play.step(2)) == [(Refused, 1)]
        assert (len(play.match.every(Piece)), play.match.the(Plate).height((8, 7))) == (4, 0)
        assert play.match.the(kit.Announcement).text == "That would block the way!"


def test_of_two_who_want_one_cell_in_one_tick_one_gets_it():
    with building() as play:
        aim(play, 1, (8, 7))
        aim(play, 2, (8, 7), "left")
        play.press(1, "use")
        play.press(2, "use")
        assert {kind for kind, _ in outcomes(play.step())} == {Placed, Refused}
        assert play.match.the(Plate).height((8, 7)) == kit.CELL


def test_a_fall_into_a_hole_pays_its_digger_unless_it_is_their_own():
    with building("hole") as play:
        aim(play, 1, (8, 7))
        play.press(1, "use")
        play.step()
        run_begins(play)
        events = []
        for seat in (1, 2):
            play.put(seat, *middle_of((8, 7)))
            events += play.step(30)
        assert (play.scores, sum(isinstance(each, Trapped) for each in events)) == ([1, 0, 0, 0], 1)


def test_finishing_pays_only_if_someone_does_not():
    for finishers, scores in (((2, 3), [0, 5, 2, 0]), ((2, 3, 1, 4), [0, 3, 0, 0])):
        with building() as play:
            run_begins(play)
            reach_goal(play, *finishers)
            play.step_until(lambda: play.match.the(Rounds).phase == "result")
            assert play.scores == scores


def test_the_last_round_pays_double_and_nobody_sets_off_early():
    with playing(TRAPS, arena=BRIDGE, rounds=1) as play:
        play.step_until(lambda: play.match.the(Rounds).phase == "ready")
        play.hold(1, "right")
        play.step(60)
        assert play.of(1, Position).cell[0] < 5
        play.release(1, "right")
        run_begins(play)
        reach_goal(play, 1)
        play.step_until(lambda: play.match.over)
        assert play.scores == [10, 0]


@settings(max_examples=4)
@given(seed=st.integers(0, 999))
def test_whatever_eight_build_the_course_can_still_be_run(seed):
    arena = TRAPS.mode("classic").options.arena_names[seed % 3]
    with playing(TRAPS, 8, seed=seed, arena=arena, rounds=12, build_ticks=8, run_ticks=1) as play:
        rounds, placed = play.match.the(Rounds), 0
        rounds.phases.update(ready=1, result=1)
        while not play.match.over:
            placed += sum(kind is Placed for kind, _ in outcomes(play.step()))
        assert placed > 15
        assert can_be_run(play.match.the(Plate), play.match.the(Course).barred)


def test_it_lasts_75_seconds_if_everyone_takes_all_the_time_that_there_is():
    with playing(TRAPS) as play:
        play.step(2)
        assert play.match.the(kit.Clock).length <= kit.ticks(75) + 2
