"""Items and twists, in a game that has no rules of its own."""

from contextlib import contextmanager

import esper
import pytest

from blockbuddies import kit
from blockbuddies.components.island import Frozen
from blockbuddies.components.island.items import Holding, Item, Pickup
from blockbuddies.components.island.twists import Giant, Wind
from blockbuddies.kit import CELL, Position, Shoved, ticks
from blockbuddies.systems.island.items import USES
from tests.games.islands import of, put, run, run_until

FIELD = kit.Arena("Field", "\n".join(["S" * 16, *["." * 16] * 14, "?" * 16]), walls=True)


def spawn(rules, seats, dice):
    yield [rules.arena.terrain()]
    for seat in range(1, seats + 1):
        yield kit.buddy(seat, (3 * seat - 9) * CELL, -7 * CELL)


GAME = kit.island_game(
    "bare",
    "Bare",
    goal="",
    rules=kit.ArenaRules,
    spawn=spawn,
    systems=lambda _: [],
    bot=kit.IslandBot,
    items=[*USES],
)


@contextmanager
def field(twist="", item_ticks=18000):
    """Seat 1 faces the eye, from the middle of the field."""
    rules = kit.ArenaRules(arena=FIELD, twist=twist, item_ticks=item_ticks, count_in_ticks=1)
    with GAME.mode("classic").start(rules, 0, 3) as match:
        run(match, 2)
        put(match, 1, 0, 0)
        yield match


def use(match, kind, count):
    """Returns who was knocked over, and by whom."""
    [entity] = (entity for entity, seat in kit.entities(kit.Seat) if seat.number == 1)
    esper.add_component(entity, Holding(kind))
    return shoves(run(match, count, (1, "+use"), (1, "-use")))


def shoves(events):
    return [(each.seat, each.by) for each in events if isinstance(each, Shoved)]


def test_an_item_drops_on_a_mark_and_goes_to_the_nearer_of_two_or_else_fades():
    with field(item_ticks=ticks(20)) as match:
        run_until(match, lambda: any(not at.y for _, at in match.query(Pickup, Position)))
        [(item, at)] = match.query(Item, Position)
        assert at.cell[1] == 15
        put(match, 2, at.x, at.z - 260)
        put(match, 3, at.x, at.z)
        run(match, 1)
        assert (match.query(kit.Seat, Holding), match.every(Item)) == (
            [(kit.Seat(3), Holding(item.kind))],
            [],
        )
        put(match, 2, 0, 3 * CELL)
        run_until(match, lambda: match.every(Pickup))
        run(match, ticks(12))
        assert not match.every(Pickup)


def test_a_bomb_is_aimed_at_whoever_is_roughly_ahead_and_spares_those_far_from_it():
    with field() as match:
        put(match, 2, 3 * CELL, 5 * CELL)
        put(match, 3, -4 * CELL, 3 * CELL)
        assert use(match, "bomb", ticks(1.5)) == [(2, 1)]
        assert not match.every(Item)


def test_a_banana_trips_the_next_to_come_and_later_its_owner_too():
    with field() as match:
        assert use(match, "banana", 30) == []
        put(match, 1, 3 * CELL, 0)
        put(match, 2, 0, -2 * CELL)
        assert shoves(run(match, 30, (2, "+back"))) == [(2, 1)]
        assert use(match, "banana", ticks(1.5)) == [(1, 0)]


def test_ice_holds_a_buddy_still_until_it_melts():
    with field() as match:
        put(match, 2, 0, 4 * CELL)
        use(match, "ice", 25)
        run(match, ticks(1), (2, "+left"), (2, "+jump"))
        assert (of(match, 2, Position).x, len(match.every(Frozen))) == (0, 1)
        run(match, ticks(1))
        assert of(match, 2, Position).x < 0


def test_a_ball_bowls_over_all_in_its_way_but_not_its_owner_on_the_rebound():
    with field() as match:
        put(match, 2, 60, 2 * CELL)
        put(match, 3, 100, 5 * CELL)
        assert use(match, "ball", ticks(1)) == [(2, 1), (3, 1)]
        assert (1, 1) not in shoves(run(match, ticks(2)))


def test_a_magnet_pulls_what_is_in_reach():
    with field() as match:
        put(match, 2, 4 * CELL, 0)
        put(match, 3, -6 * CELL, 0)
        esper.create_entity(kit.Brick("sky"), brick := Position(0, 4 * CELL), kit.Velocity())
        use(match, "magnet", ticks(1))
        assert (of(match, 2, Position).x <= CELL, of(match, 3, Position).x) == (True, -6 * CELL)
        assert brick.z < 2 * CELL


def test_a_spring_lands_hard_on_those_near():
    with field() as match:
        put(match, 2, 2 * CELL, 0)
        put(match, 3, -3 * CELL, 0)
        assert use(match, "spring", 25) == []
        assert of(match, 1, Position).y > 3 * CELL
        assert shoves(run(match, 30)) == [(2, 1)]


def motion(twist):
    """How far a buddy runs in half a second, how far they then slide, and how high they jump."""
    with field(twist) as match:
        at = of(match, 1, Position)
        run(match, 30, (1, "+right"))
        ran = at.x
        run(match, 40, (1, "-right"))
        slid = at.x - ran
        run(match, 14, (1, "+jump"))
        highest = max(at.y for _ in range(30) if match.step() is not None)
        return ran, slid, highest


def test_ice_slides_turbo_runs_and_the_moon_floats():
    ran, slid, highest = motion("")
    assert motion("ice")[1] > 4 * slid
    assert motion("turbo")[0] > 1.3 * ran
    assert motion("moon")[2] > 1.2 * highest


def test_wind_warns_before_it_pushes():
    with field("wind") as match:
        wind, at = match.the(Wind), of(match, 1, Position)
        run_until(match, lambda: wind.x or wind.z)
        run(match, ticks(1))
        assert (at.x, at.z) == (0, 0)
        run(match, ticks(1.2))
        assert at.x * wind.x + at.z * wind.z > CELL


def test_whoever_is_last_becomes_a_giant_who_wins_every_meeting():
    with field("giants") as match:
        for score in match.every(kit.Score):
            score.points = score.seat != 2
        run_until(match, lambda: match.every(Giant))
        put(match, 2, 0, 2 * CELL)
        assert shoves(run(match, 30, (1, "+use"))) == [(1, 2)]
        run(match, ticks(5))
        assert not match.every(Giant)


@pytest.mark.parametrize("moves", [False, True])
def test_a_meteor_hits_whoever_stays_in_its_circle(moves):
    with field("meteors") as match:
        run_until(match, lambda: match.every(kit.Zone))
        hit = shoves(run(match, ticks(1.6), *[(seat, "+back") for seat in (1, 2, 3) if moves]))
        assert len(hit) == (not moves)


def test_a_swap_puts_everyone_in_anothers_place():
    with field("swap") as match:
        before = [(at.x, at.z) for _, at in match.query(kit.Seat, Position)]
        run(match, ticks(11))
        after = [(at.x, at.z) for _, at in match.query(kit.Seat, Position)]
        assert sorted(after) == sorted(before)
        assert all(now != was for now, was in zip(after, before, strict=True))
        assert not match.every(kit.Zone)
