"""The camera's work on the island, and the choice of a tier, with no window."""

import math
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from blockbuddies.components.island import CELL, GRASS, HOLE, Camera, Plate
from blockbuddies.render.buddy import HEIGHT
from blockbuddies.render.island.framing import HOLD_SECONDS, Framing
from blockbuddies.render.tiers import JUDGED_FRAMES, Tier, TierChooser
from blockbuddies.render.viewport import Rect, Viewport
from blockbuddies.render.world.director import Director, pose_for

WINDOW = Viewport((1280, 720)).area
FRAME = 1 / 60


def land(side):
    cells = range(8 - side // 2, 8 + side // 2)
    return Plate(walls=False, tiles=dict.fromkeys(product(cells, cells), GRASS))


def ring(radius):
    plate = Plate(walls=False)
    plate.paint_all(lambda cell: GRASS if math.dist(cell, (7.5, 7.5)) < radius else HOLE)
    return plate


def filming(terrain, window=WINDOW, area=None):
    framing = Framing(director := Director(), window)
    framing.fit(window, area or window.inset(80))
    framing.follow_land(terrain)
    return framing, director


def film(framing, seconds, players=((0, 0, 0),), winners=(), counting_in=False):
    for _ in range(round(seconds / FRAME)):
        framing.aim(players, winners, counting_in, FRAME)


def within(point, area):
    return area.left - 0.1 <= point[0] <= area.right + 0.1 and area.top - 0.1 <= point[1] <= area.bottom + 0.1


@pytest.mark.parametrize("seed", range(24))
def test_the_camera_keeps_every_player_in_view(seed):
    """They run, jump, are thrown into the sea and drop from the sky, while the ground comes and goes."""
    random = Random(seed)
    side, window = (
        random.choice((16, 16, 40, 64)),
        Viewport(random.choice(((1280, 720), (420, 900), (2560, 800)))).area,
    )
    framing, director = filming(
        land(side), window, window._replace(left=random.uniform(0, 160), top=random.uniform(0, 200))
    )
    framing.calm = seed % 6 == 0

    def anywhere():
        return [
            random.uniform(-0.6, 0.6) * side,
            random.uniform(-1, 4 if side == 16 else 16),
            random.uniform(-0.6, 0.6) * side,
        ]

    players = [anywhere() for _ in range(random.randint(1, 8))]
    goals = [anywhere() for _ in players]
    for frame in range(300):
        for player, goal in zip(players, goals, strict=True):
            player[:] = (at + max(-0.25, min(0.25, to - at)) for at, to in zip(player, goal, strict=True))
            if random.random() < 0.02:
                random.choice((player, goal))[:] = anywhere()
        if side == 16 and random.random() < 0.02:
            framing.follow_land(ring(random.uniform(1, 9)))
        framing.aim([*map(tuple, players)], (), frame < 100, random.choice((FRAME, FRAME, 0.1, 0.004)))
        for (x, y, z), up in product(players, (0, HEIGHT)):
            assert within(director.camera.project((x, y + up, z)), window)
            assert director.camera.to_view.xform_point((x, y + up, z)).z < 0


@pytest.mark.parametrize("seed", range(10))
def test_a_pose_shows_its_points_as_large_as_they_fit(seed):
    random, director = Random(seed), Director()
    points = tuple((random.uniform(-20, 20), random.uniform(0, 8), random.uniform(-20, 20)) for _ in range(6))
    area = Rect(random.uniform(0, 300), random.uniform(0, 200), 1000, 650)
    director.cut(pose_for(points, area, random.uniform(20, 60), random.uniform(-30, 30)))
    seen = Rect.around(map(director.camera.project, points))
    assert all(within(corner, area) for corner in seen.corners)
    assert max(seen.width / area.width, seen.height / area.height) == pytest.approx(1, abs=1e-3)


def test_it_swoops_in_during_the_count_in_and_is_at_rest_before_play():
    framing, director = filming(Plate())
    film(framing, FRAME, counting_in=True)
    first = director.pose
    film(framing, 1.9, counting_in=True)
    assert director.pose.turn == 0 != first.turn
    assert director.pose.distance < 0.9 * first.distance
    version = director.camera.version
    for step in range(-70, 70):  # from corner to corner
        framing.aim([(step / 10, step % 3 / 2, step / 10)], (), False, FRAME)
    assert director.camera.version == version


def test_with_reduced_motion_it_cuts():
    framing, director = filming(Plate())
    framing.calm = True
    film(framing, 2, counting_in=True)
    film(framing, 2, winners=[(3, 0, 3)])
    assert director.camera.version == Director().camera.version + 2 * 2  # two poses, each a place and a lens


def test_it_closes_in_on_a_ring_that_has_shrunk_but_not_on_one_that_blinks():
    framing, director = filming(ring(8))
    film(framing, 1)
    whole = director.pose
    framing.follow_land(ring(4))
    film(framing, HOLD_SECONDS - 0.5)
    assert director.pose == whole
    film(framing, 3)
    assert director.pose.distance < 0.7 * whole.distance


def test_on_large_terrain_it_follows_the_players_closely_and_never_turns():
    framing, director = filming(land(64))
    for step in range(500):
        runner = (step / 10 - 25, 0, 20 - step / 20)
        framing.aim([runner], (), False, FRAME)
        assert within(director.camera.project(runner), WINDOW.inset(150))
        assert director.camera.unit > 30
        assert director.pose.turn == 0


def test_it_ends_on_the_winners_face():
    area = WINDOW._replace(left=400)
    framing, director = filming(Plate(), area=area)
    film(framing, 1)
    before = director.camera.unit
    film(framing, 3, winners=[(6, 0, -6)])
    assert within(director.camera.project((6, 1.1, -6)), area.inset(200))
    assert director.camera.unit > 2 * before


def chooser(renderer):
    return TierChooser(SimpleNamespace(gsg=SimpleNamespace(driver_renderer=renderer)))


def test_high_is_the_best_tier_on_a_gpu_and_a_kept_picture_without():
    assert [chooser("llvmpipe (LLVM 15)").tier(each) for each in ("low", "high", "best")] == [*Tier]
    assert chooser("GeForce").tier("high") is Tier.LIVE


@pytest.mark.parametrize(
    ("seconds", "rate", "tier"),
    [
        ([1 / 60] * 9 + [0.5], 60, Tier.LIVE),  # stalls
        ([1 / 30], 30, Tier.LIVE),  # a frame limit
        ([1 / 70], 240, Tier.LIVE),  # a fast monitor
        ([1 / 30], 60, Tier.SMOOTH),
    ],
)
def test_high_steps_down_only_on_a_gpu_that_cannot_keep_up(seconds, rate, tier):
    tiers = chooser("A small GPU")
    for frame in range(3 * JUDGED_FRAMES):
        tiers.note_frame(seconds[frame % len(seconds)], rate)
    assert (tiers.tier("high"), tiers.tier("best")) == (tier, Tier.LIVE)


def test_a_camera_that_widens_keeps_its_distance_from_a_small_land_and_takes_in_whoever_leaves():
    def unit_after(terrain, player):
        framing, director = filming(terrain)
        framing.camera = Camera((-7 * CELL, 7 * CELL), (-7 * CELL, 7 * CELL), widens=True)
        film(framing, 1, [player])
        assert within(director.camera.project(player), WINDOW)
        return director.camera.unit_at((0, 0, 0))

    assert unit_after(ring(3), (0, 0, 0)) == unit_after(ring(7), (0, 0, 0)) > unit_after(ring(7), (0, 0, 12))
