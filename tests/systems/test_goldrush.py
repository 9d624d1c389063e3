from random import Random

import pytest

from blockbuddies.components import Clock, Dice, Score
from blockbuddies.components.blocks import GOLD, Block, Cursor, Gold, Pouch
from blockbuddies.components.blocks.events import (
    EditRefused,
    EditRequested,
    GoldAnnounced,
    GoldLanded,
    GoldTaken,
    Refusal,
)
from blockbuddies.core.tick import Tick
from blockbuddies.systems.blocks.award_gold import AwardGold
from blockbuddies.systems.blocks.charge_bricks import ChargeBricks
from blockbuddies.systems.blocks.guard_gold import GuardGold
from blockbuddies.systems.blocks.placement import Placement
from blockbuddies.systems.blocks.refill_bricks import RefillBricks
from blockbuddies.systems.blocks.refuse_clashes import RefuseClashes
from blockbuddies.systems.blocks.spawn_gold import SpawnGold, mirrored
from tests.helpers import P1, P2

HERE, TWIN = (3, 4, 3), (12, 4, 12)
PLACE, REMOVE = EditRequested(P1, HERE, "sky"), EditRequested(P1, HERE, None)


def standing(owner, color="mint"):
    return [[Block(HERE, owner, color)]] if owner else []


def builder(bricks, capacity=5):
    return [Cursor(P1, HERE, "sky"), Pouch(bricks, capacity)]


@pytest.fixture
def rig(rig):
    """With the index of the board, which Placement makes."""

    def with_board(system, *entities):
        match = rig(system, *entities)
        Placement().start()
        return match

    return with_board


def pair():
    return [[Gold(cell, worth=5, lands_at=2, fades_at=4)] for cell in (HERE, TWIN)]


def refusals(gate, *requests, number=0):
    tick = Tick(number, events=list(requests))
    gate.process(tick)
    return [event.reason if isinstance(event, EditRefused) else None for event in tick.events]


@pytest.mark.parametrize(
    ("owner", "requests", "cost"),
    [
        (None, [PLACE], 1),
        (None, [REMOVE], 0),
        (P1, [PLACE], 0),
        (P1, [REMOVE], 0),
        (P2, [PLACE], 2),
        (P2, [REMOVE], 2),
        (None, [PLACE, PLACE], 1),
        (P2, [PLACE, REMOVE, PLACE], 3),
    ],
)
def test_an_edit_costs_by_whose_block_it_meets_at_its_moment(rig, owner, requests, cost):
    charge = ChargeBricks(claim_cost=2)
    match = rig(charge, builder(5), *standing(owner))
    assert refusals(charge, *requests) == [None] * len(requests)
    assert match.the(Pouch).bricks == 5 - cost


def test_an_edit_that_cannot_be_paid_for_is_refused_and_costs_nothing(rig):
    charge, elsewhere = ChargeBricks(claim_cost=2), EditRequested(P1, TWIN, "sky")
    rig(charge, builder(1), *standing(P2))
    assert refusals(charge, PLACE, elsewhere, REMOVE) == [Refusal.NO_BRICKS, None, Refusal.NO_BRICKS]


def test_bricks_refill_steadily_and_a_full_pouch_saves_nothing_up(rig):
    match = rig(RefillBricks(ticks_per_brick=2), builder(0, 2))
    pouch, seen = match.the(Pouch), []
    for _ in range(7):
        match.step()
        seen.append(pouch.bricks)
    assert (seen, pouch.progress) == ([0, 1, 1, 2, 2, 2, 2], 0)


def test_only_edits_of_one_cell_by_both_players_clash():
    rival, elsewhere = EditRequested(P2, HERE, "sun"), EditRequested(P2, TWIN, "sun")
    assert refusals(RefuseClashes(), PLACE, rival, elsewhere, elsewhere) == [
        Refusal.CLASH,
        Refusal.CLASH,
        None,
        None,
    ]


@pytest.mark.parametrize("owner", [P1, P2])
def test_nobody_can_change_a_staked_block_or_a_gold_one(rig, owner):
    for entities in (standing(owner) + pair(), standing(owner, GOLD)):
        rig(GuardGold(), *entities)
        assert refusals(GuardGold(), PLACE, REMOVE) == [Refusal.LOCKED] * 2


def test_a_player_may_take_both_of_a_pair_only_once_it_has_landed(rig):
    guard, second = GuardGold(), EditRequested(P1, TWIN, "sky")
    rig(guard, *pair())
    assert refusals(guard, PLACE, second, number=2) == [None, Refusal.ONE_EACH]
    assert refusals(guard, PLACE, second, number=3) == [None, None]


def test_a_stake_leaves_the_other_of_the_pair_to_the_rival(rig):
    guard = GuardGold()
    rig(guard, *standing(P1), *pair())
    assert refusals(guard, *(EditRequested(seat, TWIN, "sky") for seat in (P1, P2))) == [
        Refusal.ONE_EACH,
        None,
    ]


def test_gold_gilds_the_block_that_it_lands_on_and_otherwise_waits_and_fades(rig):
    match = rig(AwardGold(), *standing(P2), [Score(P1)], [Score(P2, 1)], *pair())
    seen = [(match.step(), len(match.every(Gold))) for _ in range(5)]
    assert seen == [([], 2), ([], 2), ([GoldTaken(P2, HERE, GOLD, 5), GoldLanded(TWIN)], 1), ([], 1), ([], 0)]
    assert (match.the(Block).color, match.every(Score)) == (GOLD, [Score(P1, 0), Score(P2, 5)])


def spawn_gold():
    return SpawnGold(worth=5, first_tick=1, period=2, warning=9, stay=3, layers=6, least_gap=10)


def test_gold_is_announced_in_mirrored_pairs_on_free_cells_at_varied_heights(rig):
    built_on = {(x, y, z) for x in range(12, 16) for y in range(8) for z in range(16)}
    match = rig(spawn_gold(), *([Block(cell, P1, "sky")] for cell in built_on), [Clock(100), Dice(Random(0))])
    events = [event for _ in range(60) for event in match.step()]
    golds = match.every(Gold)
    cells = [gold.cell for gold in golds]
    assert [mirrored(cell) for cell in cells[::2]] == cells[1::2]
    assert len(set(cells) - built_on) == 60
    assert events == [GoldAnnounced(y) for _, y, _ in cells[::2]]
    assert {y for _, y, _ in cells} == set(range(6))
    assert (golds[0].lands_at, golds[0].fades_at, golds[2].lands_at) == (10, 13, 12)


def test_no_gold_is_announced_that_would_land_too_late(rig):
    match = rig(spawn_gold(), [Clock(9), Dice(Random(0))])
    assert [match.step(), match.step()] == [[], []]
