"""No spot and no simple, repeated input keeps a player safe from a `hard` IT."""

from functools import cache
from itertools import count, product
from random import Random

import pytest

from blockbuddies.components.tag import TILE
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.commands import Command
from blockbuddies.core.tick import ticks
from blockbuddies.games.tag import arenas
from blockbuddies.games.tag.state import it_of, present_round
from blockbuddies.session import Live
from blockbuddies.systems.tag.physics import Physics
from tests.helpers import ARENAS, runners, sample_size, setup_of

ALL_ARENAS = [*ARENAS, *(("quicktag", arena) for arena in arenas.shipped_for_a_crowd())]
# Each is its period in ticks, and what is done at which tick of it. `use` drops or dashes.
HABITS = {
    "six hops a second": (10, {0: "+jump", 5: "-jump"}),
    "three hops a second": (20, {0: "+jump", 8: "-jump"}),
    "high jumps": (30, {0: "+jump", 28: "-jump"}),
    "a jump a second": (60, {0: "+jump", 30: "-jump"}),
    "wiggle": (20, {0: "-right +left", 10: "-left +right"}),
    "pace": (90, {0: "-right +left", 45: "-left +right"}),
    "left": (60, {0: "+left"}),
    "right": (60, {0: "+right"}),
    "hop left": (14, {0: "+left +jump", 10: "-jump"}),
    "hop right": (14, {0: "+right +jump", 10: "-jump"}),
    "tap use": (12, {0: "+use", 6: "-use"}),
}


@cache
def seeds_with_the_bot_as_it(game):
    def first_it(seed):
        with setup_of(game, ["hard", "human"], seed).start() as match:
            return it_of(match)

    seeds = (seed for seed in count() if first_it(seed) == 1)
    return [next(seeds) for _ in range(5)]


def start(game, arena, number=0):
    seeds = seeds_with_the_bot_as_it(game)
    return Live(setup_of(game, ["hard", "human"], seeds[number % 5], arenas=[arena], count_in_ticks=1))


def places(game, arena):
    """The lips of every platform, and then every tile."""
    with start(game, arena) as live:
        terrain, half = live.match.the(Layout), live.match.the(Physics).width // 2
    ends = [
        (x, each.top)
        for each in terrain.platforms
        for x in (each.left * TILE - half + 1, each.right * TILE + half - 1)
    ]
    lips = [(x, top) for x, top in ends if half <= x <= arena.size[0] * TILE - half]
    return lips, [(x * TILE + TILE // 2, top) for x, top in terrain.tops]


def escapes(game, arena, place, habit, number):
    period, script = HABITS[habit]
    with start(game, arena, number) as live:
        assert it_of(live.match) == 1
        prey = runners(live.match)[1]
        prey.put(prey.now._replace(x=place[0], y=place[1] * TILE))
        for tick in range(ticks(10)):
            actions = script.get(tick % period, "").replace("use", "drop" if game == "tag" else "dash")
            live.step([Command(2, action) for action in actions.split()])
            if present_round(live.match).tags:
                return False
    return True


@pytest.mark.parametrize(("game", "arena"), ALL_ARENAS, ids=[arena.name for _, arena in ALL_ARENAS])
def test_hard_catches_any_habit_anywhere_within_ten_seconds(game, arena):
    lips, tiles = places(game, arena)
    others = list(product([*lips, *tiles], HABITS))
    cases = [(lip, "six hops a second") for lip in lips]
    cases += Random(0).sample(others, sample_size(20, thorough=len(others)))
    assert [case for number, case in enumerate(cases) if escapes(game, arena, *case, number)] == []
