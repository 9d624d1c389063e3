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
from blockbuddies.testing import playing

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
    with playing(GAME, 3, arena=FIELD, twist=twist, item_ticks=item_ticks, count_in_ticks=1) as play:
        play.put(1, 0, 0)
        yield play


def use(play, kind, count):
    """Returns who was knocked over, and by whom."""
    [entity] = (entity for entity, seat in kit.entities(kit.Seat) if seat.number == 1)
    esper.add_component(entity, Holding(kind))
    play.press(1, "use")
    return shoves(play.step(count))


def shoves(events):
    return [(each.seat, each.by) for each in events if isinstance(each, Shoved)]


def test_an_item_drops_on_a_mark_and_goes_to_the_nearer_of_two_or_else_fades():
    with field(item_ticks=ticks(20)) as play:
        play.step_until(lambda: any(not at.y for _, at in play.match.query(Pickup, Position)))
        [(item, at)] = play.match.query(Item, Position)
        assert at.cell[1] == 15
        play.put(2, at.x, at.z - 260)
        play.put(3, at.x, at.z)
        play.step()
        assert (play.match.query(kit.Seat, Holding), play.match.every(Item)) == (
            [(kit.Seat(3), Holding(item.kind))],
            [],
        )
        play.put(2, 0, 3 * CELL)
        play.step_until(lambda: play.match.every(Pickup))
        play.step(ticks(12))
        assert not play.match.every(Pickup)


def test_a_bomb_is_aimed_at_whoever_is_roughly_ahead_and_spares_those_far_from_it():
    with field() as play:
        play.put(2, 3 * CELL, 5 * CELL)
        play.put(3, -4 * CELL, 3 * CELL)
        assert use(play, "bomb", ticks(1.5)) == [(2, 1)]
        assert not play.match.every(Item)


def test_a_banana_trips_the_next_to_come_and_later_its_owner_too():
    with field() as play:
        assert use(play, "banana", 30) == []
        play.put(1, 3 * CELL, 0)
        play.put(2, 0, -2 * CELL)
        play.hold(2, "back")
        assert shoves(play.step(30)) == [(2, 1)]
        assert use(play, "banana", ticks(1.5)) == [(1, 0)]


def test_ice_holds_a_buddy_still_until_it_melts():
    with field() as play:
        play.put(2, 0, 4 * CELL)
        use(play, "ice", 25)
        play.hold(2, "left")
        play.hold(2, "jump")
        play.step(ticks(1))
        assert (play.of(2, Position).x, len(play.match.every(Frozen))) == (0, 1)
        play.step(ticks(1))
        assert play.of(2, Position).x < 0


def test_a_ball_bowls_over_all_in_its_way_but_not_its_owner_on_the_rebound():
    with field() as play:
        play.put(2, 60, 2 * CELL)
        play.put(3, 100, 5 * CELL)
        assert use(play, "ball", ticks(1)) == [(2, 1), (3, 1)]
        assert (1, 1) not in shoves(play.step(ticks(2)))


def test_a_magnet_pulls_what_is_in_reach():
    with field() as play:
        play.put(2, 4 * CELL, 0)
        play.put(3, -6 * CELL, 0)
        esper.create_entity(kit.Brick("sky"), brick := Position(0, 4 * CELL), kit.Velocity())
        use(play, "magnet", ticks(1))
        assert (play.of(2, Position).x <= CELL, play.of(3, Position).x) == (True, -6 * CELL)
        assert brick.z < 2 * CELL


def test_a_spring_lands_hard_on_those_near():
    with field() as play:
        play.put(2, 2 * CELL, 0)
        play.put(3, -3 * CELL, 0)
        assert use(play, "spring", 25) == []
        assert play.of(1, Position).y > 3 * CELL
        assert shoves(play.step(30)) == [(2, 1)]


def motion(twist):
    """How far a buddy runs in half a second, how far they then slide, and how high they jump."""
    with field(twist) as play:
        at = play.of(1, Position)
        play.hold(1, "right")
        play.step(30)
        ran = at.x
        play.release(1, "right")
        play.step(40)
        slid = at.x - ran
        play.hold(1, "jump")
        play.step(14)
        highest = max(at.y for _ in range(30) if play.step() is not None)
        return ran, slid, highest


def test_ice_slides_turbo_runs_and_the_moon_floats():
    ran, slid, highest = motion("")
    assert motion("ice")[1] > 4 * slid
    assert motion("turbo")[0] > 1.3 * ran
    assert motion("moon")[2] > 1.2 * highest


def test_wind_warns_before_it_pushes():
    with field("wind") as play:
        wind, at = play.match.the(Wind), play.of(1, Position)
        play.step_until(lambda: wind.x or wind.z)
        play.step(ticks(1))
        assert (at.x, at.z) == (0, 0)
        play.step(ticks(1.2))
        assert at.x * wind.x + at.z * wind.z > CELL


def test_whoever_is_last_becomes_a_giant_who_wins_every_meeting():
    with field("giants") as play:
        for score in play.match.every(kit.Score):
            score.points = score.seat != 2
        play.step_until(lambda: play.match.every(Giant))
        play.put(2, 0, 2 * CELL)
        play.hold(1, "use")
        assert shoves(play.step(30)) == [(1, 2)]
        play.step(ticks(5))
        assert not play.match.every(Giant)


@pytest.mark.parametrize("moves", [False, True])
def test_a_meteor_hits_whoever_stays_in_its_circle(moves):
    with field("meteors") as play:
        play.step_until(lambda: play.match.every(kit.Zone))
        for seat in (1, 2, 3):
            play.hold(seat, *["back"] * moves)
        hit = shoves(play.step(ticks(1.6)))
        assert len(hit) == (not moves)


def test_a_swap_puts_everyone_in_anothers_place():
    with field("swap") as play:
        before = [(at.x, at.z) for _, at in play.match.query(kit.Seat, Position)]
        play.step(ticks(11))
        after = [(at.x, at.z) for _, at in play.match.query(kit.Seat, Position)]
        assert sorted(after) == sorted(before)
        assert all(now != was for now, was in zip(after, before, strict=True))
        assert not play.match.every(kit.Zone)
