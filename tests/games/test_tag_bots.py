from collections import Counter
from itertools import permutations

import msgspec
import pytest

from blockbuddies.components import Clock
from blockbuddies.components.tag import TILE
from blockbuddies.components.tag.layout import Layout
from blockbuddies.games.tag.bots.pilot import Pilot
from blockbuddies.games.tag.bots.routes import routes_for
from blockbuddies.games.tag.state import it_of, present_round
from blockbuddies.session import Live
from blockbuddies.systems.tag.physics import Physics, run_speed, step
from tests.helpers import ARENAS, runners, setup_of

each_arena = pytest.mark.parametrize(("game", "arena"), ARENAS, ids=[arena.name for _, arena in ARENAS])


def routes_of(game, arena, **physics):
    with setup_of(game, arenas=[arena]).start() as match:
        routes = routes_for(match.the(Layout), msgspec.structs.replace(match.the(Physics), **physics))
    routes.survey()
    return routes


def platforms_of(routes):
    """The spots of each unbroken platform."""
    platforms = {}
    for spot, (x, top) in enumerate(routes.spots):
        while (x - 1, top) in routes.terrain.tops:
            x -= 1
        platforms.setdefault((x, top), []).append(spot)
    return list(platforms.values())


@each_arena
@pytest.mark.parametrize("is_it", [False, True])
def test_a_bot_reaches_every_platform_from_every_other_even_without_dropping(game, arena, is_it):
    routes = routes_of(game, arena, can_drop=game == "tag" and is_it)
    speed = run_speed(routes.physics, is_it)
    for start, goal in permutations(platforms_of(routes), 2):
        body, pilot = routes.standing_at(start[len(start) // 2]), Pilot(routes)
        for _ in range(420):
            pad = pilot.fly_on(body) or pilot.head_for(body, goal[len(goal) // 2], speed)
            body = step(body, pad, routes.terrain, routes.physics, speed)
            if body.ground and routes.spot_of(body) in goal:
                break
        else:
            pytest.fail(f"from {routes.spots[start[0]]} to {routes.spots[goal[0]]}, stuck at {body}")


@each_arena
def test_every_platform_has_two_ways_in(game, arena):
    routes = routes_of(game, arena, can_drop=False)
    platforms = platforms_of(routes)
    for goal in platforms:
        ways = [
            way for way in platforms if any(link.to in goal for spot in way for link in routes.links[spot])
        ]
        assert len([way for way in ways if way is not goal]) >= 2, routes.spots[goal[0]]


@each_arena
def test_players_start_far_apart(game, arena):
    starts = arena.starts(2 if game == "tag" else 4)
    assert min(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in permutations(starts, 2)) >= 9


@each_arena
def test_a_normal_it_tags_a_player_who_stands_still_anywhere_within_ten_seconds(game, arena):
    routes = routes_of(game, arena)
    half, width = routes.physics.width // 2, arena.size[0] * TILE
    places = [(x * TILE + TILE // 2, top) for x, top in routes.terrain.tops]
    for each in routes.terrain.platforms:  # on tiptoe at each end
        places += [(max(half, each.left * TILE - half + 1), each.top)]
        places += [(min(width - half, each.right * TILE + half - 1), each.top)]
    seed = 0
    for x, top in places:
        while True:  # until the bot is IT
            live = Live(
                setup_of(game, ["normal", "human"], seed := seed + 1, arenas=[arena], count_in_ticks=1)
            )
            if it_of(live.match) == 1:
                break
            live.match.close()
        with live:
            still = runners(live.match)[1]
            still.put(still.now._replace(x=x, y=top * TILE))
            while not present_round(live.match).tags and live.match.ticks <= 600:
                live.step()
            assert present_round(live.match).tags, (x / TILE, top, runners(live.match)[0].now)


def test_a_bot_plays_the_same_whether_or_not_the_arena_was_surveyed_before():
    def commands():
        with Live(setup_of("quicktag", ["hard"] * 4)) as live:
            live.run(until_tick=400)
            return live.replay().commands

    routes_for.cache_clear()
    assert commands() == commands() != []


@pytest.mark.parametrize("game", ["tag", "quicktag"])
def test_hard_is_it_for_much_less_of_the_time_than_easy(game):
    its = Counter()
    for seed in range(3):
        with Live(setup_of(game, ["easy", "hard"], seed)) as live:
            while not live.finished:
                live.step()
                its[it_of(live.match)] += live.match.the(Clock).running
    assert its[1] > 2 * its[2]
