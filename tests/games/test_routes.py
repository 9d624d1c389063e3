"""Bots find their way over terrain, and get there by pressing buttons."""

from random import Random

import pytest

from blockbuddies import kit
from blockbuddies.components import Seat
from blockbuddies.components.island import CELL, Position, Swimming, Terrain, Tuning, Velocity, middle_of
from blockbuddies.core.commands import Command
from blockbuddies.island.lobby import ENTER, LOBBY, Pad, PadStomped, Rules, Stroller
from blockbuddies.island.lobby_map import SIGHTS, lobby_terrain
from blockbuddies.island.routes import Routes, Spot
from tests.helpers import sample_size
from tests.terrains import BLOCK, drawn, jumble, match_on


class Goer(kit.IslandBot):
    def __init__(self, goal, skill="hard", seed=0):
        super().__init__(1, skill, Random(seed))
        self.goal = goal

    def decide(self, match, me):
        return kit.Intent(*middle_of(self.goal.cell), y=self.goal.y)


def arrives(match, bot, seconds=25):
    for _ in range(kit.ticks(seconds)):
        match.step(bot.think(match))
        assert not match.every(Swimming)
        [(at, velocity)] = match.query(Position, Velocity)
        if at.cell == bot.goal.cell and abs(at.y - bot.goal.y) < CELL // 2 and not velocity.airborne:
            return True
    return False


def starting(terrain, spot=None):
    cell, y = spot or ((0, 0), 0)
    return match_on(terrain, kit.buddy(1, *middle_of(cell), y))


@pytest.mark.parametrize("skill", ["easy", "hard"])
@pytest.mark.parametrize(
    ("rows", "cell", "cells_up"),
    [
        (["._1+2"], (4, 0), 2),
        (["./%2"], (3, 0), 2),
        ([".123"], (3, 0), 3),
        ([".+3.."], (4, 0), 0),  # two climbs and a drop
        ([". .  . 1  1"], (10, 0), 1),
        ([".|.|."], (4, 0), 0),
        (["..#..", "..#..", "..A..", "..#.."], (4, 0), 0),
        ([".===", "123 "], (3, 0), 0),  # under a bridge
        ([".===", "123 "], (3, 0), 3),  # and onto it
        ([".   .", ".   .", "....."], (4, 0), 0),  # round what is too wide to jump
    ],
)
def test_a_bot_gets_there(rows, cell, cells_up, skill):
    with starting(drawn(*rows)) as match:
        assert arrives(match, Goer(Spot(cell, cells_up * CELL), skill))


def test_it_waits_as_near_as_it_can_get_until_a_way_opens():
    with starting(drawn("....2.")) as match:
        bot = Goer(Spot((5, 0), 0))
        assert not arrives(match, bot, seconds=3)
        assert match.the(Position).cell == (3, 0)
        match.the(Terrain).columns[4, 0] = (BLOCK,)
        assert arrives(match, bot)


def reachable(terrain, start):
    routes, found = Routes(terrain, Tuning(), Tuning().run_speed), [start]
    for spot in found:
        found += [leg.end for leg, _ in routes.legs_from(spot) if leg.end not in found]
    return found


@pytest.mark.parametrize("seed", range(sample_size(10, thorough=200)))
def test_wherever_a_route_leads_on_any_terrain_a_bot_can_follow(seed):
    random = Random(seed)
    terrain, start = jumble(random, walls=False), Spot((8, 8), 0)
    terrain.tiles[8, 8], terrain.columns[8, 8] = kit.GRASS, ()
    with starting(terrain, start) as match:
        assert arrives(match, Goer(random.choice(reachable(terrain, start)), seed=seed))


@pytest.mark.parametrize("sight", SIGHTS)
def test_every_sight_of_the_partys_island_can_be_climbed_to(sight):
    with starting(lobby_terrain(), Spot((8, 12), 0)) as match:
        assert arrives(match, Goer(Spot(sight.cell, sight.y)), seconds=8)


def test_its_bots_climb_the_castle_and_leave_the_pads_alone():
    with LOBBY.mode("classic").start(Rules(), 0, 0) as match:
        events, highest = match.step([Command(seat, ENTER) for seat in (1, 2, 3, 4)]), 0
        bots = [Stroller(seat, "normal", Random(seat)) for seat in (1, 2, 3, 4)]
        for _ in range(kit.ticks(30)):
            events += match.step([command for bot in bots for command in bot.think(match)])
            highest = max(
                [highest, *(at.y for _, at, v in match.query(Seat, Position, Velocity) if not v.airborne)]
            )
    assert highest >= 2 * CELL
    assert not [event for event in events if isinstance(event, PadStomped)]


def test_a_leap_from_the_castle_onto_a_pad_changes_nothing():
    with LOBBY.mode("classic").start(Rules(), 0, 0) as match:
        match.step([Command(1, ENTER)])
        [(_, at)], (_, pad) = match.query(Seat, Position), match.query(Pad, Position)[0]
        at.x, at.z, at.y = pad.x, pad.z, 2 * CELL
        assert not [each for _ in range(40) for each in match.step() if isinstance(each, PadStomped)]
        assert at.y == 0
