"""The role that goes round, in a game that has nothing else."""

from collections import Counter
from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.testing import playing


def spawn(rules, seats, dice):
    yield [kit.Plate(), *kit.taking_turns(seats, rules.round_ticks, (2, 8), dice)]
    for seat, place in enumerate(kit.ring(seats, 4 * kit.CELL, dice), start=1):
        yield kit.buddy(seat, *place)


GAME = kit.island_game(
    "turns",
    "Turns",
    goal="Wait for your turn.",
    rules=kit.IslandRules,
    spawn=spawn,
    systems=lambda rules: [kit.RunRounds(), kit.PassRole()],
    bot=kit.IslandBot,
)


@pytest.mark.parametrize("seats", range(2, 9))
def test_everyone_has_the_role_equally_often_and_for_equally_long(seats):
    held, signed = Counter(), Counter()
    with playing(GAME, seats, round_ticks=kit.ticks(24)) as play:
        while play.match.the(kit.Clock).running:
            [(_, seat)] = play.match.query(kit.Role, kit.Seat)
            held[seat.number] += 1
            signed.update(sign.seat for sign in play.match.every(kit.Sign))
            play.step()
        assert not play.match.every(kit.Role)
    assert len(held) == seats
    assert len(set(held.values())) == 1
    assert sum(held.values()) > kit.ticks(23.8)
    assert signed == dict.fromkeys(held, kit.ticks(4 if seats < 4 else 2))


def test_anyone_may_be_first():
    orders = ([*kit.taking_turns(4, 3600, (1, 1), kit.Dice(Random(seed)))][1].order for seed in range(30))
    assert {order[0] for order in orders} == {1, 2, 3, 4}


@pytest.mark.parametrize(("seats", "worth"), [(2, 2), (5, 5), (8, 8)])
def test_it_says_what_a_hit_is_worth(seats, worth):
    with playing(GAME, seats) as play:
        assert play.match.the(kit.Turns).worth == worth
        assert play.match.the(kit.Announcement).text == f"{worth} points a hit"
