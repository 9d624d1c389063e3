import pytest

from blockbuddies.components import Buttons, Clock, Score, Seat
from blockbuddies.components.tag import (
    TILE,
    Champion,
    Drip,
    Ghost,
    It,
    Motion,
    Platform,
    Puddle,
    Soaked,
    Target,
)
from blockbuddies.components.tag.events import (
    ArenaEntered,
    Dripped,
    GhostRose,
    GotSoaked,
    LifeLost,
    PuddleFormed,
    RoundLost,
)
from blockbuddies.systems.tag.count_it_time import CountItTime
from blockbuddies.systems.tag.crown_least_time import CrownLeastTime
from blockbuddies.systems.tag.ghost_tuning import GhostTuning
from blockbuddies.systems.tag.move_ghosts import MoveGhosts
from blockbuddies.systems.tag.move_runners import MoveRunners
from blockbuddies.systems.tag.physics import Physics
from blockbuddies.systems.tag.soak_runners import SoakRunners
from blockbuddies.systems.tag.spawn_ghosts import SpawnGhosts
from blockbuddies.systems.tag.spread_puddles import SpreadPuddles
from tests.systems.tag_parts import FLOOR, player, round_, terrain

HAUNTING = GhostTuning()


def wait(match, ticks):
    return [event for _ in range(ticks) for event in match.step()]


@pytest.mark.parametrize(("clock", "charged"), [(Clock(9), 1), (Clock(9, count_in=5), 0), (Clock(9, 9), 0)])
def test_the_stopwatch_charges_it_only_while_the_clock_runs(rig, clock, charged):
    match = rig(CountItTime(), [clock], [Score(1)], [Score(2), It()])
    match.step()
    assert [score.points for score in match.every(Score)] == [0, charged]


@pytest.mark.parametrize(
    ("rounds", "times", "champions"),
    [(2, (5, 4, 9), []), (1, (5, 4, 9), [2]), (1, (9, 9, 4), [3]), (1, (4, 9, 4), [None])],
)
def test_after_the_last_round_the_least_time_wins_and_a_tie_is_a_draw(rig, rounds, times, champions):
    match = rig(
        CrownLeastTime(),
        [Target(rounds)],
        [round_()],
        *([Score(seat, time)] for seat, time in enumerate(times, 1)),
    )
    match.feed(RoundLost(2))
    assert [champion.seat for champion in match.every(Champion)] == champions


def test_a_ghost_rises_from_whoever_is_out_with_their_buttons_still_held(rig):
    match = rig(SpawnGhosts(), player(1, Score(1, 0), held=["left"]), player(2, Score(2, 1)))
    assert match.feed(LifeLost(1)) == [GhostRose(1)]
    assert [tuple(each) for each in match.query(Seat, Buttons, Ghost)] == [
        (Seat(1), Buttons(["left"]), Ghost())
    ]


def test_no_ghost_rises_when_the_match_is_over(rig):
    match = rig(SpawnGhosts(), player(1, Score(1, 0)), [Champion(2)])
    assert match.feed(LifeLost(1)) == []


@pytest.mark.parametrize(("held", "corner"), [(["right", "jump"], (31.5, 14.5)), (["left"], (0.5, 2))])
def test_a_ghost_floats_through_platforms_but_stays_in_the_arena(rig, held, corner):
    ghost = player(1, kind=Ghost, at=(10 * TILE, 7 * TILE), held=held)
    match = rig(MoveGhosts(), [Clock(999), HAUNTING, terrain(Platform("plain", 0, 32, 5))], ghost)
    wait(match, 200)
    assert (ghost[0].now.x / TILE, ghost[0].now.y / TILE) == corner


@pytest.mark.parametrize(("count_in", "drips"), [(0, 2), (9, 0)])
def test_a_ghost_drips_once_a_recharge_and_only_while_the_clock_runs(rig, count_in, drips):
    ghost = player(1, kind=Ghost)
    match, events = rig(MoveGhosts(), [Clock(999, count_in=count_in), HAUNTING, terrain()], ghost), []
    for _ in range(HAUNTING.recharge_ticks + 1):
        ghost[1].pressed.append("dash")
        events += match.step()
    assert events == [Dripped(1)] * drips
    assert len(match.every(Drip)) == drips


def test_a_drip_spreads_over_the_first_platform_as_far_as_its_edge_and_dries(rig):
    match = rig(
        SpreadPuddles(), [HAUNTING], [FLOOR], [Platform("plain", 10, 20, 4)], [Drip(1, 10 * TILE, 5 * TILE)]
    )
    assert wait(match, 10) == [PuddleFormed(10 * TILE, 4 * TILE)]
    assert (match.the(Puddle).left / TILE, match.the(Puddle).right / TILE) == (10, 11.5)
    wait(match, HAUNTING.puddle_ticks)
    assert match.every(Puddle) == match.every(Drip) == []


def test_a_new_arena_is_dry(rig):
    match = rig(SpreadPuddles(), [HAUNTING], [Drip(1, 0, 9 * TILE)], [Puddle(1, 0, TILE, TILE, 99)])
    match.feed(ArenaEntered())
    assert match.every(Puddle) == match.every(Drip) == []


def test_a_puddle_soaks_only_who_stands_in_it_and_they_dry_only_on_the_ground(rig):
    wader, above = player(1), player(2, at=(10 * TILE, 4 * TILE))
    match = rig(
        SoakRunners(), [Clock(999), HAUNTING], [Puddle(3, 9 * TILE, 11 * TILE, TILE, 99)], wader, above
    )
    assert wait(match, 5) == [GotSoaked(1, by=3)]
    wader[0].now = Motion(10 * TILE, 2 * TILE, ground="")
    wait(match, 2 * HAUNTING.soaked_ticks)
    assert match.every(Soaked)
    wader[0].now = Motion(14 * TILE, TILE)
    match.step()
    assert not match.every(Soaked)


def test_a_soaked_runner_is_slow(rig):
    wet, dry = player(1, Soaked(50, 9), held=["right"]), player(2, held=["right"])
    rig(MoveRunners(), [Clock(99), Physics(), terrain(FLOOR)], [round_()], wet, dry).step()
    assert 2 * wet[0].now.vx == dry[0].now.vx > 0
