from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.games.factory.game import FACTORY
from blockbuddies.games.factory.parts import MOST_BRICKS, PLAIN, Filled, Missed, Order, Pot, Supply, room_of
from blockbuddies.kit import CELL, Brick, Carrying, Position, ticks
from blockbuddies.testing import playing


def seats_in(play, room):
    return [seat for seat in range(1, len(play.scores) + 1) if room_of(play.of(seat, Position)) == room]


def first_order(play):
    return min(play.match.query(Order, Position), key=lambda each: each[1].x)


def painted(play):
    return [at for brick, at in play.match.query(Brick, Position) if brick.paint != PLAIN]


def belt_row(play, turn):
    return next(at.z for toy, at in play.match.query(kit.Toy, Position) if toy.turn == turn)


@pytest.mark.parametrize("seats", range(2, 9))
def test_both_rooms_are_staffed_and_every_order_needs_the_other_room(seats):
    with playing(FACTORY, seats, seed=seats) as play:
        assert len(seats_in(play, -1)) in (seats // 2, (seats + 1) // 2)
        rooms = {pot.paint: room_of(at) for pot, at in play.match.query(Pot, Position)}
        for order, at in play.match.query(Order, Position):
            assert len(order.paints) in (2, 3)
            assert -room_of(at) in {rooms[paint] for paint in order.paints}


def test_a_plain_brick_is_fetched_dipped_and_put_down():
    with playing(FACTORY) as play:
        [seat] = seats_in(play, -1)
        (_, supply), (pot, there) = play.match.query(Supply, Position)[0], play.match.query(Pot, Position)[0]
        play.step(ticks(2))
        play.put(seat, supply.x, supply.z)
        play.press(seat, "use")
        play.step()
        assert play.of(seat, Carrying).bricks == [PLAIN]
        play.put(seat, there.x + 2 * CELL, there.z)
        play.hold(seat, "left")
        play.step(20)
        assert play.of(seat, Carrying).bricks == [pot.paint]
        play.hold(seat, "use")
        play.step(ticks(1))
        assert (play.of(seat, Carrying).bricks, len(painted(play))) == ([], 1)


@pytest.mark.parametrize("full", [False, True])
def test_a_thrown_brick_is_caught_by_empty_hands_and_fells_full_ones(full):
    with playing(FACTORY, arena="Night Shift") as play:
        [thrower], [mate] = seats_in(play, -1), seats_in(play, 1)
        play.put(thrower, -4 * CELL, 0)
        play.put(mate, 7 * CELL // 2, 0)
        play.of(thrower, Carrying).bricks, play.of(mate, Carrying).bricks = ["sun"], [PLAIN] * full
        play.press(thrower, "right", "use")
        events = play.step(ticks(1))
        assert any(isinstance(event, kit.Shoved) for event in events) == full
        assert play.of(mate, Carrying).bricks == ([] if full else ["sun"])


def test_a_belt_takes_a_brick_through_its_tunnel_but_no_buddy():
    with playing(FACTORY) as play:
        [seat] = seats_in(play, -1)
        play.put(seat, -7 * CELL // 2, belt_row(play, 1))
        play.of(seat, Carrying).bricks = ["sun"]
        play.press(seat, "use")
        play.hold(seat, "right")
        for _ in range(8):
            play.press(seat, "jump")
            play.step(30)
        assert (room_of(*painted(play)), room_of(play.of(seat, Position))) == (1, -1)


def test_a_belt_that_comes_in_does_not_take_a_throw():
    with playing(FACTORY) as play:
        [seat] = seats_in(play, -1)
        play.put(seat, -4 * CELL, belt_row(play, 3) + CELL * 3 // 4)
        play.of(seat, Carrying).bricks = ["sun"]
        play.press(seat, "right", "use")
        play.step(ticks(1.5))
        assert room_of(*painted(play)) == 1


def test_an_order_takes_only_its_next_colour_and_only_one_of_two_that_come_together():
    with playing(FACTORY, 6) as play:
        (order, at), seats = first_order(play), seats_in(play, -1)
        loads = (order.paints[1], order.paints[0], order.paints[0])
        for seat, paint, (dx, dz) in zip(seats, loads, ((0, 0), (0, CELL), (-CELL, CELL)), strict=True):
            play.put(seat, at.x + dx, at.z + dz)
            play.of(seat, Carrying).bricks = [paint]
        play.step()
        assert [play.scores[seat - 1] for seat in seats] == [0, 1, 0]


def test_filled_orders_earn_stars_and_the_third_ends_the_match():
    with playing(FACTORY, first_star=(2, 2), next_star=(1, 1)) as play:
        (order, at), [seat], stars = first_order(play), seats_in(play, -1), []
        play.put(seat, at.x, at.z + CELL)
        while not play.match.over:
            play.of(seat, Carrying).bricks = order.wanted[:1]
            if any(isinstance(event, Filled) for event in play.step()):
                stars.append(play.match.the(kit.Stars).count)
        assert stars == [0, 1, 2, 3]


def test_late_orders_are_replaced_and_standing_earns_nothing():
    with playing(FACTORY, round_ticks=ticks(8), order_ticks=ticks(2)) as play:
        events = play.step_until(lambda: play.match.over)
        assert (sum(isinstance(event, Missed) for event in events), play.match.the(kit.Stars).count) == (4, 0)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_pressed_hands_hold_one_brick_and_the_floor_never_fills(seed):
    chance = Random(seed)
    with playing(FACTORY, 8, seed=seed, round_ticks=ticks(25)) as play:
        while not play.match.over:
            for seat in range(1, 9):
                button = chance.choice(["left", "right", "forward", "back", "jump", "use"])
                chance.choice([play.hold, play.release])(seat, button)
            play.step(5)
            assert all(len(each.bricks) <= 1 for each in play.match.every(Carrying))
            assert len(play.match.every(Brick)) <= MOST_BRICKS + 8
