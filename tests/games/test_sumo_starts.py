"""Nobody starts a match of Brick Sumo with a point already coming."""

import pytest

from blockbuddies import kit
from blockbuddies.games import sumo
from blockbuddies.testing import playing


@pytest.mark.parametrize("arena", sumo.GAME.mode("classic").options.arena_names)
def test_every_start_is_outside_the_gold_circles_and_as_near_to_one_as_the_rest(arena):
    with playing(sumo.GAME, arena=arena) as play:
        starts, goals = (
            [kit.Position(*marker.place) for marker in play.match.the(kit.Plate).marked(kind)]
            for kind in ("start", "goal")
        )
        [distance] = {min(map(start.distance_to, goals)) for start in starts}
        assert distance > sumo.CIRCLE_RADIUS + kit.Body().radius
