"""Cart Chaos, by real presses."""

from random import Random

import msgspec
import pytest

from blockbuddies import kit
from blockbuddies.components.island.carts import Cart, Lapped, Skidded, Zooming
from blockbuddies.components.island.items import Holding
from blockbuddies.core.errors import UserError
from blockbuddies.games import karts
from blockbuddies.kit import CELL, Circuit, Position, Progress, Riding, Velocity, ticks
from blockbuddies.testing import playing

LAP = 82  # cells of the Speedway


def race(seats=2, **rules):
    return playing(karts.GAME, seats, **{"count_in_ticks": 1, "item_ticks": 0} | rules)


def go_to(play, seat, cells):
    """Carry a cart along the middle of the road, a few cells in each tick."""
    circuit, events = play.match.the(Circuit), []
    while (now := play.of(seat, Progress).cells) != cells:
        assert not play.match.over
        play.put(seat, *kit.place_on_circuit(circuit, now + min(max(cells - now, -5), 5)))
        events += play.step()
    return events


def put_on_cell(play, seat, column, row):
    """They count from 0 at the far left of the map."""
    play.put(seat, *kit.middle_of((column - 5, row - 1)))


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def test_a_cart_turns_to_the_stick_slides_and_stops_when_it_is_let_go():
    with race() as play:
        put_on_cell(play, 2, 2, 7)
        put_on_cell(play, 1, 10, 14)
        play.hold(1, "right")
        play.step(40)
        play.release(1, "right")
        play.lean(1, -90, -30)
        assert of_kind(play.step(12), Skidded)
        assert play.of(1, Velocity).x > 0
        play.step(30)
        assert (play.of(1, Riding).degrees, play.of(1, Velocity).x < 0) == (252, True)
        play.lean(1, 0, 0)
        play.step(ticks(1))
        assert (play.of(1, Velocity).x, play.of(1, Velocity).z) == (0, 0)


def speed_after_a_while(row, lean=100, **rules):
    with race(**rules) as play:
        go_to(play, 1, 41)
        put_on_cell(play, 1, 7, row)
        play.of(1, Riding).degrees = 90
        play.lean(1, lean, 0)
        play.step(50)
        return play.of(1, Velocity).x


def test_grass_and_a_light_thumb_are_slower_and_a_boost_is_faster():
    road = speed_after_a_while(10)
    assert max(speed_after_a_while(11), speed_after_a_while(10, lean=35)) < 0.7 * road
    assert speed_after_a_while(10, boosts=(2, 0)) > road


def test_a_pad_makes_a_cart_zoom():
    with race() as play:
        go_to(play, 1, 7)
        play.hold(1, "right")
        play.step(15)
        assert play.of(1, Velocity).x > play.match.the(kit.Tuning).run_speed


def test_two_carts_that_meet_head_on_bounce_back_alike():
    with race() as play:
        for seat, x, way in ((1, -CELL, "right"), (2, CELL, "left")):
            play.put(seat, x - CELL, 5 * CELL)
            play.of(seat, Riding).degrees = -x // CELL * 90 % 360
            play.hold(seat, way)
        play.step_until(lambda: play.of(1, Velocity).x < 0)
        assert play.of(1, Velocity).x == -play.of(2, Velocity).x


@pytest.mark.parametrize("hops", [True, False])
def test_the_short_cut_takes_a_hop_and_a_fall_costs_under_two_seconds(hops):
    with race() as play:
        go_to(play, 1, 26)
        play.of(1, Riding).degrees = 270
        play.hold(1, "left")
        play.step_until(lambda: not play.match.the(kit.Plate).solid(play.of(1, Position).cell))
        before = play.scores[0]
        play.press(1, "jump" if hops else "use")
        assert bool(of_kind(play.step(30), kit.Splashed)) != hops
        play.release(1, "left")
        play.step(ticks(1.5))
        assert not play.has(1, kit.Swimming)
        assert not play.of(1, Velocity).airborne
        assert play.scores[0] >= before + 20 if hops else play.scores[0] == before


def test_a_hop_does_not_clear_a_fence():
    with race() as play:
        play.hold(1, "back")
        for _ in range(40):
            play.press(1, "jump")
            assert not of_kind(play.step(3), kit.Splashed)
            assert play.of(1, Position).y < CELL // 2


def test_to_and_fro_over_the_line_or_backwards_round_is_no_lap():
    with race() as play:
        events = [event for cells in (3, -3, 3, -LAP - 3, 3) for event in go_to(play, 1, cells)]
        assert (of_kind(events, Lapped), play.scores[0]) == ([], 3)
        events = [event for cells in (LAP + 1, LAP - 1, LAP + 1) for event in go_to(play, 1, cells)]
        assert (len(of_kind(events, Lapped)), play.of(1, kit.Sign).text) == (1, "2/3")


def test_turning_at_the_crossing_puts_a_cart_back():
    with race(arena="Crossroads") as play:
        go_to(play, 1, 36)
        play.put(1, *kit.place_on_circuit(play.match.the(Circuit), 69))
        play.step(30)
        assert play.scores[0] == 36
        assert play.of(1, Position).cell == play.match.the(Circuit).cells[36]


def test_finishing_time_ranks_and_then_distance_and_the_end_comes_soon():
    with race(5, laps=1) as play:
        for seat in (1, 2, 4):
            go_to(play, seat, LAP - 4 * seat)
        put_on_cell(play, 1, 13, 13)
        put_on_cell(play, 2, 13, 15)
        play.step()
        first = play.match.ticks
        go_to(play, 3, LAP + 9)
        play.step_until(lambda: play.match.over)
        one, two, three, four, five = play.scores
        assert one == two > three > four > five
        assert play.match.ticks - first <= ticks(6)


def test_an_item_makes_only_those_behind_zoom():
    with race(item_ticks=1) as play:
        go_to(play, 1, 20)
        play.step(ticks(1.5))
        put_on_cell(play, 1, 23, 7)
        put_on_cell(play, 2, 15, 15)
        play.step(2)
        assert [(play.has(seat, Holding), play.has(seat, Zooming)) for seat in (1, 2)] == [
            (True, False),
            (True, True),
        ]
        assert play.of(2, Cart).percent > play.of(1, Cart).percent == 100


@pytest.mark.parametrize(("old", "new", "cause"), [("v", "^", "one loop"), ("?", "S", "not just before")])
def test_a_track_that_cannot_be_raced_is_refused(old, new, cause):
    arena = msgspec.to_builtins(karts.GAME.mode("classic").options.rules_with("Speedway", "")["arena"])
    with (
        pytest.raises(UserError, match=cause),
        race(arena=arena | {"map": arena["map"].replace(old, new, 1)}),
    ):
        pass


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_a_score_follows_the_road(seed):
    random, arena = Random(seed), karts.GAME.mode("classic").options.arena_names[seed]
    with race(["human"] * 3 + ["hard"], seed=seed, arena=arena, item_ticks=60, round_ticks=ticks(14)) as play:
        while not play.match.over:
            seat, before = random.randint(1, 3), play.scores
            play.lean(seat, random.randint(-100, 100), random.randint(-100, 100))
            play.press(seat, random.choice(("use", "jump")))
            play.step(6)
            assert all(0 <= now <= was + 24 for was, now in zip(before, play.scores, strict=True))
        assert play.scores[3] > 30
