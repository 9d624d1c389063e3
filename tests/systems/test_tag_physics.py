import pytest

from blockbuddies.components.tag import TILE, Motion, Platform, Zone
from blockbuddies.components.tag.layout import Layout
from blockbuddies.systems.tag.physics import Pad, Physics, step

PHYSICS = Physics(dash_ticks=12)
FLOOR = Platform("plain", 0, 32, 1)
LEDGE = Platform("plain", 4, 8, 4)
WAIT, RUN, HOLD, PRESS = Pad(), Pad(run=1), Pad(jump=True), Pad(jump=True, jump_pressed=True)


def at(x, y, **rest):
    return Motion(round(x * TILE), round(y * TILE), **rest)


def path(body, pads, *pieces, physics=PHYSICS):
    platforms = tuple(piece for piece in (FLOOR, *pieces) if isinstance(piece, Platform))
    terrain = Layout((32, 17), platforms, tuple(piece for piece in pieces if isinstance(piece, Zone)))
    return [body := step(body, pad, terrain, physics, physics.run_speed) for pad in pads]


def tiles_risen(steps):
    return max(body.y for body in steps) / TILE - 1


def test_a_run_is_at_full_speed_at_once_and_stops_dead():
    assert [body.vx for body in path(at(9, 1), [RUN, RUN, WAIT])] == [40, 40, 0]


def test_a_held_jump_clears_a_floor_and_a_tap_is_a_hop():
    full, tap = path(at(9, 1), [PRESS, *[HOLD] * 60]), path(at(9, 1), [PRESS, *[WAIT] * 60])
    assert 3.3 < tiles_risen(full) < 3.6
    assert 0.5 < tiles_risen(tap) < 1


def test_the_apex_is_lighter_while_jump_is_held():
    def hang(physics):
        return sum(abs(body.vy) <= 10 for body in path(at(9, 1), [PRESS, *[HOLD] * 35], physics=physics))

    assert hang(PHYSICS) >= 2 * hang(Physics(apex_gravity=5))


@pytest.mark.parametrize(("ticks_late", "jumps"), [(0, True), (5, True), (6, False)])
def test_a_jump_is_forgiven_for_a_tenth_of_a_second_after_a_ledge(ticks_late, jumps):
    off = next(body for body in path(at(7.5, 4), [RUN] * 20, LEDGE) if not body.ground)
    assert ("jump" in path(off, [*[WAIT] * ticks_late, PRESS], LEDGE)[-1].stunts) == jumps


@pytest.mark.parametrize(("ticks_early", "jumps"), [(1, True), (6, True), (7, False)])
def test_an_early_jump_waits_a_tenth_of_a_second_for_the_ground(ticks_early, jumps):
    fall = [body for body in path(at(9, 6, ground=""), [WAIT] * 40) if not body.ground]
    start = fall[-ticks_early]
    assert any("jump" in body.stunts for body in path(start, [PRESS, *[HOLD] * 10])) == jumps


def test_a_platform_is_jumped_up_through_landed_on_and_dropped_through():
    landed = path(at(6, 1), [PRESS, *[HOLD] * 60], LEDGE)[-1]
    assert (landed.y, landed.ground) == (4 * TILE, "plain")
    assert path(landed, [Pad(drop=True)] * 60, LEDGE)[-1].y == TILE
    assert path(landed, [Pad(drop=True)] * 60, LEDGE, physics=Physics(can_drop=False))[-1].y == 4 * TILE


def test_a_dash_is_a_short_sprint_that_must_recharge():
    steps = path(at(2, 1), [Pad(dash_pressed=True)] * 91)
    assert [tick for tick, body in enumerate(steps) if body.vx] == [*range(12), 90]
    assert steps[0].vx > 2 * PHYSICS.run_speed


def test_springs_water_and_updrafts_each_lift_two_floors_or_more():
    assert tiles_risen(path(at(9.5, 1), [WAIT] * 60, Platform("spring", 9, 10, 1))) > 6
    assert tiles_risen(path(at(9.5, 1), [PRESS, *[HOLD] * 60], Zone("water", 0, 32, 1, 4))) > 5
    assert tiles_risen(path(at(9.5, 1), [WAIT] * 60, Zone("updraft", 9, 10, 1, 9))) > 9


@pytest.mark.parametrize(
    ("kind", "speeds"),
    [("belt_left", [-60, -20, 20]), ("belt_right", [-20, 20, 60]), ("syrup", [-18, 0, 18])],
)
def test_belts_carry_and_syrup_slows(kind, speeds):
    pads = [Pad(run=-1), WAIT, RUN]
    assert [body.vx for body in path(at(9, 1, ground=kind), pads, Platform(kind, 0, 32, 1))] == speeds


def test_a_portal_sends_a_body_to_its_twin_once():
    portals = (Zone("portal_a", 12, 13, 1, 2), Zone("portal_a", 5, 6, 4, 5))
    steps = path(at(11.5, 1), [*[RUN] * 5, *[WAIT] * 30], LEDGE, *portals)
    assert sum("portal" in body.stunts for body in steps) == 1
    assert (steps[-1].x // TILE, steps[-1].y) == (5, 4 * TILE)


@pytest.mark.parametrize(("stop", "stays_in"), [(True, True), (False, False)])
def test_a_fall_into_a_portal_ends_on_the_floor_under_its_twin_except_in_old_matches(stop, stays_in):
    portals = (Zone("portal_a", 9, 10, 8, 9), Zone("portal_a", 0, 1, 1, 2))
    steps = path(
        at(9.5, 7.6, ground="", vy=-60), [WAIT] * 30, *portals, physics=Physics(portals_stop_at_floor=stop)
    )
    assert "portal" in steps[0].stunts
    assert (steps[-1].y == TILE) == stays_in
